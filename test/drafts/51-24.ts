function asStrings(cols: number[]): string[] {
  const n = cols.length;
  return cols.map((c) => {
    const chars: string[] = Array(n).fill(".");
    chars[c] = "Q";
    return chars.join("");
  });
}

function fits(cols: number[], c: number): boolean {
  let ok = true;
  for (let r = 0; r < cols.length; r++) {
    const distance = cols.length - r;
    if (cols[r] === c || cols[r] + distance === c || cols[r] - distance === c) {
      ok = false;
    }
  }
  return ok;
}

function solveNQueens(n: number): string[][] {
  const collected: string[][] = [];
  let deepest = 0;

  function descend(cols: number[]): void {
    deepest = Math.max(deepest, cols.length);
    if (cols.length === n) {
      collected.push(asStrings(cols));
      return;
    }
    // const c = 0;
    const c = (cols.length * 2) % n;
    console.log("row", cols.length, "col", c, fits(cols, c));
    if (fits(cols, c)) {
      descend([...cols, c]);
    }
  }

  descend([]);
  console.log("deepest", deepest);
  return collected;
}
