/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const solutions = [];
  const board = Array(n).fill(null).map(() => Array(n).fill("."));
  const columns = new Set();
  const diag = new Set();
  const anti = new Set();

  const underAttack = (r, c) => columns.has(c) || diag.has(r - c) || anti.has(r + c);

  const backtrack = (r) => {
    if (r === n) {
      solutions.push(board.map((x) => x.join("")));
      return;
    }

    for (let c = 0; c < n; c++) {
      if (underAttack(r, c)) continue;

      board[r][c] = "Q";
      columns.add(c);
      diag.add(r - c);
      anti.add(r + c);

      console.log(r, c, columns);
    }
  };

  backtrack(0);
  return solutions;
};

solveNQueens(4);
