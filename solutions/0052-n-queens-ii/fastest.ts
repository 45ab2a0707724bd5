// 52. N-Queens II: fastest
// Rung 08's colour split, tuned. Each half is two quarters, one in the even rows and one in the odd
// rows. Quarters are listed once, and then matched 32 at a time. lessons/fastest.md has the notes.
// Time and space: at least exponential. Needs 1 <= n <= 18: the diagonals must fit in 36 bits.

type Colour = "dark" | "light";
/** The even (or the odd) lines, rows or columns alike, shared out between the colours as masks. */
type Sharing = { dark: number; light: number };
/** A sharing that stands for `weight` of them. Splits are listed from the lowest band up. */
type Split = Sharing & { band: number; weight: number };
/** One colour's lines of a split, and what that split adds to a place in the tally. */
type Lines = { mask: number; offset: number };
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

/**
 * What all the bands of one size share. The tally has a slab for each split of the even columns, in
 * it a row for each split of the even rows in one band, and in that a cell for each split of the odd
 * columns.
 */
type Plan = { squares: Diagonals; evens: Split[]; odds: Split[]; slab: number; tally: Uint16Array };
/** A split of the odd rows, with its quarters of each colour. */
type OddRows = { split: Split; dark: Candidates; light: Candidates };

/** The bits of an integer, and so the quarters of a block. */
const LANES = 32;
/** The diagonals in each of the two masks. */
const MASK_BITS = 18;
/** A block's table cuts each mask into pieces, and has an entry for each pattern of each piece. */
const PIECE_BITS = 6;
const PATTERNS = 1 << PIECE_BITS;
const PIECES_PER_MASK = MASK_BITS / PIECE_BITS;
const TABLE_LENGTH = 2 * PIECES_PER_MASK * PATTERNS;
/** A wider band makes fuller blocks, but a larger tally, which must fit the processor's cache. */
const SPLITS_PER_BAND = 11;

function totalNQueens(n: number): number {
  if (!Number.isInteger(n) || n < 1 || n > 18) throw new RangeError("n must be from 1 to 18.");
  const isEven = n % 2 === 0;

  let total = 0;
  // `size` odd rows have a dark queen. An even board mirrors the sizes below n / 4 to those above.
  for (let size = isEven ? Math.ceil(n / 4) : 0; size <= n / 2; size++) {
    const darkQueens = 2 * size + (n % 2);
    if (!isTooLopsided(n, darkQueens)) total += countSize(n, size);
  }
  const boardsPerCounted = isEven ? 8 : 2; // an odd board's mirrors are in its splits' weights
  return Math.round(total * boardsPerCounted); // ties make thirds
}

/** The two colours would need diagonals further from the centre than any solution has. */
function isTooLopsided(n: number, darkQueens: number): boolean {
  const spread = (queens: number): number => queens ** 3 - queens;
  return spread(darkQueens) + spread(n - darkQueens) > spread(n) / 2;
}

function countSize(n: number, size: number): number {
  const evens = listSplits(n, 0, size + (n % 2));
  const odds = listSplits(n, 1, size);
  const bands = groupByBand(evens);
  const widestBand = Math.max(...bands.map((splits) => splits.length));
  const slab = widestBand * odds.length;
  const tally = new Uint16Array(evens.length * slab);
  const plan = { squares: nameDiagonals(n), evens, odds, slab, tally };

  // With as many dark queens as light ones, a mirror swaps the colours and leaves the size alone.
  const hasRowOneDark = (split: Split): boolean => (split.dark & (1 << 1)) !== 0;
  const oddSplits = 4 * size === n ? odds.filter(hasRowOneDark) : odds;
  const oddRows = oddSplits.map((split) => listOddRows(plan, split));

  let total = 0;
  for (const evenRows of bands) total += countBand(plan, evenRows, oddRows);
  return total;
}

/** The boards whose even rows are in this band, and which have no split in a higher one. */
function countBand(plan: Plan, evenRows: Split[], oddRows: OddRows[]): number {
  const { band } = evenRows[0];
  const lowerEvens = plan.evens.filter((split) => split.band < band);
  const oddColumns = plan.odds.filter((split) => split.band <= band);
  const evenColumnCount = lowerEvens.length + evenRows.length;

  const lightBlocks = listEvenRows(plan, "light", evenRows, oddColumns);
  // Even columns in this very band tie with the even rows, so they are counted apart.
  const darkGroups = [
    { blocks: listEvenRows(plan, "dark", evenRows, lowerEvens), evensInBand: 1 },
    { blocks: listEvenRows(plan, "dark", evenRows, evenRows), evensInBand: 2 },
  ];

  let total = 0;
  for (const { split: rows, dark, light } of oddRows) {
    if (rows.band > band) continue;
    tallyLightHalves(light, evenColumnCount, lightBlocks, plan.tally);
    for (const { blocks, evensInBand } of darkGroups) {
      const boards = countDarkHalves(dark, oddColumns.length, blocks, plan.tally);
      oddColumns.forEach((columns, index) => {
        const ties = evensInBand + Number(rows.band === band) + Number(columns.band === band);
        total += (rows.weight * columns.weight * boards[index]) / ties;
      });
    }
  }
  return total;
}

// Step 1: share out the lines.

/** Every way to make `size` of the even or odd lines dark, in bands that no symmetry changes. */
function listSplits(n: number, firstLine: 0 | 1, size: number): Split[] {
  const lines = [...Array(n).keys()].filter((line) => line % 2 === firstLine);
  const sharings: Sharing[] = [];
  for (let choice = 0; choice < 1 << lines.length; choice++) {
    const darkLines = lines.filter((_, i) => choice & (1 << i));
    if (darkLines.length !== size) continue;
    const dark = toMask(darkLines);
    sharings.push({ dark, light: toMask(lines) ^ dark });
  }
  const flipKeepsLines = n % 2 === 1 && firstLine === 1;
  return flipKeepsLines ? oneOfEachFlip(n, sharings) : sortIntoBands(n, sharings);
}

function toMask(lines: number[]): number {
  return lines.reduce((mask, line) => mask | (1 << line), 0);
}

/** For the odd lines of an odd board, which tie with no even ones and so lie below every band. */
function oneOfEachFlip(n: number, sharings: Sharing[]): Split[] {
  const splits: Split[] = [];
  for (const { dark, light } of sharings) {
    let flipped = 0;
    for (let line = 0; line < n; line++) {
      if (dark & (1 << line)) flipped |= 1 << (n - 1 - line);
    }
    if (dark <= flipped) splits.push({ dark, light, band: -1, weight: dark < flipped ? 2 : 1 });
  }
  return splits;
}

/** How much further from the centre one colour's lines lie than the other's. */
function rankOf(n: number, { dark, light }: Sharing): number {
  let outwards = 0;
  for (let line = 0; line < n; line++) {
    const squaredDistance = (2 * line + 1 - n) ** 2; // in half squares
    if (dark & (1 << line)) outwards += squaredDistance;
    if (light & (1 << line)) outwards -= squaredDistance;
  }
  return Math.abs(outwards);
}

/** Sharings of one rank always get the same band. */
function sortIntoBands(n: number, sharings: Sharing[]): Split[] {
  const ranked = sharings.map((sharing) => ({ sharing, rank: rankOf(n, sharing) }));
  ranked.sort((a, b) => a.rank - b.rank);
  const ranks = ranked.map(({ rank }) => rank);
  return ranked.map(({ sharing: { dark, light }, rank }) => {
    const band = Math.floor(ranks.indexOf(rank) / SPLITS_PER_BAND);
    return { dark, light, band, weight: 1 };
  });
}

function groupByBand(splits: Split[]): Split[][] {
  const bands = new Set(splits.map((split) => split.band));
  return [...bands].map((band) => splits.filter((split) => split.band === band));
}

// Step 2: list the quarters. A square is dark if its row and its column are both even or both odd.

function listOddRows(plan: Plan, split: Split): OddRows {
  const darkRows = [{ mask: split.dark, offset: 0 }];
  const lightRows = [{ mask: split.light, offset: 0 }];
  const dark = listQuarters(plan.squares, darkRows, asOddColumns("dark", plan.odds));
  const light = listQuarters(plan.squares, lightRows, asEvenColumns(plan, "light", plan.evens));
  return { split, dark: toCandidates(dark), light: toCandidates(light) };
}

function listEvenRows(plan: Plan, colour: Colour, rows: Split[], columns: Split[]): Block[] {
  const rowLines = rows.map((split, i) => ({ mask: split[colour], offset: i * plan.odds.length }));
  const columnLines =
    colour === "dark" ? asEvenColumns(plan, colour, columns) : asOddColumns(colour, columns);
  return toBlocks(listQuarters(plan.squares, rowLines, columnLines));
}

function asEvenColumns({ evens, slab }: Plan, colour: Colour, splits: Split[]): Lines[] {
  return splits.map((split) => ({ mask: split[colour], offset: evens.indexOf(split) * slab }));
}

/** Takes the first few splits of the odd lines, or all. */
function asOddColumns(colour: Colour, splits: Split[]): Lines[] {
  return splits.map((split, i) => ({ mask: split[colour], offset: i }));
}

/** The two diagonals of the square `LANES * row + column`. The most central get the highest bits. */
function nameDiagonals(n: number): Diagonals {
  const inner = new Int32Array(LANES * n);
  const outer = new Int32Array(LANES * n);
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      const square = LANES * row + column;
      const offsetsFromCentre = [row - column, row + column + 1 - n];
      offsetsFromCentre.forEach((offset, direction) => {
        // One colour has only every second diagonal, so its names can skip the others.
        const place = 2 * (offset > 0 ? offset - 1 : -offset) + direction;
        if (place < MASK_BITS) inner[square] |= 1 << (MASK_BITS - 1 - place);
        else outer[square] |= 1 << (place - MASK_BITS);
      });
    }
  }
  return { inner, outer };
}

/** Every peaceful placement of queens in one of these sets of rows and one of these of columns. */
function listQuarters(squares: Diagonals, rowSets: Lines[], columnSets: Lines[]): Listing {
  const room = rowSets.length * columnSets.length * countOrders(rowSets[0].mask);
  const found = { inner: new Int32Array(room), outer: new Int32Array(room), length: 0 };
  const cells = new Int32Array(room);
  const ends: number[] = [];

  for (const columns of columnSets) {
    for (const rows of rowSets) {
      const start = found.length;
      // With no rows there is one quarter: the empty one, which takes no diagonal.
      if (rows.mask === 0) found.length++;
      else search(squares, found, rows.mask, columns.mask, 0, 0);
      cells.fill(rows.offset + columns.offset, start, found.length);
    }
    ends.push(found.length);
  }
  const used = (items: Int32Array): Int32Array => items.slice(0, found.length);
  return { inner: used(found.inner), outer: used(found.outer), cells: used(cells), ends };
}

/** k! for a mask of k rows: the most quarters that they can have in one set of columns. */
function countOrders(rows: number): number {
  let orders = 1;
  let k = 0;
  for (let rest = rows; rest !== 0; rest &= rest - 1) {
    k++;
    orders *= k;
  }
  return orders;
}

function search(
  squares: Diagonals,
  found: Diagonals & { length: number },
  rows: number,
  columns: number,
  inner: number,
  outer: number,
): void {
  const rowStart = LANES * lowestIndex(rows);
  const rowsBelow = rows & (rows - 1);
  for (let untried = columns; untried !== 0; untried &= untried - 1) {
    const column = lowestIndex(untried);
    const ownInner = squares.inner[rowStart + column];
    const ownOuter = squares.outer[rowStart + column];
    if ((inner & ownInner) | (outer & ownOuter)) continue;
    if (rowsBelow !== 0) {
      search(
        squares,
        found,
        rowsBelow,
        columns ^ (1 << column),
        inner | ownInner,
        outer | ownOuter,
      );
    } else {
      found.inner[found.length] = inner | ownInner;
      found.outer[found.length] = outer | ownOuter;
      found.length++;
    }
  }
}

// Step 3: index them.

function toCandidates(listing: Listing): Candidates {
  const { inner } = listing;
  const words = Math.ceil(inner.length / LANES);
  const users = Array.from({ length: MASK_BITS }, () => new Int32Array(words));
  for (let i = 0; i < inner.length; i++) {
    const word = Math.floor(i / LANES);
    const bit = 1 << (i % LANES);
    for (let taken = inner[i]; taken !== 0; taken &= taken - 1) {
      users[lowestIndex(taken)][word] |= bit;
    }
  }
  return { ...listing, users };
}

/** An order in which neighbours have most of their central diagonals in common. */
function sortByDiagonals(inner: Int32Array): Int32Array {
  // A short list is sorted by its highest bits alone, with a few keys for each quarter.
  const bitsOfLength = LANES - Math.clz32(inner.length);
  const keyBits = Math.min(MASK_BITS, bitsOfLength + 1);
  // The mask's place in the Gray code. In binary order, 0111 and 1000 would be neighbours.
  const keys = inner.slice();
  for (let i = 0; i < keys.length; i++) {
    for (let shift = 1; shift < MASK_BITS; shift *= 2) keys[i] ^= keys[i] >> shift;
    keys[i] >>= MASK_BITS - keyBits;
  }

  // A counting sort. `next[key]` is where the next quarter with that key goes.
  const next = new Int32Array((1 << keyBits) + 1);
  for (let i = 0; i < keys.length; i++) next[keys[i] + 1]++;
  for (let key = 1; key < next.length; key++) next[key] += next[key - 1];
  const order = new Int32Array(keys.length);
  for (let i = 0; i < keys.length; i++) {
    order[next[keys[i]]] = i;
    next[keys[i]]++;
  }
  return order;
}

function toBlocks({ inner, outer, cells }: Quarters): Block[] {
  const order = sortByDiagonals(inner);
  const blockCount = Math.ceil(order.length / LANES);
  // One allocation for all: each block's cells, and then its table.
  const memory = new Int32Array(blockCount * (LANES + TABLE_LENGTH));
  const blocks: Block[] = [];
  for (let first = 0; first < order.length; first += LANES) {
    const size = Math.min(LANES, order.length - first);
    const cellsStart = blocks.length * (LANES + TABLE_LENGTH);
    const tableStart = cellsStart + LANES;
    const everyLane = -1 >>> (LANES - size);
    const table = memory.subarray(tableStart, tableStart + TABLE_LENGTH).fill(everyLane);
    const block = { cells: memory.subarray(cellsStart, tableStart), shared: -1, table };
    for (let lane = 0; lane < size; lane++) {
      const i = order[first + lane];
      block.cells[lane] = cells[i];
      block.shared &= inner[i];
      ruleOut(table, lane, inner[i], 0);
      ruleOut(table, lane, outer[i], PIECES_PER_MASK);
    }
    fillInPatterns(table);
    blocks.push(block);
  }
  return blocks;
}

/** A quarter does not fit the one-diagonal pattern of any diagonal that it takes itself. */
function ruleOut(table: Int32Array, lane: number, diagonals: number, firstPiece: number): void {
  for (let rest = diagonals; rest !== 0; rest &= rest - 1) {
    const diagonal = lowestIndex(rest);
    const piece = firstPiece + ((diagonal / PIECE_BITS) | 0);
    const pattern = 1 << (diagonal % PIECE_BITS);
    table[piece * PATTERNS + pattern] &= ~(1 << lane);
  }
}

/** A quarter fits a pattern if it fits the pattern's lowest diagonal, and fits the rest. */
function fillInPatterns(table: Int32Array): void {
  for (let piece = 0; piece < table.length; piece += PATTERNS) {
    for (let pattern = 1; pattern < PATTERNS; pattern++) {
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
  const excluded = new Int32Array(Math.ceil(end / LANES));
  const matches = { who: new Int32Array(end), fits: new Int32Array(end), length: 0 };
  let shared = -1;
  for (const block of blocks) {
    // First level: whoever takes a diagonal that the whole block takes is out.
    if (block.shared !== shared) {
      shared = block.shared;
      excluded.fill(0);
      // The lanes of the last word that lie beyond the end hold no candidate.
      if (end % LANES !== 0) excluded[excluded.length - 1] = -1 << (end % LANES);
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
      const i = word * LANES + lowestIndex(left);
      const fit = lanesThatFit(table, inner[i], 0) & lanesThatFit(table, outer[i], PIECES_PER_MASK);
      // Always written, and kept unless it is 0: an `if` here would often be mispredicted.
      who[length] = i;
      fits[length] = fit;
      length = (length + oneUnlessZero(fit)) | 0;
    }
  }
  matches.length = length;
}

/** Looks up the three pieces of one mask. */
function lanesThatFit(table: Int32Array, diagonals: number, firstPiece: number): number {
  const start = firstPiece * PATTERNS;
  const low = diagonals & (PATTERNS - 1);
  const middle = (diagonals >> PIECE_BITS) & (PATTERNS - 1);
  const high = diagonals >> (2 * PIECE_BITS);
  return (
    table[start | low] & table[(start + PATTERNS) | middle] & table[(start + 2 * PATTERNS) | high]
  );
}

// Step 5: tally the light halves, and let each dark half collect its partners.
// `| 0` spares the engine a check for overflow in these loops, which are the hottest.

function tallyLightHalves(
  candidates: Candidates,
  splits: number,
  blocks: Block[],
  tally: Uint16Array,
): void {
  tally.fill(0);
  join(candidates, splits, blocks, (matches, block) =>
    addToTally(matches, candidates.cells, block.cells, tally),
  );
}

/** The whole boards that the dark halves make, for each split of the odd columns. */
function countDarkHalves(
  candidates: Candidates,
  splits: number,
  blocks: Block[],
  tally: Uint16Array,
): Int32Array {
  const boards = new Int32Array(splits);
  join(candidates, splits, blocks, (matches, block) =>
    lookUpInTally(matches, candidates.cells, block.cells, tally, boards),
  );
  return boards;
}

function addToTally(
  { who, fits, length }: Matches,
  cells: Int32Array,
  blockCells: Int32Array,
  tally: Uint16Array,
): void {
  for (let m = 0; m < length; m++) {
    const cell = cells[who[m]];
    let rest = fits[m];
    do {
      tally[(cell + blockCells[lowestIndex(rest)]) | 0]++;
      rest &= rest - 1;
    } while (rest !== 0);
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
    do {
      partners = (partners + tally[(cell + blockCells[lowestIndex(rest)]) | 0]) | 0;
      rest &= rest - 1;
    } while (rest !== 0);
    boards[cell] += partners;
  }
}

/** Not `mask & -mask`: negating bit 31 overflows, and the engine then compiles everything anew. */
function lowestIndex(mask: number): number {
  return 31 ^ Math.clz32(mask & ~(mask - 1));
}

/** Without a branch: only 0 has 32 leading zeros, and 32 is bit 5. */
function oneUnlessZero(mask: number): number {
  return (Math.clz32(mask) >> 5) ^ 1;
}
