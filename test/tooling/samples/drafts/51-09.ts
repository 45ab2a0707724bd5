interface State {
  cols: number[];
  up: number[];
  down: number[];
}

const emptyState = (): State => ({ cols: [], up: [], down: [] });

function isFree(s: State, r: number, c: number): boolean {
  if (c in s.cols) return false;
  return s.up.indexOf(r + c) === -1 && s.down.indexOf(r - c) === -1;
}

function withQueen(s: State, r: number, c: number): State {
  return { cols: [...s.cols, c], up: [...s.up, r + c], down: [...s.down, r - c] };
}

function collect(s: State, r: number, n: number): string[][] {
  if (r === n) {
    return [s.cols.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1))];
  }
  let acc: string[][] = [];
  for (let c = 0; c < n; c++) {
    if (!isFree(s, r, c)) continue;
    const below = collect(withQueen(s, r, c), r + 1, n);
    // console.log(r, c, below.length);
    acc.concat(below);
  }
  return acc;
}

function solveNQueens(n: number): string[][] {
  return collect(emptyState(), 0, n);
}
