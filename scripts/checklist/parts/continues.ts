// continues: the search goes on after the first solution.
import ts from "typescript";
import type { Turn } from "../../recording/turns";
import type { Watch } from "../../recording/watch";
import { lineOf } from "../../source/syntax";
import { entryOf, returnedBy, sharedLoopStart } from "../code";
import { leftoversOf } from "../leftovers";
import { at, type Check, type Part, showing } from "../part";
import { exitOf } from "../squares";
import { type Taking, takingsOf } from "../takings";

const QUESTION = "All the solutions are wanted. What should happen once one has been found?";

/** To take a board one row early is a fault of `stops`, and hides nothing here. */
function boardsTaken(run: Watch): Taking[] {
  return takingsOf(run).filter(({ queens }) => !run.board || queens.length >= run.n - 1);
}

interface Exit {
  turn: Turn;
  step: number;
}

/** The turns that leave their loop, each with the step that does. */
function exitsOf(run: Watch): Exit[] {
  const lastTurns = run.turns.filter(({ next, call }) => !next && run.timeline.hasEnded(call));
  return lastTurns.flatMap((turn) => {
    const step = exitOf(run, turn);
    return step === null ? [] : { turn, step };
  });
}

function exitsAfterCalls(run: Watch): Exit[] {
  return exitsOf(run).filter(({ turn }) => turn.children.length > 0);
}

const leavesOnSuccess: Check = (run) => {
  const [first, ...others] = boardsTaken(run);
  if (!first) return null;
  const all = exitsOf(run);
  // A loop may also notice in its next turn that a board has been taken.
  const beginWithIt = others.length === 0 && all.every(({ step }) => step > first.step);
  const isAbove = ({ turn, step }: Exit): boolean =>
    first.step < step && (beginWithIt ? turn.call < first.call : turn.steps[0] < first.step);
  const exits = all.filter(isAbove);
  // To leave the last row's loop alone loses nothing, since that row has one free square at most.
  if (exits.length < 2) return null;
  return {
    seen: "Once this board is taken, the calls above it leave their loops on this line, and try no more squares.",
    question: QUESTION,
    approach: "first-only",
    ...at(run, exits.at(-1)!.step),
    ...(run.board && showing(run, first.queens)),
  };
};

const leavesAfterFirstCall: Check = (run) => {
  const exits = exitsAfterCalls(run);
  if (exits.length < 2) return null;

  // Behind an `if`, the exit may leave some ways back open.
  const { turn, step } = exits.at(-1)!;
  const callEnd = run.timeline.recording.calls[turn.children.at(-1)!].lastStep;
  const afterCall = turn.steps.filter((each) => each > callEnd);
  const isChoice = afterCall.some((each) => ts.isIfStatement(run.statementAt(each)!));
  return {
    seen: "This line leaves the loop as soon as a call is back, though that has found nothing. No other square of that row gets its turn.",
    question: "When one square has been explored, what should happen to the rest of its row?",
    approach: isChoice ? undefined : "greedy",
    ...at(run, step),
  };
};

/** A flag can end the search with no `return` in the loop. */
const fallsSilent: Check = (run) => {
  const [first, ...others] = boardsTaken(run);
  const { timeline, turns, looks, board, n } = run;
  const isOnePass = timeline.roots.length <= 1 && !timeline.recording.stop;
  if (!board || !first || others.length > 0 || !isOnePass || sharedLoopStart(run.tree)) return null;
  // Queens that are left over can block every square just as well.
  if (leftoversOf(run).length > 0) return null;
  const isLaterCallAtWork = turns.some(({ call }) => call > first.call);
  const hasLaterCall = timeline.recording.calls.length > first.call + 1;
  const firstLine = looks.filter(({ turn }) => turn.call === 0);
  const isCounted = board.holder.column?.isBit === false;
  const isCutShort = isCounted && firstLine.length > 0 && firstLine.length < Math.floor(n / 2);
  if (isLaterCallAtWork || !(hasLaterCall || isCutShort)) return null;
  return {
    seen: "After this board is taken, no new call looks at any square.",
    question: QUESTION,
    approach: "first-only",
    ...at(run, first.step),
    line: null,
    ...showing(run, first.queens),
  };
};

const returnsOneBoard: Check = (run) => {
  const entry = entryOf(run);
  if (!entry || run.problem.id !== 51 || run.search) return null;
  const returned = returnedBy(entry);
  const lists = returned.filter((each) => each !== undefined && ts.isArrayLiteralExpression(each));
  const items = lists.flatMap(({ elements }) => elements);
  const isBoard = (item: ts.Node): boolean =>
    !ts.isSpreadElement(item) && !ts.isArrayLiteralExpression(item);
  if (lists.length < returned.length || items.length !== 1 || !isBoard(items[0])) return null;
  return {
    seen: "The function returns a list of one board at most.",
    question: QUESTION,
    approach: "first-only",
    line: lineOf(items[0]),
  };
};

export const continues: Part = {
  checks: [leavesOnSuccess, leavesAfterFirstCall, fallsSilent, returnsOneBoard],
  works(run) {
    const starts = new Set(boardsTaken(run).map(({ queens }) => queens[0]));
    const goesOn =
      starts.size > 1 && exitsAfterCalls(run).length === 0 && run.timeline.roots.length === 1;
    return goesOn && "After it has taken one board, it goes on and takes others.";
  },
};
