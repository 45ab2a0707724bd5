// 52. N-Queens II: functional bitmask
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function sum(counts) {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  const show = (mask) => (mask & allColumns).toString(2).padStart(n, "0").split("").reverse().join("");
  const clearOf = (mask) => (queen) => (mask | queen) !== mask;
  const below = (masks) => (queen) => {
    const [columns, diagonals, antiDiagonals] = masks.map((mask) => mask ^ queen);
    return search(columns, diagonals >>> 1, (antiDiagonals << 1) & allColumns);
  };

  function search(...masks) {
    if (n === 4) console.log(masks.map(show).join(" "));
    if (masks[0] === allColumns) return 1;

    let freeSquares = columnBits;
    for (const mask of masks) freeSquares = freeSquares.filter(clearOf(mask));
    return sum(freeSquares.map(below(masks)));
  }

  return search(0, 0, 0);
}
