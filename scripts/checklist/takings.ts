// The calls that take their board as a solution: they count it, store it, print it or say yes.
import { maxBy } from "lodash";
import ts from "typescript";
import { arePeaceful, type Queen } from "../recording/board/board";
import type { Value } from "../recording/value";
import type { Watch } from "../recording/watch";
import { memoizeWeakly, methodOf, operatorOf, subtreeOf } from "../source/syntax";
import { isInBaseCase, prints } from "./code";

export interface Taking {
  call: number;
  /** The step that takes it. */
  step: number;
  /** Empty where there is no board. */
  queens: Queen[];
  /** It prints, and does nothing else that lasts. */
  onlyPrints: boolean;
}

/** The queens that a call is about: those that it was given, or with its own if it places one first. */
export function queensOf({ board, timeline }: Watch, call: number): Queen[] {
  if (!board) return [];
  if (board.holder.placesInLoop) return board.chosenFor(call);
  const hasOwn =
    board.chosenFor(call).at(-1)?.step === timeline.recording.calls[call].firstStep - 1;
  const chosen = timeline.ownSteps(call).map((step) => board.scenes[step].chosen);
  return hasOwn ? board.chosenFor(call) : maxBy(chosen, "length")!;
}

const repliesByStep = memoizeWeakly(({ timeline }: Watch) => {
  const replies = timeline.recording.replies.toReversed();
  return new Map(replies.map(({ step, value }) => [step, value]));
});

/** What a call of the search returned, if it came back. */
export function resultOf(run: Watch, call: number): Value | undefined {
  return repliesByStep(run).get(run.timeline.recording.calls[call].lastStep + 1);
}

function saysYes(result: Value | undefined, isFull: boolean): boolean {
  // A full board may add its 1 to a count that it was given.
  if (typeof result === "number") return isFull ? result > 0 : result === 1;
  return result === true || (Array.isArray(result) && result.length > 0);
}

/** The `x` of `x!`, `(x as number)` and `x ?? 0`, with which TypeScript is reassured. */
function unwrap(node: ts.Expression): ts.Expression {
  if (ts.isBinaryExpression(node) && operatorOf(node) === "??") return unwrap(node.left);
  const isWrapper =
    ts.isNonNullExpression(node) || ts.isAsExpression(node) || ts.isParenthesizedExpression(node);
  return isWrapper ? unwrap(node.expression) : node;
}

/** `return known.get(key)` gives what was found earlier, and takes no board. */
function looksUp(statement: ts.Node | undefined): boolean {
  const returned = statement && ts.isReturnStatement(statement) && statement.expression;
  if (!returned) return false;
  const value = unwrap(returned);
  return methodOf(value) === "get" || ts.isElementAccessExpression(value);
}

function hasEffect(statement: ts.Node): boolean {
  if (ts.isExpressionStatement(statement)) return true;
  if (!ts.isReturnStatement(statement) || looksUp(statement)) return false;
  const isEffect = (node: ts.Node): boolean =>
    ts.isCallExpression(node) || ["++", "+=", "="].includes(operatorOf(node));
  return subtreeOf(statement).some(isEffect);
}

/** A call's own steps in a branch from which the search does not go on. */
export function baseCaseSteps(run: Watch, call: number): number[] {
  return run.timeline.ownSteps(call).filter((step) => {
    const statement = run.statementAt(step);
    return statement !== undefined && isInBaseCase(statement, run.search!);
  });
}

export const takingsOf = memoizeWeakly((run: Watch): Taking[] => {
  const { timeline } = run;
  // Calls that form one chain may build their boards on the way back, from an empty one.
  const isChain = run.turns.length === 0 && timeline.children.every(({ length }) => length <= 1);
  if (isChain && !run.board?.queens.length) return [];

  const looping = new Set(run.turns.map(({ call }) => call));
  return timeline.recording.calls.flatMap(({ lastStep }, call) => {
    const effects = baseCaseSteps(run, call).filter((step) => hasEffect(run.statementAt(step)!));
    const isLeaf = !looping.has(call) && timeline.children[call].length === 0;
    const queens = queensOf(run, call);
    const isFull = queens.length === run.n && timeline.children[call].length === 0;
    const isRecalled = looksUp(run.statementAt(lastStep));
    if (isRecalled && !isFull) return [];
    const decides = (isLeaf || isFull) && !isRecalled;
    const isAffirmed = decides && saysYes(resultOf(run, call), isFull);
    if (effects.length === 0 && !isAffirmed) return [];
    // A call that goes on from a board with room on it has only made preparations.
    if (!isLeaf && run.board && queens.length < run.n - 1) return [];
    const lasting = effects.filter((step) => !prints(run.statementAt(step)!));
    const onlyPrints = lasting.length === 0 && !isAffirmed;
    // To print a board that is not full is only to debug.
    if (onlyPrints && queens.length !== run.n) return [];
    return { call, step: lasting.at(-1) ?? effects[0] ?? lastStep, queens, onlyPrints };
  });
});

/** Those that take n queens, none of them attacked. */
export function solutionsTaken(run: Watch): Taking[] {
  return takingsOf(run).filter(
    ({ queens }) => queens.length === run.n && arePeaceful(queens, run.n),
  );
}
