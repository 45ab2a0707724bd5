interface Queen {
  row: number;
  col: number;
}

const sameLine = (a: Queen, b: Queen): boolean => a.row === b.row || a.col === b.col;

const sameDiagonal = (a: Queen, b: Queen): boolean =>
  Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

const render = (queens: Queen[], n: number): string[] =>
  queens.map((q) => "Q".padStart(q.col + 1, ".").padEnd(n, "."));

// const key = (q: Queen) => `${q.row}-${q.col}`;

function solveNQueens(n: number): any {
  const boards: string[][] = [];

  function explore(row: number, queens: Queen[]) {
    if (queens.length === n) {
      boards.push(render(queens, n));
      return;
    }

    for (let col = 0; col < n - 1; col++) {
      const next: Queen = { row, col };
      const threatened = queens.some((q) => {
        sameLine(q, next) || sameDiagonal(q, next);
      });
      if (!threatened) {
        explore(row + 1, [...queens, next]);
      }
    }
  }

  explore(0, []);
  console.log("n =", n, "boards =", boards.length);
  return boards.length;
}
