// undoes: what a call marks for a queen is unmarked, or was never shared, before the next square.
import { listOf, nameSquare } from "../../kata/describe";
import { formOf } from "../../recording/board/holder";
import { showValue } from "../../recording/value";
import type { Watch } from "../../recording/watch";
import {
  followsFromAttack,
  type Leftover,
  leftoversOf,
  markedVariables,
  stepOf,
} from "../leftovers";
import { at, type Check, type Fault, type Part, showing } from "../part";
import { refusalsOf } from "../squares";

/** A grid is drawn. Anything else is short enough to quote. */
function describeChange(
  run: Watch,
  leftover: Leftover,
): Pick<Fault, "seen" | "square" | "drawing"> {
  const { name, turn, before, after } = leftover;
  const grid = run.boards.find(
    ({ holder }) => holder.name === name && formOf(holder).kind === "grid",
  );
  const [old, now] = [turn.steps[0], stepOf(leftover)].map(
    (step) => grid?.scenes[step].standing ?? [],
  );
  const stays = now.find((queen) => !old.includes(queen));
  const gone = old.find((queen) => !now.includes(queen));
  const queen = stays ?? gone;
  if (queen) {
    const state = stays ? "still has" : "has lost";
    const seen = `When the loop moves on to its next square, \`${name}\` ${state} the queen on ${nameSquare(queen)}.`;
    return { seen, ...showing({ n: run.n, board: grid! }, now, queen) };
  }
  const isNested = Array.isArray(after) && after.some(Array.isArray) && after.length >= run.n;
  if (isNested) {
    return {
      seen: `When the loop moves on to its next square, \`${name}\` is not as it was before this one.`,
    };
  }
  return {
    seen: `\`${name}\` was ${showValue(before)} before a square was tried, and is ${showValue(after)} when the loop moves on to the next.`,
  };
}

const leavesMarks: Check = (run) => {
  const leftover = leftoversOf(run).find((each) => !followsFromAttack(run, each));
  if (!leftover) return null;
  const { name, turn } = leftover;
  const changed = leftoversOf(run)
    .filter((each) => each.turn === turn)
    .map((each) => each.name);
  const restored = run.boards
    .map(({ holder }) => holder.name)
    .filter(
      (each) =>
        markedVariables(run).includes(each) &&
        !changed.includes(each) &&
        run.timeline.valueAt(turn.steps[0], each) === run.timeline.valueAt(stepOf(leftover), each),
    );
  const change = describeChange(run, leftover);
  const disagreement =
    restored.length > 0
      ? ` \`${restored[0]}\` is as it was, so the two disagree about the queens.`
      : "";
  // The call is where the turn's marks stop being needed.
  const { lastStep } = run.timeline.recording.calls[turn.children.at(-1)!];
  const question = `What is done to \`${name}\` before this call, and what after it? Do they pair up?`;
  return {
    ...change,
    seen: change.seen + disagreement,
    question,
    ...at(run, stepOf(leftover)),
    line: at(run, lastStep + 1).line,
  };
};

/** A slot that is written over needs no clearing, unless the test reads the slots further on. */
const readsStaleSlots: Check = (run) => {
  const refusals = refusalsOf(run);
  const [first] = refusals;
  if (
    !first?.leftover ||
    first.leftover.column !== first.look.column ||
    !refusals.every(({ leftover }) => leftover)
  ) {
    return null;
  }
  const { look, leftover } = first;
  const step = look.turn.steps[0];
  const seen = `None of the chosen queens attacks ${nameSquare(look)}, but it gets no queen. \`${run.board!.holder.name}\` still holds one on ${nameSquare(leftover)}, from an earlier try.`;
  const question = "Which queens should the test look at? When does one stop counting?";
  return {
    seen,
    question,
    ...at(run, step),
    line: null,
    ...showing(run, run.board!.scenes[step].standing, leftover, look),
  };
};

export const undoes: Part = {
  checks: [leavesMarks, readsStaleSlots],
  works(run) {
    const goesOn = run.turns.some(({ children, next }) => children.length > 0 && next);
    if (
      !goesOn ||
      !run.board?.queens.length ||
      leftoversOf(run).length > 0 ||
      refusalsOf(run).some(({ leftover }) => leftover)
    ) {
      return null;
    }
    const names = markedVariables(run).map((name) => `\`${name}\``);
    if (names.length === 0) return "Each call gets state of its own, so there is nothing to undo.";
    return `What a queen marks in ${listOf(names)} is cleared or written over before the next one comes.`;
  },
};
