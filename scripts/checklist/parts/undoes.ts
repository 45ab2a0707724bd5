// undoes: what a call marks for a queen is unmarked, or was never shared, before the next square.
import { difference, intersection } from "lodash";
import { listOf, nameSquare } from "../../kata/describe";
import type { Board } from "../../recording/board/board";
import { showValue } from "../../recording/value";
import type { Watch } from "../../recording/watch";
import { sharedLoopStart } from "../code";
import {
  followsFromAttack,
  type Leftover,
  leftoversOf,
  markedVariables,
  stepOf,
} from "../leftovers";
import { levelParameterOf } from "../levels";
import { at, type Check, type Fault, type Part, showing } from "../part";
import { refusalsOf } from "../squares";

type Change = Pick<Fault, "seen" | "square" | "drawing">;

const MOVING_ON = "When the loop moves on to its next square";
const NOTHING_TO_UNDO = "Each call gets state of its own, so there is nothing to undo.";

function drawChange(run: Watch, leftover: Leftover): Change | null {
  const { name, turn } = leftover;
  const board = run.boardIn(name);
  if (board?.kind !== "grid") return null;

  const old = board.scenes[turn.steps[0]].standing;
  const now = board.scenes[stepOf(leftover)].standing;
  const [stays] = difference(now, old);
  const [gone] = difference(old, now);
  const queen = stays ?? gone;
  if (!queen) return null;
  return {
    seen: `${MOVING_ON}, \`${name}\` ${stays ? "still has" : "has lost"} the queen on ${nameSquare(queen)}.`,
    ...showing({ n: run.n, board }, now, queen),
  };
}

function quoteChange({ n }: Watch, { name, before, after }: Leftover): Change {
  const isTooLong = Array.isArray(after) && after.some(Array.isArray) && after.length >= n;
  if (isTooLong) return { seen: `${MOVING_ON}, \`${name}\` is not as it was before this one.` };
  return {
    seen: `\`${name}\` was ${showValue(before)} before a square was tried, and is ${showValue(after)} when the loop moves on to the next.`,
  };
}

/** Another variable that holds the queens, and that the same turn has put back. */
function findRestored(run: Watch, leftover: Leftover): string | undefined {
  const { timeline } = run;
  const isAsItWas = (name: string): boolean =>
    timeline.valueAt(leftover.turn.steps[0], name) === timeline.valueAt(stepOf(leftover), name);
  const holders = run.boardIn(leftover.name) ? run.boards.map(({ holder }) => holder.name) : [];
  return intersection(holders, markedVariables(run)).find(isAsItWas);
}

/** The call, after which a turn's marks are not needed. In a turn with none, the line that marks. */
function blame({ timeline }: Watch, { name, turn }: Leftover): Pick<Fault, "line" | "question"> {
  const call = turn.children.at(-1);
  if (call !== undefined) {
    return {
      line: timeline.siteAt(timeline.recording.calls[call].lastStep + 1).line,
      question: `What is done to \`${name}\` before this call, and what after it? Do they pair up?`,
    };
  }
  const step = turn.steps.findLast((each) => timeline.changedBy(each).includes(name));
  return {
    line: step === undefined ? null : timeline.siteAt(step).line,
    question: `The search did not go on from that square. What should such a turn do to \`${name}\`?`,
  };
}

/** After a `row++` in the call, a right undo clears another row than was marked. */
function changesRow(run: Watch, { turn }: Leftover): boolean {
  const name = levelParameterOf(run);
  if (name === null) return false;
  const { timeline } = run;
  return timeline.valueAt(turn.steps[0], name) !== timeline.valueAt(turn.next!.steps[0], name);
}

const leavesMarks: Check = (run) => {
  const leftover = leftoversOf(run).find((each) => !followsFromAttack(run, each));
  if (!leftover || changesRow(run, leftover)) return null;

  const change = drawChange(run, leftover) ?? quoteChange(run, leftover);
  const restored = findRestored(run, leftover);
  const disagreement = restored
    ? ` \`${restored}\` is as it was, so the two disagree about the queens.`
    : "";
  return {
    ...change,
    seen: change.seen + disagreement,
    ...at(run, stepOf(leftover)),
    ...blame(run, leftover),
  };
};

/** A slot that is written over needs no clearing, unless the test reads the slots further on. */
const readsStaleSlots: Check = (run) => {
  const refusals = refusalsOf(run);
  if (refusals.length === 0 || !refusals.every(({ leftover }) => leftover)) return null;
  const [{ look, leftover }] = refusals;
  if (leftover?.column !== look.column) return null;

  const [step] = look.turn.steps;
  const { holder, scenes } = run.board!;
  return {
    seen: `None of the chosen queens attacks ${nameSquare(look)}, but it gets no queen. \`${holder.name}\` still holds one on ${nameSquare(leftover)}, from an earlier try.`,
    question: "Which queens should the test look at? When does one stop counting?",
    ...at(run, step),
    line: null,
    ...showing(run, scenes[step].standing, leftover, look),
  };
};

/** Is a queen ever placed beside a leftover, which no writing over has removed? */
function hasCrowdedRow({ queens, scenes }: Board): boolean {
  return queens.some((queen) => {
    const { standing, chosen } = scenes[queen.step + 1];
    return difference(standing, chosen).some(({ row }) => row === queen.row);
  });
}

/** A call may mark a queen as it begins, outside the loop, in a variable that all calls see. */
function sharesBoard({ timeline, board }: Watch): boolean {
  const { name } = board!.holder;
  const changesItInPlace = (step: number): boolean =>
    timeline.callAt(step) === timeline.callAt(step + 1) &&
    timeline.valueAt(step, name) !== undefined &&
    timeline.changedBy(step).includes(name);
  return board!.queens.some(({ step }) => changesItInPlace(step));
}

export const undoes: Part = {
  checks: [leavesMarks, readsStaleSlots],
  works(run) {
    const goesOn = run.turns.some(({ children, next }) => children.length > 0 && next);
    const isClean =
      leftoversOf(run).length === 0 && !refusalsOf(run).some(({ leftover }) => leftover);
    if (!goesOn || !isClean || !run.board?.queens.length) return null;
    if (hasCrowdedRow(run.board) || sharedLoopStart(run.tree)) return null;
    const names = markedVariables(run).map((name) => `\`${name}\``);
    if (names.length === 0) return sharesBoard(run) ? null : NOTHING_TO_UNDO;
    return `What a queen marks in ${listOf(names)} is cleared or written over before the next one comes.`;
  },
};
