// The learner's safety test: where it stands, and what it said about a square.
import ts from "typescript";
import { OUTSIDE } from "../recording/recording";
import type { Turn } from "../recording/turns";
import { isCollection, showValue } from "../recording/value";
import type { Watch } from "../recording/watch";
import { isCallOf, reachableFrom } from "../source/calls";
import { descendants, isInside, lineOf, memoizeWeakly, methodOf } from "../source/syntax";
import { codeInUse, isInBaseCase, prints } from "./code";

export interface Test {
  /** "`isValid(2, 1)` returned true". Null for a test that is written in place. */
  words: string | null;
  line: number | null;
}

/** What a turn asked about its square, up to a step. Of several tests, none is singled out. */
export function testIn(run: Watch, turn: Turn, until: number): Test {
  const { timeline, tree, search } = run;
  const steps = turn.steps.filter((step) => step <= until);
  const calls = descendants(tree).filter(ts.isCallExpression);
  const replies = timeline.recording.replies.filter(({ step }) => steps.includes(step));

  const helpers = replies.flatMap(({ step, offset, value }) => {
    const call = calls.find(({ end }) => end === offset)!;
    const decides = ts.isIfStatement(run.statementAt(step)!) || typeof value === "boolean";
    if (!decides || isCallOf(call, search!) || isCollection(value)) return [];
    const given = call.arguments.map((argument) => {
      const number = timeline.valueAt(step, argument.getText());
      return typeof number === "number" ? number : argument.getText();
    });
    const words = `\`${call.expression.getText()}(${given.join(", ")})\` returned ${showValue(value)}`;
    return { words, line: lineOf(call) };
  });
  if (helpers.length === 1) return helpers[0];

  const ifs = new Set(steps.map((step) => run.statementAt(step)!).filter(ts.isIfStatement));
  const [only] = ifs;
  return { words: null, line: ifs.size === 1 ? lineOf(only) : null };
}

/** Some searches build whole boards first, and test them afterwards. */
export const testsLast = memoizeWeakly((run: Watch): boolean => {
  const { search, timeline, board } = run;
  const { calls, replies } = timeline.recording;
  // Loops that fill a list may well check it later, in ways that cannot be told from other code.
  if (!search || calls.length === 0) {
    return board?.holder.form !== "letters" && board?.holder.form !== "pairs";
  }

  const isChoice = (node: ts.Node): boolean =>
    ts.isIfStatement(node) || ts.isConditionalExpression(node);
  const baseCases = descendants(search).filter((node) => isInBaseCase(node, search));
  const helpers = baseCases.filter(ts.isCallExpression).flatMap((call) => [...reachableFrom(call)]);
  const choosesInBaseCase = [...baseCases, ...helpers.flatMap(descendants)].some(
    (node) => isChoice(node) && !prints(node) && !node.getText().includes("Q"),
  );
  const parameters = search.parameters.map(({ name }) => name.getText());
  const handsBoardOver = baseCases
    .filter(ts.isCallExpression)
    .some(({ expression }) => parameters.includes(expression.getText()));
  const filtersAfterwards = codeInUse(run).some(
    (node) => methodOf(node) === "filter" && !isInside(node, search),
  );
  const asksAfterwards = replies.some(({ step, value }) => {
    const isAfterwards = timeline.callAt(step) === OUTSIDE && step > calls[0].lastStep + 1;
    return isAfterwards && typeof value === "boolean" && !timeline.isReturn(step);
  });
  return choosesInBaseCase || handsBoardOver || filtersAfterwards || asksAfterwards;
});
