// Most searches give each queen a line of her own: row by row or column by column, from one edge.
import type { Square } from "../../kata/boards";
import type { Queen } from "./board";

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

  /** `row 2` */
  name(level: number): string {
    return `${this.along} ${this.at(level)}`;
  }

  squares(level: number): Square[] {
    const positions = [...Array(this.n).keys()];
    const line = this.at(level);
    return positions.map((position) =>
      this.along === "row" ? { row: line, column: position } : { row: position, column: line },
    );
  }
}

/** Null unless each of the queens is on the line after that of the queen before her. */
export function findLines(queens: Queen[], n: number): Lines | null {
  const ways = (["row", "column"] as const).flatMap((along) =>
    [false, true].map((isBackwards) => new Lines(n, along, isBackwards)),
  );
  return ways.find((lines) => queens.every((queen) => lines.fit(queen))) ?? null;
}
