// 52. N-Queens II: meet in the middle
// A diagonal keeps to one colour, so the queens on dark squares and those on light squares compete
// only for rows and columns. For each way to share those out, count the dark halves and the light
// halves apart, and multiply. A half is two quarters, one in the even rows and one in the odd rows.
// Time and space: at least exponential. Needs 1 <= n <= 30: bit operators work on 32 bits.

type Colour = "dark" | "light";
// The even (or the odd) lines, rows or columns alike, shared out between the colours as bitmasks.
// An even split's `cell` plus an odd split's is that pair's place in a tally.
type Split = { dark: number; light: number; rank: number; weight: number; cell: number };
// Peaceful queens in one colour's share of a row split and a column split; rank and cell: columns.
type Quarter = { diagonals: number; antiDiagonals: number; rank: number; cell: number };
// For each pattern of diagonals, a bitset of the quarters that clash with it, 32 to a word.
type Index = { quarters: Quarter[]; bits: number; words: number; tables: Int32Array[] };

function totalNQueens(n: number): number {
  const allLines = (1 << n) - 1;
  const evenLines = allLines & 0x55555555; // ...0101 in binary
  const [darkTally, lightTally] = [new Int32Array(1 << n), new Int32Array(1 << n)];
  const seenRows = new Set<number>();

  // One set of dark rows stands for its flips and mirrors, which swap an even board's colours.
  function claimImages(darkRows: number): number {
    const before = seenRows.size;
    const colourings = n % 2 === 0 ? [darkRows, allLines ^ darkRows] : [darkRows];
    for (const rows of colourings) seenRows.add(rows).add(reverse(n, rows));
    return seenRows.size - before;
  }

  // Transposing swaps rows and columns: skip columns that outrank the rows, and double the others.
  function multiplyTallies(evens: Split[], odds: Split[], rowRank: number): number {
    let count = 0;
    for (const even of evens) {
      for (const odd of odds) {
        const rank = Math.max(even.rank, odd.rank);
        if (rank > rowRank) break;
        const cell = even.cell + odd.cell;
        count += darkTally[cell] * lightTally[cell] * even.weight * (rank < rowRank ? 2 : 1);
        darkTally[cell] = lightTally[cell] = 0;
      }
    }
    return count;
  }

  let count = 0;
  // `size` odd rows have a dark queen. Past n / 4, an even board only repeats with colours swapped.
  for (let size = 0; size <= (n % 2 === 0 ? n / 4 : n / 2); size++) {
    const odds = listSplits(n, allLines ^ evenLines, size, 1);
    const evens = listSplits(n, evenLines, size + (n % 2), odds.length);
    const darkEvens = evens.map((even) => listQuarters(n, "dark", even, evens));
    const lightEvens = evens.map((even) => listQuarters(n, "light", even, odds));
    for (const odd of odds) {
      const darkOdds = buildIndex(n, listQuarters(n, "dark", odd, odds));
      const lightOdds = buildIndex(n, listQuarters(n, "light", odd, evens));
      for (const [i, even] of evens.entries()) {
        const images = claimImages(even.dark | odd.dark);
        if (images === 0) continue;
        const rowRank = Math.max(even.rank, odd.rank);
        joinQuarters(darkEvens[i], darkOdds, rowRank, darkTally);
        joinQuarters(lightEvens[i], lightOdds, rowRank, lightTally);
        count += images * multiplyTallies(evens, odds, rowRank);
      }
    }
  }
  return count;
}

// Every way to make `size` of the lines dark, sorted by a rank that no flip or mirror changes.
function listSplits(n: number, lines: number, size: number, stride: number): Split[] {
  const splits: Split[] = [];
  for (let dark = 0; dark <= lines; dark++) {
    if (dark & ~lines || dark.toString(2).replaceAll("0", "").length !== size) continue;
    const light = lines ^ dark;
    const rank = Math.min(dark, light, reverse(n, dark), reverse(n, light));
    // On an odd board, keep one of an even split and its reverse: weight 2, or 1 if they are equal.
    const weight = n % 2 === 1 && lines & 1 ? 1 + Math.sign(reverse(n, dark) - dark) : 1;
    if (weight > 0) splits.push({ dark, light, rank, weight, cell: splits.length * stride });
  }
  return splits.sort((a, b) => a.rank - b.rank);
}

function listQuarters(n: number, colour: Colour, rowSplit: Split, splits: Split[]): Quarter[] {
  const quarters: Quarter[] = [];
  let split: Split;
  function search(rows: number, columns: number, diagonals: number, antiDiagonals: number): void {
    if (rows === 0) quarters.push({ diagonals, antiDiagonals, rank: split.rank, cell: split.cell });
    const row = lowestIndex(rows);
    for (let untried = columns; untried !== 0; untried &= untried - 1) {
      const column = lowestIndex(untried);
      // One colour has every second diagonal, so n bits can name them all.
      const down = 1 << ((row - column + n - 1) >> 1);
      const up = 1 << ((row + column) >> 1);
      if (diagonals & down || antiDiagonals & up) continue;
      search(rows ^ (1 << row), columns ^ (1 << column), diagonals | down, antiDiagonals | up);
    }
  }
  for (split of splits) search(rowSplit[colour], split[colour], 0, 0);
  return quarters;
}

// A table of all n-bit patterns would be too big, so each mask is looked up in two pieces.
function buildIndex(n: number, quarters: Quarter[]): Index {
  const bits = Math.ceil(n / 2);
  const words = Math.ceil(quarters.length / 32);
  function tabulate(masks: number[]): Int32Array {
    const table = new Int32Array(words << bits);
    for (let bit = 0; bit < bits; bit++) {
      const start = words << bit; // first this bit alone, then with each pattern of lower bits
      masks.forEach((mask, i) => (table[start + (i >> 5)] |= ((mask >> bit) & 1) << (i % 32)));
      for (let i = words; i < start; i++) table[start + i] = table[i] | table[start + (i % words)];
    }
    return table;
  }
  const tables = [0, bits].flatMap((shift) => [
    tabulate(quarters.map(({ diagonals }) => diagonals >> shift)),
    tabulate(quarters.map(({ antiDiagonals }) => antiDiagonals >> shift)),
  ]);
  return { quarters, bits, words, tables };
}

// Tallies, by their columns, the pairs of quarters that share no diagonal.
function joinQuarters(evens: Quarter[], odds: Index, maxRank: number, tally: Int32Array): void {
  const { quarters, bits, words, tables } = odds;
  const [low, antiLow, high, antiHigh] = tables;
  const end = quarters.findLastIndex(({ rank }) => rank <= maxRank) + 1;
  for (const { diagonals, antiDiagonals, rank, cell } of evens) {
    if (rank > maxRank) break;
    const a = (diagonals & ((1 << bits) - 1)) * words; // a to d: our place in each table
    const b = (diagonals >> bits) * words;
    const c = (antiDiagonals & ((1 << bits) - 1)) * words;
    const d = (antiDiagonals >> bits) * words;
    for (let word = 0; 32 * word < end; word++) {
      const clashes = low[a + word] | high[b + word] | antiLow[c + word] | antiHigh[d + word];
      for (let fits = ~clashes; fits !== 0; fits &= fits - 1) {
        const i = 32 * word + lowestIndex(fits);
        if (i >= end) break;
        tally[cell + quarters[i].cell]++;
      }
    }
  }
}

function lowestIndex(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

function reverse(n: number, lines: number): number {
  let reversed = 0;
  for (let line = 0; line < n; line++) reversed = (reversed << 1) | ((lines >> line) & 1);
  return reversed;
}
