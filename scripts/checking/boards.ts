import type { Square } from "./faults";

/** From each row's column to LeetCode's strings. */
export function toBoard(columns: number[]): string[] {
  return columns.map((column) => "Q".padStart(column + 1, ".").padEnd(columns.length, "."));
}

export function toColumns(board: string[]): number[] {
  return board.map((row) => row.indexOf("Q"));
}

export function findQueens(board: string[]): Square[] {
  const queens: Square[] = [];
  board.forEach((squares, row) => {
    for (let column = 0; column < squares.length; column++) {
      if (squares[column] === "Q") queens.push({ row, column });
    }
  });
  return queens;
}

export function attacks(a: Square, b: Square): boolean {
  const down = a.row - b.row;
  const sideways = a.column - b.column;
  return down === 0 || sideways === 0 || down === sideways || down === -sideways;
}

export function findAttack(queens: Square[]): [Square, Square] | null {
  for (let second = 1; second < queens.length; second++) {
    for (let first = 0; first < second; first++) {
      if (attacks(queens[first], queens[second])) return [queens[first], queens[second]];
    }
  }
  return null;
}

/** Solutions one at a time, to name a missing one at a size that has no stored boards. */
export function* legalBoards(n: number, queens: Square[] = []): Generator<string[]> {
  if (queens.length === n) yield toBoard(queens.map(({ column }) => column));
  for (let column = 0; column < n; column++) {
    const next = { row: queens.length, column };
    if (!queens.some((queen) => attacks(queen, next))) yield* legalBoards(n, [...queens, next]);
  }
}
