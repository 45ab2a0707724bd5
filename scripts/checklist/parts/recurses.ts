// recurses: a search is started, and goes from one queen to the next in a way that can come back.
import ts from "typescript";
import type { Watch } from "../../recording/watch";
import { hasSearchInUse } from "../../source/calls";
import { isLoop, lineOf, methodOf, operatorOf } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import { codeInUse, nameOf, usesChance } from "../code";
import { firstMisstep, levelParameterOf, linesOf, staysInOneRow } from "../levels";
import { at, type Check, type Part, showing } from "../part";

/** They take from a stack or a queue, or make several boards of one. */
const SEARCHING_METHODS = ["pop", "shift", "splice", "flatMap", "concat", "slice"];

function subtractsOne(node: ts.Node): boolean {
  if (!ts.isBinaryExpression(node)) return operatorOf(node) === "--";
  return operatorOf(node) === "-=" && node.right.getText() === "1";
}

/** Loops can search too: with a stack, with a row that counts down, or with copies that grow. */
function loopsMayGoBack(run: Watch): boolean {
  const repeats = (node: ts.Node): boolean => isLoop(node) || methodOf(node) === "reduce";
  const inLoops = codeInUse(run).filter((node) => ts.findAncestor(node.parent, repeats));
  return inLoops.some((node) => {
    const { parent } = node;
    const isLoopsOwnStep = ts.isForStatement(parent) || operatorOf(parent) === ",";
    const countsDown = subtractsOne(node) && !isLoopsOwnStep;
    const growsCopy =
      ts.isSpreadElement(node) && ts.isArrayLiteralExpression(parent) && parent.elements.length > 1;
    return countsDown || growsCopy || SEARCHING_METHODS.includes(methodOf(node));
  });
}

/** Has the search gone on in two ways from one queen? */
function hasBranched({ board }: Watch): boolean {
  return (board?.queens ?? []).some(
    ({ after }) => after.filter((next) => next.after.length > 0).length > 1,
  );
}

const isNeverStarted: Check = (run) => {
  const { search, timeline, board } = run;
  const { calls, stop } = timeline.recording;
  // A recursive function that nothing uses may be an old try, beside loops that do the work.
  const hasOtherSearch =
    !hasSearchInUse(run.tree) && (loopsMayGoBack(run) || Boolean(board?.queens.length));
  if (!search || calls.length > 0 || stop || hasOtherSearch) return null;
  return {
    seen: `${nameOf(search)} calls itself, but the run ends without ever calling it.`,
    question: "Where should the search start, and with which values?",
    line: null,
  };
};

const guesses: Check = (run) => {
  const chance = usesChance(run);
  if (!chance || hasSearchInUse(run.tree)) return null;
  return {
    seen: "No function calls itself, and the squares are picked with `Math.random`.",
    question: "How could you visit every board exactly once, in a fixed order?",
    approach: "random",
    line: lineOf(chance),
  };
};

const hasNoWayBack: Check = (run) => {
  const queens = run.board?.queens ?? [];
  const goesDown = queens.some(({ before }) => before.length > 0) && !staysInOneRow(run);
  const staysOnFirstLine = queens.length > 1 && !goesDown && !run.timeline.recording.stop;
  const mayGoBack = hasBranched(run) || (loopsMayGoBack(run) && !staysOnFirstLine);
  if (hasSearchInUse(run.tree) || mayGoBack) return null;
  if (!goesDown) {
    return {
      seen: "No function that is in use calls itself, and no loop was seen to take up an earlier choice again.",
      question:
        "Once a queen is placed, what has to happen for the next row? And when that row is done?",
      line: null,
    };
  }
  return {
    seen: "No function that is in use calls itself, and the search never goes on in two ways from one queen.",
    question: "When a row has no free square, how could the queen before get her next one?",
    approach: "greedy",
    line: null,
  };
};

const missesNextLevel: Check = (run) => {
  const misstep = firstMisstep(run);
  if (!misstep) return null;
  const name = levelParameterOf(run);
  return {
    seen: `A call that began with \`${name}\` = ${misstep.from} makes one with \`${name}\` = ${misstep.to}.`,
    question: `Which \`${name}\` should the next call work on?`,
    ...at(run, misstep.step),
  };
};

const startsPastTheEdge: Check = (run) => {
  const { board, timeline } = run;
  const [first] = board?.queens ?? [];
  const name = levelParameterOf(run);
  const isRow = name !== null && name === board?.holder.row?.name;
  if (!first || !isRow || linesOf(run) || timeline.roots.length > 1) return null;
  const { firstStep } = timeline.recording.calls[0];
  const skipsRowZero =
    timeline.valueAt(firstStep, name) === 1 && board!.queens.every(({ row }) => row > 0);
  if (!skipsRowZero || first.column !== 0) return null;
  return {
    seen: `The first call has \`${name}\` = 1, and no queen is ever put on row 0.`,
    question: "Which row should the first call fill?",
    ...at(run, Math.max(0, firstStep - 1)),
    ...showing(run, []),
  };
};

/** A search may count from 1. If it never gets n queens, its start is as suspect as its end. */
function mayStartLate(run: Watch): boolean {
  const { timeline, board, n } = run;
  const name = levelParameterOf(run);
  const start = name && timeline.valueAt(timeline.recording.calls[0].firstStep, name);
  return start === 1 && !board?.queens.some(({ before }) => before.length === n - 1);
}

export const recurses: Part = {
  checks: [
    isNeverStarted,
    guesses,
    hasNoWayBack,
    missesNextLevel,
    startsPastTheEdge,
    breaksDownIn("set-up"),
  ],
  works(run) {
    const { timeline, search, board, turns } = run;
    if (timeline.recording.calls.length === 0) {
      return hasBranched(run) && "Its loops go on in more than one way from a queen.";
    }
    const goesDown =
      levelParameterOf(run) !== null || board?.queens.some(({ before }) => before.length > 0);
    const comesBack = turns.some(({ children, next }) => children.length > 0 && next);
    if (!goesDown || !comesBack || mayStartLate(run)) return null;
    return `${nameOf(search!)} calls itself for the next queen, and goes on when that call is over.`;
  },
};
