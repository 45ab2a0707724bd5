// What each solution that a search reaches is worth, and how they add up to its answer.
import { plural } from "../kata/describe";
import type { Run } from "./record-trace";

type Board = number[];

export const mirror = (board: Board, n = board.length): Board => board.map((c) => n - 1 - c);
const turn = (board: Board): Board => mirror(board.map((_, column) => board.indexOf(column)));

/** A board's distinct images, itself included, in dictionary order. */
function familyOf(board: Board, withTurns: boolean): string[] {
  const turns = [board];
  while (withTurns && turns.length < 4) turns.push(turn(turns.at(-1)!));
  return [...new Set(turns.flatMap((each) => [each, mirror(each)]).map(String))].sort();
}

export interface Symmetry {
  /** A sentence for each solution reached. */
  reasons: string[];
  /** `17 × 2 + 6` */
  sum: string;
}

/** Null unless the images of the solutions reached, and nothing less, make the right answer. */
export function findSymmetry(run: Run, reached: Board[], isEightfold: boolean): Symmetry | null {
  const { answer, isRight } = run.recording;
  const withTurns = (isEightfold ? [true] : [false, true]).find(
    (turns) => new Set(reached.flatMap((board) => familyOf(board, turns))).size === answer,
  );
  if (!isRight || reached.length >= answer! || withTurns === undefined) return null;

  function weigh(board: Board): [worth: string, why: string] {
    const family = familyOf(board, withTurns!);
    const size = family.length;
    const met = reached.filter((other) => family.includes(String(other))).length;
    const worth = size % met === 0 ? `${size / met}` : `${size}/${met}`;
    const mirrored = `the search ${met > 1 ? "also" : "never"} reaches its mirror image`;
    if (!withTurns) return [worth, mirrored];
    const boards = `turned and mirrored it makes ${plural(size, "board")}`;
    // A count can share a family out. A list must take all of it from one member.
    const isShared = !isEightfold || run.problem === 52;
    if (isShared) return [worth, `${boards}, of which the search reaches ${met}`];
    return family[0] === String(board)
      ? [`${size}`, `${boards}, and it adds them all`]
      : ["0", `${boards}, and the first of them in dictionary order adds them all`];
  }

  const weights = reached.map(weigh);
  const worths = weights.map(([worth]) => worth);
  const terms = [...new Set(worths)].map((worth) => {
    const count = worths.filter((other) => other === worth).length;
    return worth === "1" ? `${count}` : `${count} × ${worth}`;
  });
  const reasons = weights.map(([worth, why]) => `It counts for ${worth}: ${why}.`);
  return { reasons, sum: terms.join(" + ") };
}
