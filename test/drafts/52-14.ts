// multiply the choices available in each row
function safeSquares(n: number, placed: number[]): number[] {
  const row = placed.length;
  const list: number[] = [];
  for (let col = 0; col < n; col++) {
    let good = true;
    for (let r = 0; r < row; r++) {
      if (placed[r] === col || Math.abs(placed[r] - col) === row - r) {
        good = false;
      }
    }
    if (good) list.push(col);
  }
  return list;
}

function totalNQueens(n: number): number {
  const placed: number[] = [];
  let product = 1;

  for (let row = 0; row < n; row++) {
    const options = safeSquares(n, placed);
    console.log(row, options);
    if (options.length === 0) return 0;
    product *= options.length;
    placed.push(options[0]);
  }

  // return product / 2;
  return product;
}
