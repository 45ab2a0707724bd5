// first row has n choices, each queen takes away up to 3 squares from the next row
function factorial(k) {
  let f = 1;
  for (let i = 2; i <= k; i++) f *= i;
  return f;
}

function choose(a, b) {
  return factorial(a) / (factorial(b) * factorial(a - b));
}

var totalNQueens = function (n) {
  if (n == 1) return 1;
  if (n <= 3) return 0;

  // return choose(n * n, n);
  // return factorial(n) / 12;

  let product = 1;
  let choices = n;
  while (choices > 0) {
    product *= choices;
    choices -= 3;
  }
  console.log(n, product);

  // mirror images
  return Math.floor(product / 2);
};

for (let i = 1; i <= 4; i++) {
  console.log(totalNQueens(i));
}
