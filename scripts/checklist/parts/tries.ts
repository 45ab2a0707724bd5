// tries: each level looks at every square of its own row (or column), and at no others.
import { partition } from "lodash";
import ts from "typescript";
import { isOnBoard, isSameSquare } from "../../kata/boards";
import { nameSquare } from "../../kata/describe";
import type { Queen } from "../../recording/board/board";
import { searchLoopsIn } from "../../recording/turns";
import type { Watch } from "../../recording/watch";
import { descendants, isAssignment, isFunction, isLoop, lineOf } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import {
  codeInUse,
  isInBaseCase,
  nameOf,
  recursiveCalls,
  sharedLoopStart,
  usesChance,
} from "../code";
import { lostFrom, wholeUntil } from "../leftovers";
import { firstMisstep, linesOf } from "../levels";
import { at, causedBy, type Check, type Part, showing } from "../part";
import { mayMirror, type Sweep, sweepsOf } from "../squares";
import { takingsOf } from "../takings";

const repeatsBoards: Check = (run) => {
  if (!run.board || run.turns.length === 0 || firstMisstep(run)) return null;
  const firstWays = new Map<string, Queen[]>();
  const until = wholeUntil(run);
  for (const queen of run.board.queens.filter(({ step }) => step < until)) {
    const way = [...queen.before, queen];
    const key = way.map(nameSquare).sort().join();
    const earlier = firstWays.get(key) ?? way;
    firstWays.set(key, earlier);
    if (isSameSquare(earlier[0], way[0])) continue;
    return {
      seen: `These ${way.length} queens are placed twice: once starting from ${nameSquare(earlier[0])}, and again from ${nameSquare(way[0])}.`,
      question:
        "Every solution has one queen in each row. Which squares, then, does one level need to try?",
      approach: "any-square",
      ...at(run, queen.step),
      ...showing(run, way),
    };
  }
  return null;
};

const passesTheEdge: Check = (run) => {
  const { n } = run;
  const lines = linesOf(run);
  if (!lines || firstMisstep(run)) return null;
  const onLines = run.looks.filter((look) => look[lines.along] >= 0 && look[lines.along] < n);
  const look = onLines.find((each) => !isOnBoard(each, n));
  if (!look) return null;
  return {
    seen: `The loop ${look.queen ? "puts a queen on" : "looks at"} ${nameSquare(look)}, but ${lines.across}s go from 0 to ${n - 1}.`,
    question: `Which should be the first and the last ${lines.across} that it tries?`,
    ...causedBy(run, look.queen?.step ?? look.turn.steps[0], look.turn.loop),
    ...showing(run, run.board!.chosenFor(look.turn.call)),
  };
};

/** To leave the loop once a call is back, or a solution is found, is a fault of `continues`. */
function endsOnCall(run: Watch, { last, exit }: Sweep): boolean {
  const takings = takingsOf(run);
  const followsOnlySolution = takings.length === 1 && last.steps.at(-1)! > takings[0].step;
  const isAfterCall = last.children.length > 0;
  return exit === null ? isAfterCall && followsOnlySolution : isAfterCall || followsOnlySolution;
}

const skipsSquare: Check = (run) => {
  const sweep = sweepsOf(run).find((each) => {
    const isMirrored = each.queens.length === 0 && mayMirror(run);
    const isMisled = each.last.steps.at(-1)! >= lostFrom(run);
    return (
      each.unseen.length > 0 &&
      !each.isFiltered &&
      !isMisled &&
      !isMirrored &&
      !endsOnCall(run, each)
    );
  });

  if (!sweep) return null;

  const { queens, looks, unseen, last, exit } = sweep;
  const skips = `never tries ${nameSquare(unseen[0])}, which no queen attacks`;
  if (exit !== null) {
    return {
      seen: `This line ends the loop at ${nameSquare(looks.at(-1)!)}, so that call ${skips}.`,
      question: "When one square will not do, what should happen to the rest of its row?",
      ...at(run, exit),
      ...showing(run, queens, unseen[0]),
    };
  }
  return {
    seen: `${queens.length > 0 ? "With these queens" : "On the empty board"}, the loop ${skips}.`,
    question:
      "Which squares does the loop start and end on? Does anything else change its variable?",
    ...causedBy(run, last.steps.at(-1)!, last.loop),
    ...showing(run, queens, unseen[0]),
  };
};

const sharesLoopVariable: Check = ({ tree, timeline }) => {
  const start = sharedLoopStart(tree);
  if (!start || timeline.recording.calls.length < 2) return null;
  return {
    seen: `The function does not declare \`${start.left.getText()}\`, so the loops of all its calls share one variable.`,
    question: "When a call comes back, at which square should its caller's loop be?",
    line: lineOf(start),
  };
};

function mayRepeat(node: ts.Node): boolean {
  return isLoop(node) || (ts.isCallExpression(node) && node.arguments.some(isFunction));
}

const hasNoLoop: Check = (run) => {
  const { search, tree, timeline } = run;
  if (!search || searchLoopsIn(tree).length > 0 || recursiveCalls(search).length !== 1) return null;
  const hasLoop = descendants(search).some(
    (node) => mayRepeat(node) && !isInBaseCase(node, search),
  );
  const [child] = timeline.children.flat();
  const branches = timeline.children.some(({ length }) => length > 1);
  if (hasLoop || branches || child === undefined) return null;
  return {
    seen: `${nameOf(search)} has no loop around this call, so each level goes on in one way at most.`,
    question: "How many squares could this row's queen stand on?",
    ...at(run, timeline.recording.calls[child].firstStep - 1),
  };
};

const leavesItToChance: Check = (run) => {
  const chance = usesChance(run);
  if (!chance || run.turns.length > 0) return null;
  return {
    seen: "The squares are picked with `Math.random`.",
    question: "How could each row look at each of its squares exactly once?",
    approach: "random",
    line: lineOf(chance),
  };
};

const picksNoSquare: Check = (run) => {
  const { board, search, timeline } = run;
  const putsQueen = (node: ts.Node): boolean =>
    isAssignment(node) && node.right.getText().includes("Q");
  if (!board || search || timeline.recording.stop) return null;
  if (board.queens.length > 0 || codeInUse(run).some(putsQueen)) return null;
  return {
    seen: `Nothing puts a queen on any square of \`${board.holder.name}\`.`,
    question: "Which squares could the first queen stand on?",
    line: null,
  };
};

const hasNoLoopAtAll: Check = (run) => {
  if (codeInUse(run).some(mayRepeat) || run.search) return null;
  return {
    seen: "No code that is in use has a loop.",
    question: "How could one row's queen try each of her squares in turn?",
    line: null,
  };
};

export const tries: Part = {
  checks: [
    breaksDownIn("loop"),
    repeatsBoards,
    passesTheEdge,
    skipsSquare,
    sharesLoopVariable,
    hasNoLoop,
    leavesItToChance,
    picksNoSquare,
    hasNoLoopAtAll,
  ],
  works(run) {
    const sweeps = sweepsOf(run);
    const lines = linesOf(run)!;
    const isWhole = ({ queens, looks }: Sweep): boolean =>
      lines
        .squares(queens.length)
        .every((square) => looks.some((look) => isSameSquare(look, square)));
    const [first, later] = partition(sweeps, ({ queens }) => queens.length === 0);
    const unbroken = later.filter(({ exit, isFiltered }) => exit === null && !isFiltered);
    // A loop that counts shows its range in any row, and one that is fed shows it only in the first.
    const isFed = later.length > 0 && later.every(({ isFiltered }) => isFiltered);
    const witnesses = isFed ? first : unbroken;
    const mayLack =
      !run.board?.holder.column?.isBit &&
      later.some(({ isFiltered, unseen }) => isFiltered && unseen.length > 0);
    const halvesFirstLine = first.some((sweep) => sweep.exit === null && !isWhole(sweep));
    const isEnough =
      witnesses.length > 0 && witnesses.every(isWhole) && !mayLack && !halvesFirstLine;
    return isEnough && `A call looks at every square of its ${lines.along}, and at no others.`;
  },
};
