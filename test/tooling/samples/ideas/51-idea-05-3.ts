// 51. N-Queens: bitmask
function solveNQueens(n: number): string[][] {
  const allColumns = -1 >>> (32 - n);
  type Masks = { columns: number; diagonals: number; antiDiagonals: number };

  function drawRow(queen: number): string {
    return queen.toString(2).padStart(n, "0").replace(/0/g, ".").replace("1", "Q");
  }

  function tryEach(free: number, masks: Masks, rows: number[]): string[][] {
    if (free === 0) return [];
    const queen = 0x80000000 >>> Math.clz32(free);
    const next = {
      columns: masks.columns | queen,
      diagonals: (masks.diagonals | queen) << 1,
      antiDiagonals: (masks.antiDiagonals | queen) >> 1,
    };
    return search(next, [...rows, queen]).concat(tryEach(free ^ queen, masks, rows));
  }

  function search(masks: Masks, rows: number[]): string[][] {
    if (rows.length === n) return [rows.map(drawRow)];
    return tryEach(allColumns & ~(masks.columns | masks.diagonals | masks.antiDiagonals), masks, rows);
  }

  return search({ columns: 0, diagonals: 0, antiDiagonals: 0 }, []);
}
