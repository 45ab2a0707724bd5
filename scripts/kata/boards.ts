// `queens` is a board in the making: the column of each row's queen, from the top row down.

export interface Square {
  row: number;
  column: number;
}

/** From each row's column to LeetCode's strings. A row that has no queen yet stays empty. */
export function toBoard(queens: number[], n = queens.length): string[] {
  const lines = [...Array(n).keys()];
  return lines.map((row) => lines.map((column) => (column === queens[row] ? "Q" : ".")).join(""));
}

export function toColumns(board: string[]): number[] {
  return board.map((row) => row.indexOf("Q"));
}

export function isSameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.column === b.column;
}

export function isOnBoard({ row, column }: Square, n: number): boolean {
  return row >= 0 && row < n && column >= 0 && column < n;
}

export function attacks(a: Square, b: Square): boolean {
  const down = a.row - b.row;
  const sideways = a.column - b.column;
  return down === 0 || sideways === 0 || down === sideways || down === -sideways;
}

/** The first queen who attacks this column of the next row. */
export function attackerOf(queens: number[], column: number): Square | undefined {
  const square = { row: queens.length, column };
  const row = queens.findIndex((column, row) => attacks({ row, column }, square));
  return row === -1 ? undefined : { row, column: queens[row] };
}

export function freeColumns(queens: number[], n: number): number[] {
  return [...Array(n).keys()].filter((column) => !attackerOf(queens, column));
}

/** The true tree: every node of the row-by-row search, in the order of its visits. */
export function* trueNodes(n: number, queens: number[] = []): Generator<number[]> {
  yield queens;
  for (const column of freeColumns(queens, n)) yield* trueNodes(n, [...queens, column]);
}

/** Solutions one at a time, for the sizes that have no stored boards. */
export function* legalBoards(n: number): Generator<string[]> {
  for (const queens of trueNodes(n)) if (queens.length === n) yield toBoard(queens);
}
