const EMPTY = '.';
const QUEEN = 'Q';
const DIRS = [[-1, -1], [-1, 0], [-1, 1]];

const inside = (n, r, c) => r >= 0 && c >= 0 && r < n && c < n;

const underAttack = (grid, r, c) => {
  for (const [dr, dc] of DIRS) {
    let y = r + dr;
    let x = c + dc;
    while (inside(grid.length, y, x)) {
      if (grid[y][x] === QUEEN) return true;
      y += dr;
      x += dc;
    }
  }
  return false;
};

const clone = (grid) => JSON.parse(JSON.stringify(grid));

const solveNQueens = function (n) {
  const grid = Array.from(Array(n), () => Array(n).fill(EMPTY));
  const answer = [];

  const explore = (r) => {
    if (r > n) {
      // answer.push(clone(grid));
      answer.push(grid.map((cells) => cells.join('')));
      return;
    }
    for (let c = 0; c < n; c += 1) {
      if (!underAttack(grid, r, c)) {
        grid[r][c] = QUEEN;
        explore(r + 1);
        grid[c][r] = EMPTY;
      }
    }
  };

  explore(0);
  return answer;
};
