function totalNQueens(n: number): number {
  function search(columns: number[], diagonals: number[], anti: number[]): number {
    const r = columns.length;
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (columns.includes(c) || diagonals.includes(r - c) || anti.includes(r + c)) continue;
      t += search([...columns, c], [...diagonals, r - c], [...anti, r + c]);
    }
    return t;
  }
  return search([], [], []);
}
