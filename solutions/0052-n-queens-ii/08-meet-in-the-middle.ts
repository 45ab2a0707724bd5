// 52. N-Queens II: meet in the middle
// A diagonal keeps to one colour, so the queens on dark squares and those on light squares compete
// only for rows and columns. For each way to divide those, count the dark halves and the light
// halves apart, and multiply. The top left square is dark.
// Time: at least exponential. Space O(2^n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allLines = (1 << n) - 1; // a mask of rows or of columns
  const evenLines = allLines & 0x55555555; // ...0101 in binary
  const oddLines = allLines ^ evenLines;
  const lines = Array.from({ length: n }, (_, line) => line);
  const linesIn = (mask: number): number[] => lines.filter((line) => mask & (1 << line));
  const reverse = (mask: number): number =>
    linesIn(mask).reduce((reversed, line) => reversed | (1 << (n - 1 - line)), 0);

  // tally[c]: in how many ways these rows can have their queens on one colour, in the columns c.
  function tallyHalves(rowMask: number, inEvenRows: number, tally: Int32Array): void {
    const rows = linesIn(rowMask);
    const squares = rows.map((row) => (row % 2 === 0 ? inEvenRows : allLines ^ inEvenRows));
    const hops = rows.map((row, i) => (rows[i + 1] ?? n) - row);

    function search(i: number, columns: number, diagonals: number, antiDiagonals: number): void {
      if (i === rows.length) {
        tally[columns]++;
        return;
      }

      const hop = hops[i]; // how far down our next row is
      let free = squares[i] & ~(columns | diagonals | antiDiagonals);
      while (free !== 0) {
        const queen = free & -free; // the lowest set bit
        free ^= queen;
        // A diagonal attack moves one column sideways for each row of the hop.
        search(i + 1, columns | queen, (diagonals | queen) << hop, (antiDiagonals | queen) >> hop);
      }
    }

    tally.fill(0);
    search(0, 0, 0, 0);
  }

  // An even column has a dark queen from an even row, or else a light one from an odd row. That
  // works out only if the dark queens have as many even lines as odd ones; one more if n is odd.
  const usable: number[] = [];
  for (let mask = 0; mask <= allLines; mask++) {
    const surplus = linesIn(mask & evenLines).length - linesIn(mask & oddLines).length;
    if (surplus === n % 2) usable.push(mask);
  }

  const dark = new Int32Array(1 << n);
  const light = new Int32Array(1 << n);
  let total = 0;
  for (const darkRows of usable) {
    // Mirroring an even board swaps its colours. Of a choice and its images, count only the least.
    const colourings = n % 2 === 0 ? [darkRows, allLines ^ darkRows] : [darkRows];
    const images = new Set([...colourings, ...colourings.map(reverse)]);
    if (darkRows > Math.min(...images)) continue;

    tallyHalves(darkRows, evenLines, dark);
    tallyHalves(allLines ^ darkRows, oddLines, light);
    for (const columns of usable) total += images.size * dark[columns] * light[allLines ^ columns];
  }
  return total;
}
