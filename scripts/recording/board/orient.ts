// Which way up a board is drawn. Only the boards that the file itself makes can tell.
import { isSameSquare, type Square } from "../../kata/boards";
import type { Timeline } from "../recording";
import type { Value } from "../value";
import { Board } from "./board";
import { AS_READ, formOf, type Holder, type Turn, turned } from "./holder";

/** All eight, those that change least first. */
const TURNS: Turn[] = [false, true].flatMap((row) =>
  [false, true].flatMap((column) =>
    [false, true].map((isTransposed) => ({ isTransposed, isReversed: { row, column } })),
  ),
);

/** The queens of the first board in a list of boards, as problem 51 returns one. */
function firstBoardIn(value: Value, n: number): Square[] | null {
  const board = Array.isArray(value) ? value[0] : null;
  if (!Array.isArray(board) || board.length !== n) return null;
  const isRow = (row: Value): row is string =>
    typeof row === "string" && row.length === n && row.replaceAll(".", "") === "Q";
  return board.every(isRow) ? board.map((text, row) => ({ row, column: text.indexOf("Q") })) : null;
}

/** The turn that makes the first board that the run stores out of one that the variable has held. */
function findTurn(holder: Holder, timeline: Timeline): Turn | undefined {
  const { n, values } = timeline.recording;
  const stored = values.map((value) => firstBoardIn(value, n)).find(Boolean);
  if (!stored) return undefined;

  const isStored = (square: Square): boolean => stored.some((each) => isSameSquare(each, square));
  const lastQueens = new Board(timeline, holder).queens.filter(
    ({ before }) => before.length === n - 1,
  );
  const turns = lastQueens.flatMap((last) =>
    TURNS.filter((turn) =>
      [...last.before, last].every((queen) => isStored(turned(queen, turn, n))),
    ),
  );
  return turns[0];
}

/** The first run that tells is believed. Failing that, a grid has its rows first, as LeetCode's has. */
export function orient(holder: Holder, runs: Timeline[]): Holder {
  for (const run of runs) {
    const turn = findTurn(holder, run);
    if (turn) return { ...holder, turn };
  }
  return { ...holder, turn: formOf(holder).kind === "grid" ? AS_READ : null };
}
