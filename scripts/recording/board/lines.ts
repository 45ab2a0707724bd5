// Most searches give each queen a line of her own: row by row or column by column, from one edge.
import type { Square } from "../../kata/boards";
import type { Board, Queen } from "./board";

export class Lines {
  /** What is the same for all the squares of a line, and what differs. */
  readonly along: keyof Square;
  readonly across: keyof Square;

  constructor(
    readonly n: number,
    along: keyof Square,
    private readonly isBackwards: boolean,
  ) {
    this.along = along;
    this.across = along === "row" ? "column" : "row";
  }

  /** The line of the queen who has `level` queens before her. */
  at(level: number): number {
    return this.isBackwards ? this.n - 1 - level : level;
  }

  fit(queen: Queen): boolean {
    return queen[this.along] === this.at(queen.before.length);
  }

  squares(level: number): Square[] {
    const positions = [...Array(this.n).keys()];
    const line = this.at(level);
    return positions.map((position) =>
      this.along === "row" ? { row: line, column: position } : { row: position, column: line },
    );
  }
}

/** The way that a search goes, by its first queens. Its later ones may stray from it. */
export function findLines(board: Board): Lines {
  const { n } = board;
  const [first, second] = board.openingQueens();
  if (!first) return new Lines(n, "row", false);

  // Rivals for one line differ across it, and a queen's successor is one step along.
  const next = first.after[0] ?? first;
  const fits = (axis: keyof Square): boolean =>
    second ? second[axis] === first[axis] : Math.abs(next[axis] - first[axis]) === 1;
  const along = fits("column") && !fits("row") ? "column" : "row";
  return new Lines(n, along, first[along] === n - 1);
}
