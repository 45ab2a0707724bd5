// stops: a full board, and only a full board, is taken as a solution.
import ts from "typescript";
import { plural } from "../../kata/describe";
import { arePeaceful, attackerAmong } from "../../recording/board/board";
import { isInteger } from "../../recording/value";
import type { Watch } from "../../recording/watch";
import { descendants, lineOf, operatorOf, subtreeOf, wordsIn } from "../../source/syntax";
import { codeInUse, guardsOf, isInSearchLoop, nameOf } from "../code";
import { areInLine, firstMisstep, linesOf } from "../levels";
import { at, type Check, type Part, showing } from "../part";
import { baseCaseSteps, queensOf, takingsOf } from "../takings";

const EQUALITIES = ["===", "==", "!==", "!=", ">=", ">", "<", "<="];

function callsWithFullBoard(run: Watch): number[] {
  const isFull = (call: number): boolean => {
    const queens = queensOf(run, call);
    return queens.length === run.n && areInLine(run, queens);
  };
  return [...run.timeline.recording.calls.keys()].filter(isFull);
}

/** Does some `if` or `?` in this code compare anything with the board's size? */
function asksIfFull({ timeline, n }: Watch, code: ts.Node[]): boolean {
  const sizes = [n - 1, n, 2 ** n - 1];
  const isSize = (word: string): boolean => {
    const [value, ...others] = timeline.historyOf(word);
    const isConstant = others.length === 0 && isInteger(value) && sizes.includes(value);
    return isConstant || word.endsWith(".length") || word.endsWith(".size");
  };
  const conditions = code.flatMap((node) => {
    if (ts.isIfStatement(node)) return node.expression;
    return ts.isConditionalExpression(node) ? node.condition : [];
  });
  const comparisons = conditions
    .flatMap(subtreeOf)
    .filter((node) => EQUALITIES.includes(operatorOf(node)));
  const operands = comparisons.flatMap((node) => [
    (node as ts.BinaryExpression).left,
    (node as ts.BinaryExpression).right,
  ]);
  return operands.some(
    (operand) =>
      !ts.isElementAccessExpression(operand) &&
      !ts.isCallExpression(operand) &&
      wordsIn(operand).some(isSize),
  );
}

const takesTooSoon: Check = (run) => {
  const { board, n } = run;
  if (!board || firstMisstep(run)) return null;
  const early = takingsOf(run).filter(
    ({ queens, call, onlyPrints }) =>
      !onlyPrints &&
      queens.length < n &&
      areInLine(run, queens) &&
      arePeaceful(queens, n) &&
      !run.turns.some(
        (turn) =>
          turn.call === call && turn.steps[0] < takingsOf(run).find((it) => it.call === call)!.step,
      ),
  );
  // A search may count the last line's free squares at once, but not a line that has none.
  const isStuck = ({ queens }: (typeof early)[0]): boolean =>
    linesOf(run)!
      .squares(queens.length)
      .every((square) => attackerAmong(queens, square));
  const isEverFull = board.queens.some((queen) => queen.before.length === n - 1);
  const taking =
    early.find(isStuck) ?? (isEverFull || run.problem.id === 52 ? undefined : early[0]);
  if (!taking) return null;
  const seen = `A board with only ${plural(taking.queens.length, "queen")} is taken as a solution.`;
  const [test] = guardsOf(run.search!).filter((guard) =>
    descendants(guard).includes(run.statementAt(taking.step)!),
  );
  const { line } = at(run, taking.step);
  return {
    seen,
    question: "How many queens stand when the search is done, and what does this test see then?",
    ...at(run, taking.step),
    line: test ? lineOf(test) : line,
    ...showing(run, taking.queens),
  };
};

const passesFullBoard: Check = (run) => {
  const { timeline, turns } = run;
  if (firstMisstep(run) || takingsOf(run).length > 0) return null;
  // It may take the board in its loop, as the last queen is placed.
  if (asksIfFull(run, descendants(run.search ?? run.tree).filter(isInSearchLoop))) return null;
  const call = callsWithFullBoard(run).find((each) => baseCaseSteps(run, each).length === 0);
  if (call === undefined) return null;
  const { firstStep } = timeline.recording.calls[call];
  const goesOn = turns.some((turn) => turn.call === call)
    ? ", and looks for a square for one more"
    : "";
  const seen = `A call gets all ${run.n} queens${goesOn}. Nothing in it takes the board as a solution.`;
  return {
    seen,
    question: "How can a call tell that the board is full, and what should it do then?",
    ...at(run, firstStep),
    line: null,
    ...showing(run, queensOf(run, call)),
  };
};

const neverAsks: Check = (run) => {
  const { search, timeline } = run;
  if (search && guardsOf(search).length > 0) return null;
  const { check, stop } = timeline.recording;
  const hasFound = (check?.count ?? 0) > 0;
  if (
    hasFound ||
    (stop && !search) ||
    asksIfFull(run, search ? descendants(search) : codeInUse(run))
  )
    return null;
  if (!search && run.board?.queens.length !== 0) return null;
  const seen = `${search ? `No test in ${nameOf(search)}` : "No test"} asks whether the board is full.`;
  return {
    seen,
    question: "When is the search done with a board, and what should happen to it then?",
    line: null,
  };
};

export const stops: Part = {
  checks: [takesTooSoon, passesFullBoard, neverAsks],
  works(run) {
    const takings = takingsOf(run);
    const areFull = takings.every(({ queens }) => queens.length === run.n);
    return (
      takings.length > 0 &&
      areFull &&
      `It takes a board as a solution when that has ${run.n} queens, and not before.`
    );
  },
};
