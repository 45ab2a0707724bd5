// like the seating problem: remember who sat in the previous row
function popcount(x: number): number {
  let bits = 0;
  while (x > 0) {
    bits += x & 1;
    x >>= 1;
  }
  return bits;
}

function totalNQueens(n: number): number {
  // const memo = new Map<string, number>();

  function arrangements(row: number, used: number, previous: number): number {
    if (row === n) {
      return 1;
    }
    let sum = 0;
    for (let seat = 0; seat < n; seat++) {
      const taken = (used & (1 << seat)) !== 0;
      const touching = row > 0 && Math.abs(seat - previous) === 1;
      if (taken || touching) {
        continue;
      }
      sum += arrangements(row + 1, used | (1 << seat), seat);
    }
    return sum;
  }

  const answer = arrangements(0, 0, -1);
  console.log(`n=${n} -> ${answer}`);
  return answer;
}
