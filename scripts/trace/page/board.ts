import { attacks } from "../../checking/boards";
import { byId, element, gridLine, range } from "./dom";
import type { Moment } from "./timeline";

/** The row of a queen that attacks this square from above, or -1. */
export function attackerOf(queens: number[], row: number, column: number): number {
  return queens.findIndex(
    (queenColumn, queenRow) =>
      queenRow < row && attacks({ row: queenRow, column: queenColumn }, { row, column }),
  );
}

/** The mask of columns that a symmetry rung lets this row use; -1 allows all. */
export function allowedIn(
  row: number,
  { call, variables: { allowed, allowedInRow } }: Moment,
): number {
  if (!call || row < call.queens.length) return -1;
  if (allowedInRow && typeof allowedInRow === "object") return allowedInRow.items[row] ?? 0;
  return typeof allowed === "number" && row === call.queens.length ? allowed : -1;
}

export function drawBoard(n: number, moment: Moment): void {
  const queens = moment.call?.queens ?? [];
  const currentRow = moment.call ? queens.length : -1;

  function square(row: number, column: number): HTMLElement {
    const hasQueen = queens[row] === column;
    const attacked = row >= queens.length && attackerOf(queens, row, column) !== -1;
    const cell = element("span", "square", hasQueen ? "♛" : attacked ? "×" : "");
    cell.classList.toggle("dark", (row + column) % 2 === 0);
    cell.classList.toggle("queen", hasQueen);
    cell.classList.toggle("excluded", !attacked && (allowedIn(row, moment) & (1 << column)) === 0);
    cell.classList.toggle("candidate", row === currentRow && column === moment.candidate);
    return cell;
  }

  const heading = gridLine(
    "column",
    range(n).map((column) => element("span", "", String(column))),
    "heading",
  );
  const rows = range(n).map((row) => {
    const squares = range(n).map((column) => square(row, column));
    return row === currentRow
      ? gridLine(`▸ row ${row}`, squares, "current")
      : gridLine(`row ${row}`, squares);
  });
  byId("board").replaceChildren(heading, ...rows);
  byId("board").ariaLabel =
    queens.length > 0 ? `Queens in columns ${queens.join(", ")}` : "Empty board";
}
