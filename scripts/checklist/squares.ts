// What became of the squares of each line: looked at or not, given a queen or not.
import { groupBy } from "lodash";
import ts from "typescript";
import { isOnBoard, isSameSquare, type Square } from "../kata/boards";
import { arePeaceful, attackerAmong, type Queen } from "../recording/board/board";
import type { Look } from "../recording/board/looks";
import type { Turn } from "../recording/turns";
import type { Watch } from "../recording/watch";
import { memoizeWeakly } from "../source/syntax";
import { isExit } from "./code";
import { cleanUntil } from "./leftovers";
import { areInLine, firstMisstep, linesOf } from "./levels";

/** One call's work on its line, under queens that obey the rules. */
export interface Sweep {
  call: number;
  queens: Queen[];
  looks: Look[];
  /** The free squares of its line that get no queen. */
  unused: Square[];
  /** Its last turn, and the step by which that leaves the loop early, if it does. */
  last: Turn;
  exit: number | null;
}

export function exitOf(run: Watch, { steps }: Turn): number | null {
  const step = steps.at(-1)!;
  return isExit(run.statementAt(step)) ? step : null;
}

/** Only calls that came to their end. */
export const sweepsOf = memoizeWeakly((run: Watch): Sweep[] => {
  const { board, timeline, n } = run;
  const lines = linesOf(run);
  if (!board || !lines || firstMisstep(run)) return [];
  const deepest = Math.max(...board.queens.map(({ before }) => before.length));

  return Object.values(groupBy(run.looks, ({ turn }) => turn.call)).flatMap((looks) => {
    const { turn: last } = looks.at(-1)!;
    const queens = board.chosenFor(last.call);
    const level = queens.length;
    // Some searches count the last line's squares without putting a queen there.
    const isOnlyCounted = level === n - 1 && deepest === n - 2;
    const isSound = level < n && areInLine(run, queens) && arePeaceful(queens, n);
    if (!isSound || isOnlyCounted || !timeline.hasEnded(last.call)) return [];

    const placed = looks.flatMap(({ queen }) => queen ?? []);
    const isUnused = (square: Square): boolean =>
      !attackerAmong(queens, square) && !placed.some((queen) => isSameSquare(queen, square));
    const exit = ts.isFunctionLike(last.loop) ? null : exitOf(run, last);
    return {
      call: last.call,
      queens,
      looks,
      unused: lines.squares(level).filter(isUnused),
      last,
      exit,
    };
  });
});

/** Does the search start on half of the first line, as one does that mirrors its boards? */
export function mayMirror(run: Watch): boolean {
  const lines = linesOf(run);
  const first = run.board?.queens.filter(({ before }) => before.length === 0) ?? [];
  const isHalf = [Math.floor(run.n / 2), Math.ceil(run.n / 2)].includes(first.length);
  const reachesFarSide = run.board?.queens.some(
    (queen) => lines && queen[lines.across] === run.n - 1,
  );
  return (
    isHalf &&
    first.every((queen, i) => lines && queen[lines.across] === i) &&
    reachesFarSide === true
  );
}

export interface Refusal {
  look: Look;
  queens: Queen[];
  /** A queen who is no longer chosen, is still held, and attacks the square. */
  leftover?: Square;
}

/** The free squares that were looked at and got no queen, while the state was still clean. */
export const refusalsOf = memoizeWeakly((run: Watch): Refusal[] => {
  const sweeps = sweepsOf(run).filter(({ queens }) => queens.length > 0 || !mayMirror(run));
  const refusals = sweeps.flatMap(({ looks, queens, unused }) => {
    const refused = looks.filter(
      (look) => isOnBoard(look, run.n) && unused.some((it) => isSameSquare(it, look)),
    );
    return refused.map((look) => {
      const { standing } = run.board!.scenes[look.turn.steps[0]];
      return { look, queens, leftover: attackerAmong(standing, look) };
    });
  });
  const clean = refusals.filter(({ look }) => look.turn.steps[0] < cleanUntil(run));
  return clean.sort((a, b) => a.look.turn.steps[0] - b.look.turn.steps[0]);
});
