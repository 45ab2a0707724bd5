// pass down the columns that are still free
const range = (k) => Array.from({ length: k }, (_, i) => i);
const without = (arr, v) => arr.filter((e) => e !== v);
const sum = (arr) => arr.reduce((a, b) => a + b, 0);

const diagonalHit = (path, c) => {
  const r = len(path);
  for (let i = 0; i < r; i++) {
    if (Math.abs(path[i] - c) === r - i) {
      return true;
    }
  }
  return false;
};

const solveNQueens = (n) => {
  const paths = [];

  const extend = (path, left) => {
    if (left.length <= 1) {
      paths.push(path);
      return;
    }
    left.forEach((c) => {
      if (diagonalHit(path, c)) return;
      extend(path.concat(c), without(left, c));
    });
  };

  extend([], range(n));
  // console.log(paths);

  return paths.map((p) =>
    p.map((c) =>
      range(n)
        .map((i) => (i === c ? "Q" : "."))
        .join("")
    )
  );
};
