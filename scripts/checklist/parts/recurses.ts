// recurses: a search is started, and goes from one queen to the next in a way that can come back.
import ts from "typescript";
import type { Watch } from "../../recording/watch";
import { functionsInUse } from "../../source/calls";
import { isLoop, lineOf, methodOf, operatorOf } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import { codeInUse, nameOf, usesChance } from "../code";
import { firstMisstep, levelParameterOf, linesOf } from "../levels";
import { at, type Check, type Part, showing } from "../part";

const TAKING_METHODS = ["pop", "shift", "splice", "flatMap", "reduce"];

/** Loops can search too: with a stack, a row that counts down, or a list of boards that branches. */
function loopsMayGoBack(run: Watch): boolean {
  const inLoops = codeInUse(run).filter((node) =>
    ts.findAncestor(node, (each) => isLoop(each) || methodOf(each) === "reduce"),
  );
  return inLoops.some((node) => {
    const isLoopStep = ts.findAncestor(
      node,
      (each) =>
        ts.isForStatement(each.parent ?? each) &&
        (each.parent as ts.ForStatement).incrementor === each,
    );
    const countsDown = ["--", "-="].includes(operatorOf(node)) && !isLoopStep;
    const extendsCopy =
      ts.isSpreadElement(node) &&
      ts.isArrayLiteralExpression(node.parent) &&
      node.parent.elements.length > 1;
    const takes = TAKING_METHODS.includes(methodOf(node)) || methodOf(node) === "concat";
    return countsDown || extendsCopy || takes;
  });
}

/** Without calls: was a queen taken back, and the search taken up again under those before her? */
function hasGoneBack({ board }: Watch): boolean {
  return (
    board?.queens.some(
      ({ after }) => after.length > 1 && after.filter((it) => it.after.length > 0).length > 1,
    ) ?? false
  );
}

function hasSearchInUse({ search, tree }: Watch): boolean {
  return search !== undefined && functionsInUse(tree).includes(search);
}

const isNeverStarted: Check = (run) => {
  const { search, timeline } = run;
  const { calls, stop } = timeline.recording;
  if (!search || calls.length > 0 || stop || hasGoneBack(run)) return null;
  if (!hasSearchInUse(run) && (loopsMayGoBack(run) || run.board?.queens.length)) return null;
  const seen = `${nameOf(search)} calls itself, but the run ends without ever calling it.`;
  return { seen, question: "Where should the search start, and with which values?", line: null };
};

const hasNoWayBack: Check = (run) => {
  const { board } = run;
  const chance = usesChance(run);
  if (hasSearchInUse(run) || (hasGoneBack(run) && !chance)) return null;
  const goesDown = board?.queens.some(({ before }) => before.length > 0) ?? false;
  const staysOnFirstLine = board !== null && board.queens.length > 0 && !goesDown;
  if (loopsMayGoBack(run) && !chance && !staysOnFirstLine) return null;

  if (chance) {
    const seen = "No function calls itself. The squares are picked by `Math.random`.";
    const question = "How could you visit every board exactly once, in a fixed order?";
    return { seen, question, line: lineOf(chance), approach: "random" };
  }
  if (!goesDown) {
    const question = "Once a queen is placed, what has to happen for the next row?";
    return {
      seen: "No function calls itself, and nothing else goes on from one queen to the next and back.",
      question,
      line: null,
    };
  }
  const seen =
    "No function calls itself, and no queen is ever moved on while those before her stay.";
  const question = "When a row has no free square, how could the queen before get her next one?";
  return { seen, question, line: null, approach: "greedy" };
};

const staysOnItsLevel: Check = (run) => {
  const misstep = firstMisstep(run);
  if (!misstep) return null;
  const name = levelParameterOf(run);
  const seen = `A call that began with \`${name}\` = ${misstep.from} makes one with \`${name}\` = ${misstep.to}.`;
  return {
    seen,
    question: `Which \`${name}\` should the next call work on?`,
    ...at(run, misstep.step),
  };
};

const startsPastTheEdge: Check = (run) => {
  const { board, timeline } = run;
  const [first] = board?.queens ?? [];
  const name = levelParameterOf(run);
  if (!first || !name || linesOf(run) || timeline.roots.length > 1) return null;
  const { firstStep } = timeline.recording.calls[0];
  const startsAtOne = timeline.valueAt(firstStep, name) === 1 && board!.holder.row?.name === name;
  if (!startsAtOne || board!.queens.some(({ row }) => row < 1) || first.column !== 0) return null;
  const seen = `The first call has \`${name}\` = 1, and no queen is ever put on row 0.`;
  return {
    seen,
    question: "Which row should the first call fill?",
    ...at(run, Math.max(0, firstStep - 1)),
    ...showing(run, [first], first),
  };
};

export const recurses: Part = {
  checks: [
    isNeverStarted,
    hasNoWayBack,
    staysOnItsLevel,
    startsPastTheEdge,
    breaksDownIn("set-up"),
  ],
  works(run) {
    const { timeline, search, board } = run;
    if (timeline.recording.calls.length === 0)
      return (
        hasGoneBack(run) && "Its loop takes a queen back, and goes on from the queens before her."
      );
    const goesDown =
      levelParameterOf(run) !== null || board?.queens.some(({ before }) => before.length > 0);
    const comesBack = run.turns.some(({ children, next }) => children.length > 0 && next);
    return (
      (goesDown &&
        comesBack &&
        `${nameOf(search!)} calls itself for the next queen, and goes on when that call is over.`) ||
      null
    );
  },
};
