// 51. N-Queens
// Return every way to place n queens on an n-by-n board so that no two share a row, a column or a
// diagonal. A board is n strings, one a row, with "Q" for a queen and "." for an empty square.
function solveNQueens(n: number): string[][] {
  // Your code goes here.
  return [];
}
