// An answer to each gap of each exercise, written from its task and unlike the rung's own lines.
// So they fail if an exercise cuts too much or too little, or if its task misleads.
const SETS = [
  "const [columns, diagonals, antiDiagonals] = [0, 1, 2].map(() => new Set<number>());",
  `const diagonal = row - column, antiDiagonal = row + column;
  if (columns.has(column)) continue;
  if (diagonals.has(diagonal) || antiDiagonals.has(antiDiagonal)) continue;`,
  "antiDiagonals.add(antiDiagonal); diagonals.add(diagonal); columns.add(column);",
  "antiDiagonals.delete(antiDiagonal); diagonals.delete(diagonal); columns.delete(column);",
];

const LISTING = [
  "const queens: number[] = [], boards: string[][] = [];",
  'const drawRow = (x: number) => "Q".padStart(x + 1, ".").padEnd(n, ".");',
  "function search(row: number) {",
  "if (queens.length === n) return void boards.push(Array.from(queens, drawRow));",
  "queens[row] = column; search(1 + row); queens.length = row;",
  "search(queens.length); return [...boards];",
];

const EACH_FREE_COLUMN = "for (let x = n - 1; x >= 0; x--) if (!isAttacked(row, x))";

const FLAGS = [
  `const diagonal = n - 1 + column - row, antiDiagonal = column + row;
  if (columns[column] + diagonals[diagonal] + antiDiagonals[antiDiagonal] > 0) continue;`,
  "columns[column]++; diagonals[diagonal]++; antiDiagonals[antiDiagonal]++;",
  "columns[column]--; diagonals[diagonal]--; antiDiagonals[antiDiagonal]--;",
];

const LOWEST_BIT = [
  `let free = allColumns & ~columns & ~diagonals & ~antiDiagonals;
  while (free) {
    const queen = free ^ (free & (free - 1));
    free -= queen;`,
];

const EACH_FREE_BIT = `for (let x = 0, bit = 1; x < n; x++, bit *= 2)
  if (((columns | diagonals | antiDiagonals) & bit) === 0)`;
const BELOW = "search(columns + bit, (diagonals + bit) * 2, (antiDiagonals + bit) >> 1)";

export const ANSWERS = {
  "01-naive-array": {
    51: [`${EACH_FREE_COLUMN} { queens[row] = x; search(row + 1); queens.length = row; }`],
    52: [
      "if (row >= n) return 1;",
      `${EACH_FREE_COLUMN} { queens[row] = x; count += search(row + 1); queens.length = row; }`,
    ],
  },
  "02-set-based": { 51: LISTING, 52: SETS },
  "03-flag-arrays": { 51: FLAGS, 52: FLAGS },
  "04-bitmask-functional": {
    51: [`${EACH_FREE_BIT} { queens.push(x); ${BELOW}; queens.length--; }`],
    52: [`${EACH_FREE_BIT} count += ${BELOW};`],
  },
  "05-bitmask": { 51: LOWEST_BIT, 52: LOWEST_BIT },
  "06-bitmask-symmetry": {
    51: [
      "if (2 * queens[0] + 1 < n) boards.push(queens.map((x) => drawRow(n - x - 1)));",
      `for (let first = 0; 2 * first < n; first++) {
        queens.push(first);
        search(2 ** first, 2 << first, (1 << first) >> 1);
        queens.pop();
      }`,
    ],
    52: [
      `for (let first = 0; 2 * first < n; first++) {
        const copies = 2 * first + 1 === n ? 1 : 2;
        total += copies * search(2 ** first, 2 << first, (1 << first) >> 1);
      }`,
    ],
  },
};
