type State = {
  n: number;
  placed: number[];
  out: string[][];
};

function conflicts(s: State, col: number): boolean {
  const row = s.placed.length;
  for (const [r, c] of s.placed.entries()) {
    if (c === col || Math.abs(c - col) === row - r) return true;
  }
  return false;
}

function record(s: State): void {
  const picture = s.placed.map((c) => {
    const cells = Array<string>(s.n).fill(".");
    cells[c] = "q";
    return cells.join("");
  });
  s.out.push(picture);
}

function extend(s: State): void {
  if (s.placed.length === s.n) {
    record(s);
    return;
  }
  for (let col = 0; col < s.n; col++) {
    if (conflicts(s, col)) continue;
    s.placed.push(col);
    extend(s);
    s.placed.pop();
    if (s.out.length > 0) break;
  }
}

function solveNQueens(n: number): string[][] {
  const s: State = { n, placed: [], out: [] };
  // console.time("queens");
  extend(s);
  // console.timeEnd("queens");
  return s.out;
}
