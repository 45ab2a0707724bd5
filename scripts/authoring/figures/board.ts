import { range } from "lodash";
import { expectedBoards } from "../../kata/problems";
import { attacks, toColumns } from "../../kata/boards";
import { box, type Drawing, type Point, text } from "./svg";

/** A shape, because a font's ♛ looks different everywhere. It fills a square of side 1. */
const CROWN = "M.24 .82h.52v-.1h-.52zM.24 .67l-.1-.38 .21 .19 .15-.32 .15 .32 .21-.19-.1 .38z";

export interface Board {
  n: number;
  /** The side of one square. */
  side: number;
  /** The column of each row's queen; null for a row without one. */
  queens?: (number | null)[];
  shaded?: (row: number, column: number) => boolean;
  label?: (row: number, column: number) => string | number;
}

/** Each as the columns of its queens. */
export function solutionsOf(n: number): number[][] {
  return expectedBoards(n)!.map(toColumns);
}

export function isDark(row: number, column: number): boolean {
  return (row + column) % 2 === 0;
}

export function centreOf(row: number, column: number, side: number): Point {
  return [(column + 0.5) * side, (row + 0.5) * side];
}

export function drawBoard({ n, side, queens = [], shaded, label }: Board): Drawing {
  function drawSquare(row: number, column: number): Drawing {
    const corner: Point = [column * side, row * side];
    const content = queens[row] === column ? "" : (label?.(row, column) ?? "");
    return [
      isDark(row, column) ? box(corner, side, side, "dark") : "",
      shaded?.(row, column) ? box(corner, side, side, "wash") : "",
      content === "" ? "" : text(centreOf(row, column, side), content),
      queens[row] === column
        ? `<path d="${CROWN}" transform="translate(${corner}) scale(${side})" class="ink"/>`
        : "",
    ];
  }
  return [
    box([0, 0], n * side, n * side, "light"),
    range(n).map((row) => range(n).map((column) => drawSquare(row, column))),
    box([0, 0], n * side, n * side, "thin"),
  ];
}

/** Column numbers above a board, and row numbers to its left. */
export function drawAxes(n: number, side: number): Drawing {
  return range(n).map((index) => [
    text([(index + 0.5) * side, -11], index, "small muted"),
    text([-11, (index + 0.5) * side], index, "small muted"),
  ]);
}

/** A board in mid-search: the next row is shaded, and its attacked squares are crossed. */
export function drawNextRow(n: number, side: number, queens: number[]): Drawing {
  const isAttacked = (row: number, column: number): boolean =>
    queens.some((queen, queenRow) => attacks({ row: queenRow, column: queen }, { row, column }));
  return [
    drawBoard({
      n,
      side,
      queens,
      shaded: (row) => row === queens.length,
      label: (row, column) => (row === queens.length && isAttacked(row, column) ? "×" : ""),
    }),
    drawAxes(n, side),
  ];
}
