// The board. It shares its grid with the masks under it, so that each bit stands under its column.
import { attacks, isOnBoard, isSameSquare, type Square } from "../../kata/boards";
import { type Axes, nameLine, nameSquare, ROWS_AND_COLUMNS } from "../../kata/describe";
import { attackerAmong } from "../../recording/board/board";
import { hasBit, reservedSquares } from "../captions";
import type { Frame, Story } from "../story";
import { byId, element } from "./dom";

/** A square shows the first of these that applies. */
const SIGNS = [
  ["queen", "♛"],
  ["leftover", "♕"],
  ["tried", "↩"],
  ["attacked", "×"],
] as const;

const range = (length: number): number[] => [...Array(length).keys()];

export function gridLine(
  label: string,
  n: number,
  cell: (column: number) => HTMLElement,
): HTMLElement {
  return element("div", "line", element("span", "label", label), ...range(n).map(cell));
}

function withoutTicks(text: string): string {
  return text.replaceAll("`", "");
}

function listSquares(squares: Square[], axes: Axes): string {
  return withoutTicks(squares.map((square) => nameSquare(square, axes)).join("; "));
}

function describeQueens(chosen: Square[], leftovers: Square[], axes: Axes): string {
  const isFromTop = axes === ROWS_AND_COLUMNS && chosen.every(({ row }, index) => row === index);
  const sentences = [
    chosen.length > 0 &&
      (isFromTop
        ? `Queens in columns ${chosen.map(({ column }) => column).join(", ")}`
        : `Queens on ${listSquares(chosen, axes)}`),
    leftovers.length > 0 && `Leftovers on ${listSquares(leftovers, axes)}`,
  ];
  return sentences.filter(Boolean).join(". ") || "Empty board";
}

export function drawBoard(story: Story, frame: Frame): void {
  const { n, lines, axes } = story;
  const { kind, allowed, square } = frame;
  const { chosen, standing } = story.sceneAt(frame.step);
  const leftovers = standing.filter((queen) => !chosen.includes(queen));
  const tried = story.triedAt(frame);
  const reserved = allowed.length > 1 ? reservedSquares(allowed) : [];
  const others = [...chosen, ...leftovers].filter(
    (queen) => square && !isSameSquare(queen, square),
  );
  const attacker = square && kind !== "take-back" ? attackerAmong(others, square) : undefined;

  function cell(row: number, column: number): HTMLElement {
    const here = { row, column };
    const isHere = (other?: Square): boolean => other !== undefined && isSameSquare(other, here);
    const isFilled = lines && chosen.some((queen) => queen[lines.along] === here[lines.along]);
    const earlier = chosen.filter((queen) => !isFilled || queen.row < row);
    const isAttacked = earlier.some((queen) => isOnBoard(queen, n) && attacks(queen, here));
    const looks = {
      queen: chosen.some(isHere),
      leftover: leftovers.some(isHere),
      tried: tried.some(isHere),
      attacked: isAttacked && !isFilled && !standing.some(isHere),
      excluded: !isAttacked && row < allowed.length && !hasBit(allowed[row], column),
      reserved: reserved.some(isHere),
      ringed: isHere(square),
      attacker: isHere(attacker),
      stuck: kind === "dead-end" && lines!.squares(chosen.length).some(isHere),
      dark: (row + column) % 2 === 1,
    };
    const classes = Object.entries(looks).flatMap(([name, applies]) => (applies ? name : []));
    const sign = SIGNS.find(([look]) => looks[look])?.[1] ?? "";
    return element("span", `square ${classes.join(" ")}`, sign);
  }

  byId("board").replaceChildren(
    gridLine(withoutTicks(axes.column), n, (column) =>
      element("span", "", `${column + axes.origin.column}`),
    ),
    ...range(n).map((row) =>
      gridLine(withoutTicks(nameLine("row", row, axes)), n, (column) => cell(row, column)),
    ),
  );
  byId("board").ariaLabel = describeQueens(chosen, leftovers, axes);
  const strays = standing.filter((queen) => !isOnBoard(queen, n));
  byId("strays").textContent =
    strays.length > 0 ? `Off the board: ${listSquares(strays, axes)}.` : "";
}

export function smallBoard(queens: Square[], n: number): HTMLElement {
  const cells = range(n).flatMap((row) =>
    range(n).map((column) => {
      const hasQueen = queens.some((queen) => isSameSquare(queen, { row, column }));
      return element("i", hasQueen ? "on" : "");
    }),
  );
  return element("button", "", ...cells);
}
