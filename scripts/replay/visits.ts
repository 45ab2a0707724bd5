// The one walk over a recording. It goes by the board, so loops and recursion look alike to it.
import { isSameSquare, type Square } from "../kata/boards";
import type { Board, Queen } from "../recording/board/board";
import type { Lines } from "../recording/board/lines";
import type { Observation, Watch } from "../recording/watch";
import { testsAt } from "./readings";

/** The tests that ran while the file's own variables named one square of the next line. */
export interface Look extends Square {
  tests: Observation[];
}

/** The time that the search spends with some queens chosen, and no others. */
export interface Visit {
  queens: Queen[];
  steps: number[];
  tests: Observation[];
  looks: Look[];
  /** The queens that it places. */
  next: Queen[];
}

/** Each visit by its latest queen. The empty board's has none, and comes first. */
export function walk(run: Watch, board: Board, lines: Lines): Map<Queen | undefined, Visit> {
  const { along, across } = lines;
  const visits = new Map<Queen | undefined, Visit>();
  for (const latest of [undefined, ...board.queens]) {
    const queens = latest ? [...latest.before, latest] : [];
    const next = latest?.after ?? board.queens.filter(({ before }) => before.length === 0);
    visits.set(latest, { queens, steps: [], tests: [], looks: [], next });
  }

  /** Until the variable moves on, or a call has one of its own, it names the latest queen's square. */
  function stillNames(latest: Queen, step: number): boolean {
    if (board.cursorAt(step)[across] !== latest[across]) return false;
    const call = run.timeline.recording.calls[run.timeline.callAt(step)];
    if (!call || call.firstStep <= latest.step) return true;
    return !Number.isNaN(board.cursorAt(call.firstStep)[across]);
  }

  function squareAt(step: number, { queens }: Visit): Square | null {
    const square = board.cursorAt(step);
    const line = lines.at(queens.length);
    const latest = queens.at(-1);
    if (Number.isNaN(square[along])) square[along] = line;
    if (Number.isNaN(square[across]) || square[along] !== line) return null;
    return latest && stillNames(latest, step) ? null : square;
  }

  for (const [step, { chosen }] of board.scenes.entries()) {
    const visit = visits.get(chosen.at(-1))!;
    const tests = testsAt(run, step);
    visit.steps.push(step);
    visit.tests.push(...tests);

    const square = tests.length > 0 && squareAt(step, visit);
    if (!square) continue;
    const look = visit.looks.at(-1);
    if (look && isSameSquare(look, square)) look.tests.push(...tests);
    else visit.looks.push({ ...square, tests });
  }
  return visits;
}

export function lookAt({ looks }: Visit, square: Square): Look | undefined {
  return looks.find((look) => isSameSquare(look, square));
}

/** The same for the same queens, in whatever order. */
export function keyOf(queens: Square[]): string {
  const squares = queens.map(({ row, column }) => `${row} ${column}`);
  return squares.sort().join();
}
