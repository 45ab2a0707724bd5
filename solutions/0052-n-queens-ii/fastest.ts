// 52. N-Queens II: fastest
// Rung 08's colour split, tuned. Each half is two quarters, one in the even rows and one in the odd
// rows. Quarters are listed once, and then matched 32 at a time. lessons/fastest.md has the notes.
// Time and space: at least exponential. Needs 1 <= n <= 18: the diagonals must fit in 36 bits.

/** The even (or the odd) lines, rows or columns alike, shared out between the colours as masks. */
type Split = { dark: number; light: number; band: number; weight: number };
/** The diagonals that each item takes. `inner` masks the 18 most central, and `outer` the rest. */
type Diagonals = { inner: Int32Array; outer: Int32Array };
/** An odd-row quarter's cell plus an even-row quarter's is the place of their half in the tally. */
type Quarters = Diagonals & { cells: Int32Array };
/** The quarters of the c-th split of the columns end at `ends[c]`. */
type Listing = Quarters & { ends: number[] };
/** Odd-row quarters. `users[d]` has a bit for each, set if it takes the inner diagonal d. */
type Candidates = Listing & { users: Int32Array[] };
/** Up to 32 even-row quarters, the inner diagonals that all of them take, and their table. */
type Block = { cells: Int32Array; shared: number; table: Int32Array };
/** The first `length` entries: a candidate, and a bit for each quarter of a block that fits it. */
type Matches = { who: Int32Array; fits: Int32Array; length: number };

function totalNQueens(n: number): number {
  if (!Number.isInteger(n) || n < 1 || n > 18) throw new RangeError("n must be from 1 to 18.");

  const spread = (queens: number): number => queens ** 3 - queens;
  let total = 0;
  // `size` odd rows have a dark queen. An even board mirrors the sizes below n / 4 to those above.
  for (let size = n % 2 === 0 ? Math.ceil(n / 4) : 0; size <= n / 2; size++) {
    const darkQueens = 2 * size + (n % 2);
    const isTooLopsided = spread(darkQueens) + spread(n - darkQueens) > spread(n) / 2;
    if (!isTooLopsided) total += countSize(n, size);
  }
  return Math.round(total * (n % 2 === 0 ? 8 : 2)); // ties make thirds
}

function countSize(n: number, size: number): number {
  const evens = listSplits(n, 0, size + (n % 2));
  const odds = listSplits(n, 1, size);
  // With as many dark queens as light ones, a mirror swaps the colours and leaves the size alone.
  const oddRows = 4 * size === n ? odds.filter(({ dark }) => dark & 0b10) : odds;
  const bands = [...new Set(evens.map(({ band }) => band))].map((band) =>
    evens.filter((split) => split.band === band),
  );

  // The tally has a slab for each split of the even columns, in it a row for each split of the even
  // rows in one band, and in that a cell for each split of the odd columns.
  const slab = Math.max(...bands.map(({ length }) => length)) * odds.length;
  const tally = new Uint16Array(evens.length * slab);
  const squares = nameDiagonals(n);
  const list = (colour: "dark" | "light", rows: Split[], columns: Split[]): Listing => {
    const masks = (splits: Split[]): number[] => splits.map((split) => split[colour]);
    const starts = columns.map((split, i) =>
      evens.includes(split) ? evens.indexOf(split) * slab : i,
    );
    const cellOf = (row: number, column: number): number => starts[column] + row * odds.length;
    return listQuarters(squares, masks(rows), masks(columns), cellOf);
  };
  const darkOdds = oddRows.map((rows) => toCandidates(list("dark", [rows], odds)));
  const lightOdds = oddRows.map((rows) => toCandidates(list("light", [rows], evens)));

  let total = 0;
  for (const evenRows of bands) {
    // By symmetry, no other split need be in a higher band than that of the even rows.
    const { band } = evenRows[0];
    const lowerEvens = evens.filter((split) => split.band < band);
    const oddColumns = odds.filter((split) => split.band <= band);
    const lightBlocks = toBlocks(list("light", evenRows, oddColumns));
    const darkBlocks = [lowerEvens, evenRows].map((columns) =>
      toBlocks(list("dark", evenRows, columns)),
    );

    oddRows.forEach((rows, i) => {
      if (rows.band > band) return;
      tally.fill(0);
      join(lightOdds[i], lowerEvens.length + evenRows.length, lightBlocks, (matches, block) =>
        addToTally(matches, lightOdds[i].cells, block.cells, tally),
      );
      darkBlocks.forEach((blocks, tiedEvens) => {
        const boards = new Int32Array(oddColumns.length);
        join(darkOdds[i], oddColumns.length, blocks, (matches, block) =>
          lookUpInTally(matches, darkOdds[i].cells, block.cells, tally, boards),
        );
        oddColumns.forEach((columns, c) => {
          const ties = 1 + tiedEvens + Number(rows.band === band) + Number(columns.band === band);
          total += (rows.weight * columns.weight * boards[c]) / ties;
        });
      });
    });
  }
  return total;
}

// Step 1: share out the lines.

/** Every way to make `size` of the even or odd lines dark, in bands that no symmetry changes. */
function listSplits(n: number, firstLine: 0 | 1, size: number): Split[] {
  const bandSize = 11;
  const lines = [...Array(n).keys()].filter((line) => line % 2 === firstLine);
  const splits = [];
  for (let choice = 0; choice < 1 << lines.length; choice++) {
    const darkLines = lines.filter((_, i) => choice & (1 << i));
    if (darkLines.length !== size) continue;
    let [dark, light, flipped, outwards] = [0, 0, 0, 0];
    for (const line of lines) {
      const isDark = darkLines.includes(line);
      if (isDark) [dark, flipped] = [dark | (1 << line), flipped | (1 << (n - 1 - line))];
      else light |= 1 << line;
      outwards += (isDark ? 1 : -1) * (2 * line + 1 - n) ** 2;
    }
    splits.push({ dark, light, flipped, rank: Math.abs(outwards) });
  }

  if (n % 2 === 1 && firstLine === 1) {
    // Flipping an odd board keeps odd lines odd, so one of these stands for its flip too.
    return splits
      .filter(({ dark, flipped }) => dark <= flipped)
      .map(({ dark, light, flipped }) => ({
        dark,
        light,
        band: -1,
        weight: dark < flipped ? 2 : 1,
      }));
  }
  const ranks = splits.sort((a, b) => a.rank - b.rank).map(({ rank }) => rank);
  return splits.map(({ dark, light, rank }) => {
    return { dark, light, band: Math.floor(ranks.indexOf(rank) / bandSize), weight: 1 };
  });
}

// Step 2: list the quarters.

/** The two diagonals of the square `32 * row + column`. The most central get the highest bits. */
function nameDiagonals(n: number): Diagonals {
  const [inner, outer] = [new Int32Array(32 * n), new Int32Array(32 * n)];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      [row - column, row + column + 1 - n].forEach((offset, direction) => {
        // One colour has only every second diagonal, so its names can skip the others.
        const place = 2 * (offset > 0 ? offset - 1 : -offset) + direction;
        if (place < 18) inner[32 * row + column] |= 1 << (17 - place);
        else outer[32 * row + column] |= 1 << (place - 18);
      });
    }
  }
  return { inner, outer };
}

/** Every peaceful placement of queens in one of these sets of rows and one of these of columns. */
function listQuarters(
  squares: Diagonals,
  rowMasks: number[],
  columnMasks: number[],
  cellOf: (row: number, column: number) => number,
): Listing {
  let room = rowMasks.length * columnMasks.length;
  for (let rest = rowMasks[0], k = 1; rest !== 0; rest &= rest - 1) room *= k++;
  const found = { inner: new Int32Array(room), outer: new Int32Array(room), length: 0 };
  const cells = new Int32Array(room);

  const ends = columnMasks.map((columns, column) => {
    rowMasks.forEach((rows, row) => {
      const start = found.length;
      if (rows === 0) {
        found.length++;
      } // the one empty quarter
      else search(squares, found, rows, columns, 0, 0);
      cells.fill(cellOf(row, column), start, found.length);
    });
    return found.length;
  });
  const used = (items: Int32Array): Int32Array => items.slice(0, found.length);
  return { inner: used(found.inner), outer: used(found.outer), cells: used(cells), ends };
}

function search(
  squares: Diagonals,
  found: Diagonals & { length: number },
  rows: number,
  columns: number,
  inner: number,
  outer: number,
): void {
  const rowStart = 32 * lowestIndex(rows);
  const rowsBelow = rows & (rows - 1);
  for (let untried = columns; untried !== 0; untried &= untried - 1) {
    const column = lowestIndex(untried);
    const a = squares.inner[rowStart + column];
    const b = squares.outer[rowStart + column];
    if ((inner & a) | (outer & b)) continue;
    if (rowsBelow !== 0) {
      search(squares, found, rowsBelow, columns ^ (1 << column), inner | a, outer | b);
    } else {
      found.inner[found.length] = inner | a;
      found.outer[found.length++] = outer | b;
    }
  }
}

// Step 3: index them.

function toCandidates(listing: Listing): Candidates {
  const { inner } = listing;
  const users = Array.from({ length: 18 }, () => new Int32Array(Math.ceil(inner.length / 32)));
  for (let i = 0; i < inner.length; i++) {
    for (let taken = inner[i]; taken !== 0; taken &= taken - 1) {
      users[lowestIndex(taken)][i >> 5] |= 1 << (i & 31);
    }
  }
  return { ...listing, users };
}

/** An order in which neighbours have most of their central diagonals in common. */
function sortByDiagonals(inner: Int32Array): Int32Array {
  const droppedBits = Math.min(18, Math.max(0, Math.clz32(inner.length) - 15));
  // The mask's place in the Gray code. In binary order, 0111 and 1000 would be neighbours.
  const keys = inner.slice();
  for (let i = 0; i < keys.length; i++) {
    for (let shift = 1; shift < 18; shift *= 2) keys[i] ^= keys[i] >> shift;
    keys[i] >>= droppedBits;
  }
  // A counting sort.
  const next = new Int32Array((1 << (18 - droppedBits)) + 1);
  for (let i = 0; i < keys.length; i++) next[keys[i] + 1]++;
  for (let key = 1; key < next.length; key++) next[key] += next[key - 1];
  const order = new Int32Array(keys.length);
  for (let i = 0; i < keys.length; i++) order[next[keys[i]]++] = i;
  return order;
}

function toBlocks({ inner, outer, cells }: Quarters): Block[] {
  const order = sortByDiagonals(inner);
  const blocks: Block[] = [];
  // One allocation: for each block, its 32 cells and then its table of 6 * 64 entries.
  const memory = new Int32Array((32 + 384) * Math.ceil(order.length / 32));
  for (let first = 0, at = 0; first < order.length; first += 32, at += 32 + 384) {
    const size = Math.min(32, order.length - first);
    const table = memory.subarray(at + 32, at + 32 + 384).fill(~(-2 << (size - 1))); // all fit
    const block = { cells: memory.subarray(at, at + 32), shared: -1, table };
    for (let lane = 0; lane < size; lane++) {
      const i = order[first + lane];
      block.cells[lane] = cells[i];
      block.shared &= inner[i];
      ruleOut(table, lane, inner[i], 0);
      ruleOut(table, lane, outer[i], 3);
    }
    fillInPatterns(table);
    blocks.push(block);
  }
  return blocks;
}

/** A table has six pieces of six diagonals. For each pattern of a piece, it flags who fits. */
function ruleOut(table: Int32Array, lane: number, diagonals: number, firstPiece: number): void {
  for (; diagonals !== 0; diagonals &= diagonals - 1) {
    const d = lowestIndex(diagonals);
    table[64 * (firstPiece + ((d / 6) | 0)) + (1 << (d % 6))] &= ~(1 << lane);
  }
}

/** A quarter fits a pattern if it fits the pattern's lowest diagonal, and fits the rest. */
function fillInPatterns(table: Int32Array): void {
  for (let piece = 0; piece < table.length; piece += 64) {
    for (let pattern = 3; pattern < 64; pattern++) {
      const rest = pattern & (pattern - 1);
      table[piece + pattern] = table[piece + (pattern ^ rest)] & table[piece + rest];
    }
  }
}

// Step 4: join quarters into halves.

/** Reports the pairs that share no diagonal, among candidates of the first `splits` columns. */
function join(
  candidates: Candidates,
  splits: number,
  blocks: Block[],
  report: (matches: Matches, block: Block) => void,
): void {
  const end = candidates.ends[splits - 1];
  const excluded = new Int32Array(Math.ceil(end / 32));
  const matches = { who: new Int32Array(end), fits: new Int32Array(end), length: 0 };
  let shared = -1;
  for (const block of blocks) {
    // First level: whoever takes a diagonal that the whole block takes is out.
    if (block.shared !== shared) {
      shared = block.shared;
      excluded.fill(0);
      if (end % 32 !== 0) excluded[end >> 5] = -1 << (end % 32);
      for (let rest = shared; rest !== 0; rest &= rest - 1) {
        const users = candidates.users[lowestIndex(rest)];
        for (let word = 0; word < excluded.length; word++) excluded[word] |= users[word];
      }
    }
    match(candidates, excluded, block.table, matches);
    report(matches, block);
  }
}

/** Second level: six table reads test one candidate against the whole block. */
function match(all: Quarters, excluded: Int32Array, table: Int32Array, matches: Matches): void {
  const { inner, outer } = all;
  const { who, fits } = matches;
  let length = 0;
  for (let word = 0; word < excluded.length; word++) {
    for (let left = ~excluded[word]; left !== 0; left &= left - 1) {
      const i = (word << 5) | lowestIndex(left);
      const a = inner[i];
      const b = outer[i];
      const fitInner = table[a & 63] & table[64 | ((a >> 6) & 63)] & table[128 | (a >> 12)];
      const fitOuter =
        table[192 | (b & 63)] & table[256 | ((b >> 6) & 63)] & table[320 | (b >> 12)];
      const fit = fitInner & fitOuter;
      // Always written, and kept unless it is 0: an `if` here would often be mispredicted.
      who[length] = i;
      fits[length] = fit;
      length = (length + ((Math.clz32(fit) >> 5) ^ 1)) | 0; // only 0 has 32 leading zeros
    }
  }
  matches.length = length;
}

// Step 5: tally the light halves, and let each dark half collect its partners.
// `| 0` spares the engine a check for overflow in these loops, which are the hottest.

function addToTally(
  { who, fits, length }: Matches,
  cells: Int32Array,
  blockCells: Int32Array,
  tally: Uint16Array,
): void {
  for (let m = 0; m < length; m++) {
    const cell = cells[who[m]];
    let rest = fits[m];
    do tally[(cell + blockCells[lowestIndex(rest)]) | 0]++;
    while ((rest &= rest - 1) !== 0);
  }
}

/** A dark odd-row quarter's cell is its split of the odd columns, so `boards` is by those. */
function lookUpInTally(
  { who, fits, length }: Matches,
  cells: Int32Array,
  blockCells: Int32Array,
  tally: Uint16Array,
  boards: Int32Array,
): void {
  for (let m = 0; m < length; m++) {
    const cell = cells[who[m]];
    let rest = fits[m];
    let partners = 0;
    do partners = (partners + tally[(cell + blockCells[lowestIndex(rest)]) | 0]) | 0;
    while ((rest &= rest - 1) !== 0);
    boards[cell] += partners;
  }
}

/** Not `mask & -mask`: negating bit 31 overflows, and the engine then compiles everything anew. */
function lowestIndex(mask: number): number {
  return 31 ^ Math.clz32(mask & ~(mask - 1));
}
