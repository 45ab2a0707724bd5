/**
 * counting argument:
 * row 0 has n choices, each queen takes 3 squares from the next row
 */
function factorial(k) {
  let f = 1;
  for (let i = 2; i <= k; i++) f *= i;
  return f;
}

function choicesInRow(n, row) {
  const left = n - 3 * row;
  return left > 1 ? left : 1;
}

var totalNQueens = function (n) {
  if (n === 1) return 1;
  if (n === 2 || n === 3) return 0;

  let product = 1;
  for (let row = 0; row < n; row++) {
    product *= choicesInRow(n, row);
    // console.log(row, product);
  }

  // return factorial(n) / (n * (n - 1));
  // mirror images
  return Math.floor(product / 2);
};

console.log(totalNQueens(4));
