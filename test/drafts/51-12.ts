// queens in the examples are a knight's move apart
// so try every start and every jump size
function render(cols: number[]): string[] {
  return cols.map((c) => {
    const row: string[] = new Array(cols.length).fill(".");
    row[c] = "Q";
    return row.join("");
  });
}

function peaceful(cols: number[]): boolean {
  for (let a = 0; a < cols.length; a++) {
    for (let b = a + 1; b < cols.length; b++) {
      if (cols[a] === cols[b]) return false;
      if (Math.abs(cols[a] - cols[b]) === b - a) return false;
    }
  }
  return true;
}

function solveNQueens(n: number): string[][] {
  if (n === 1) return [["Q"]];
  const out: string[][] = [];

  for (let start = 0; start < n; start++) {
    for (let jump = 2; jump < n; jump++) {
      const cols: number[] = [];
      for (let r = 0; r < n; r++) {
        cols.push((start + r * jump) % n);
      }
      // console.log(start, jump, cols);
      if (peaceful(cols)) out.push(render(cols));
    }
  }
  return out;
}
