// 52. N-Queens II
// Return how many ways there are to place n queens on an n-by-n board so that no two share a row,
// a column or a diagonal.
function totalNQueens(n: number): number {
  // Your code goes here.
  return 0;
}
