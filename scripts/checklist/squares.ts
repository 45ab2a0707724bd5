// What became of the squares of each line: looked at or not, given a queen or not.
import { groupBy, maxBy, sortBy } from "lodash";
import ts from "typescript";
import { isSameSquare, type Square } from "../kata/boards";
import { arePeaceful, attackerAmong, type Queen } from "../recording/board/board";
import type { Look } from "../recording/board/looks";
import type { Repeater, Turn } from "../recording/turns";
import type { Watch } from "../recording/watch";
import { isFunction, memoizeWeakly, operatorOf } from "../source/syntax";
import { cleanUntil } from "./leftovers";
import { areInLine, firstMisstep, linesOf } from "./levels";
import { takingsOf } from "./takings";

/** One call's work on its line, under queens that obey the rules. */
export interface Sweep {
  queens: Queen[];
  looks: Look[];
  /** The free squares that get no queen: those that are looked at, and those that are not. */
  refused: Look[];
  unseen: Square[];
  /** A loop over a mask or a list meets only the squares that a test has let through. */
  isFiltered: boolean;
  last: Turn;
  /** The step by which its last turn leaves the loop early, if it does. */
  exit: number | null;
}

export interface Refusal {
  look: Look;
  queens: Queen[];
  /** A queen who is no longer chosen, but is still held, and attacks the square. */
  leftover?: Queen;
}

/** The step of the `return` or the `break` with which a turn ends. A callback's ends no loop. */
export function exitOf(run: Watch, { steps, loop }: Turn): number | null {
  const step = steps.at(-1)!;
  const statement = run.statementAt(step);
  if (!statement || isFunction(loop)) return null;
  return ts.isReturnStatement(statement) || ts.isBreakStatement(statement) ? step : null;
}

/** Does the loop count through the line, by a number or by a bit that moves along? */
function counts(loop: Repeater, isBit: boolean): boolean {
  if (!isBit) return ts.isForStatement(loop) || ts.isWhileStatement(loop);
  const step = ts.isForStatement(loop) && loop.incrementor ? operatorOf(loop.incrementor) : "";
  return ["++", "--", "<<="].includes(step);
}

/** A loop over a list that has no test of its own is given what some other test has let through. */
const takesEverySquare = memoizeWeakly(({ looks }: Watch): boolean =>
  looks.every(({ queen }) => queen),
);

function isFed(run: Watch, loop: Repeater): boolean {
  const { isBit } = run.board!.holder.column!;
  return !counts(loop, isBit) && (isBit || takesEverySquare(run));
}

/** Only calls that came to their end, in the order in which they did. */
export const sweepsOf = memoizeWeakly((run: Watch): Sweep[] => {
  const { board, timeline, n } = run;
  const lines = linesOf(run);
  // A search in several passes has a plan of its own for which squares each is to try.
  const passes = timeline.roots.filter((root) => board?.chosenFor(root).length === 0);
  if (!board || !lines || firstMisstep(run) || passes.length > 1) return [];
  // Some searches count the last line's squares without putting a queen there.
  const mostQueens = maxBy(board.queens, "before.length")!.before.length + 1;
  const levels = mostQueens === n - 1 ? n - 1 : n;

  const sweeps = Object.values(groupBy(run.looks, "turn.call")).flatMap((looks) => {
    const { turn: last } = looks.at(-1)!;
    const queens = board.chosenFor(last.call);
    const isSound = queens.length < levels && areInLine(run, queens) && arePeaceful(queens, n);
    if (!isSound || !timeline.hasEnded(last.call)) return [];

    const free = lines.squares(queens.length).filter((square) => !attackerAmong(queens, square));
    const looksAt = (square: Square): Look[] => looks.filter((look) => isSameSquare(look, square));
    const isTakenUp = ({ queen, turn }: Look): boolean =>
      queen !== undefined || turn.children.length > 0;
    const unused = free.filter((square) => !looksAt(square).some(isTakenUp));
    return {
      queens,
      looks,
      refused: unused.flatMap(looksAt),
      unseen: unused.filter((square) => looksAt(square).length === 0),
      isFiltered: queens.length > 0 && isFed(run, last.loop),
      last,
      exit: exitOf(run, last),
    };
  });
  return sortBy(sweeps, ({ last }) => last.steps.at(-1));
});

/** Does the search start on half of the first line, as one does that mirrors its boards? */
export const mayMirror = memoizeWeakly((run: Watch): boolean => {
  const { board, n } = run;
  const lines = linesOf(run);
  if (!board || !lines) return false;
  const first = board.queens.filter(({ before }) => before.length === 0);
  const isHalf = [Math.floor(n / 2), Math.ceil(n / 2)].includes(first.length);
  const reachesFarSide = board.queens.some((queen) => queen[lines.across] === n - 1);
  return isHalf && reachesFarSide && first.every((queen, index) => queen[lines.across] === index);
});

/** The free squares that were looked at and got no queen, while the state was still clean. */
export const refusalsOf = memoizeWeakly((run: Watch): Refusal[] => {
  const sweeps = sweepsOf(run).filter(({ queens }) => queens.length > 0 || !mayMirror(run));
  const refusals = sweeps.flatMap(({ refused, queens }) =>
    refused.map((look) => {
      const { standing } = run.board!.scenes[look.turn.steps[0]];
      // The last queen of the same line is about to be written over, and no test minds her.
      const { along } = linesOf(run)!;
      const others = standing.filter((queen) => queen[along] !== look[along]);
      return { look, queens, leftover: attackerAmong(others, look) };
    }),
  );
  // A loop that is left once a board has been taken has not judged its square.
  const firstTaken = takingsOf(run)[0]?.step ?? Infinity;
  const isJudged = ({ turn }: Look): boolean => (exitOf(run, turn) ?? 0) <= firstTaken;
  const clean = refusals.filter(
    ({ look }) => isJudged(look) && look.turn.steps[0] < cleanUntil(run),
  );
  return sortBy(clean, ({ look }) => look.turn.steps[0]);
});
