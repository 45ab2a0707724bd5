interface Used {
  cols: Set<number>;
  diag: Set<number>;
  anti: Set<number>;
}

function newUsed(): Used {
  return { cols: new Set(), diag: new Set(), anti: new Set() };
}

function isFree(u: Used, r: number, c: number): boolean {
  if (u.cols.has(c)) return false;
  if (u.diag.has(r - c)) return false;
  if (u.diag.has(r + c)) return false;
  return true;
}

function count(r: number, n: number, u: Used): number {
  if (r === n) return 1;
  let t = 0;
  for (let c = 0; c < n; c++) {
    if (!isFree(u, r, c)) continue;
    u.cols.add(c);
    u.diag.add(r - c);
    u.anti.add(r + c);
    t += count(r + 1, n, u);
    u.anti.delete(r + c);
    u.diag.delete(r - c);
    u.cols.delete(c);
  }
  return t;
}

function totalNQueens(n: number): number {
  // if (n === 1) return 1;
  return count(n, 0, newUsed());
}

console.log(totalNQueens(8));
