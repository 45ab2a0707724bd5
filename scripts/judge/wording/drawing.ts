// The board of a finding's step, as text.
import { compact, range } from "lodash";
import { isOnBoard, isSameSquare, type Square } from "../../kata/boards";
import { drawBoard } from "../../kata/describe";
import { axesOf, describeHolder, type Holder } from "../../recording/board/holder";
import type { Finding } from "../../replay/finding";

/** Null where there is nothing on the board. */
export function drawFinding(
  holder: Holder,
  { n, queens, leftovers, squares, kind }: Finding,
): string | null {
  if (queens.length + squares.length === 0) return null;
  function signOf(square: Square): string {
    const isHere = (queen: Square): boolean => isSameSquare(queen, square);
    if (queens.some(isHere)) return "Q";
    return leftovers.some(isHere) ? "q" : ".";
  }
  const drawRow = (row: number): string =>
    range(n)
      .map((column) => signOf({ row, column }))
      .join("");
  const rows = range(n).map(drawRow);

  const marked = squares.filter((square) => isOnBoard(square, n));
  const isAttack = kind === "attacked" || kind === "stale-mark";
  const drawing = drawBoard(rows, isAttack ? marked : marked.slice(-1), axesOf(holder));
  const isPlain = holder.turn !== null && holder.origin.row + holder.origin.column === 0;
  const hasLeftover = rows.some((row) => row.includes("q"));
  const legend = [
    !isPlain && describeHolder(holder),
    hasLeftover && `A q is left over in \`${holder.name}\`.`,
  ];
  return `${drawing}\n${compact(legend).join(" ")}`.trimEnd();
}
