// A copy of a program that reports to the Recorder. Every line keeps its number.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import {
  findSearch,
  hasSearchInUse,
  isCallOf,
  leadsTo,
  namedFunctionsIn,
  namesOf,
} from "../source/calls";
import { type Edit, insert } from "../source/edits";
import { startWith, stopBeforeDemos, ticks } from "../source/instrument";
import { namesIn } from "../source/names";
import { edited, type Program } from "../source/program";
import * as syntax from "../source/syntax";
import { descendants, type FunctionNode, isFunction, ownerOf } from "../source/syntax";

const ENTER = "let __threw = false; __probe.enter(); try {";
const LEAVE = "} catch (e) { __threw = true; throw e; } finally { __probe.leave(__threw); }";

/** The functions on the way to the search. Other helpers are stepped over, as in a debugger. */
function functionsToFollow(tree: ts.SourceFile): FunctionNode[] {
  const search = findSearch(tree);
  function isFollowed(node: FunctionNode): boolean {
    if (!search || !hasSearchInUse(tree)) {
      return namesOf(node).length > 0 || ts.isConstructorDeclaration(node);
    }
    return leadsTo(node, search) || picksSquares(node, search);
  }
  return descendants(tree).filter(isFunction).filter(isFollowed);
}

const followedCodeIn = syntax.memoizeByFile((tree): ts.Node[] => {
  const followed = new Set<ts.Node | undefined>(functionsToFollow(tree));
  return descendants(tree).filter((node) => followed.has(ownerOf(node)));
});

/** The callback of a `filter` in the search, which does the work of a loop over the squares. */
export function picksSquares(node: FunctionNode, search: FunctionNode): boolean {
  return syntax.methodOf(node.parent) === "filter" && ownerOf(node) === search;
}

export function isLoopTest(node: ts.Node): boolean {
  return syntax.isLoop(node.parent) && syntax.isCondition(node);
}

/** The expression of a `return`, or the one expression of an arrow function. */
export function isResult(node: ts.Node): boolean {
  const { parent } = node;
  if (isFunction(parent)) return parent.body === node && !ts.isBlock(node);
  return ts.isReturnStatement(parent);
}

/** What decides which way the run goes: a condition, or what the callback of a `filter` gives. */
export function isTest(node: ts.Node): boolean {
  if (syntax.isCondition(node)) return true;
  return isResult(node) && syntax.methodOf(ownerOf(node)?.parent ?? node) === "filter";
}

/** What a test compares or combines, down to the values that it looks up or works out. */
export function operandsOf(node: ts.Node): ts.Node[] {
  if (ts.isParenthesizedExpression(node)) return operandsOf(node.expression);
  if (syntax.isComparison(node)) return [node.left, node.right];
  if (!["!", "&&", "||"].includes(syntax.operatorOf(node))) return [node];
  return syntax.childrenOf(node).filter(ts.isExpression).flatMap(operandsOf);
}

/** The statements, the loops' tests and the arrow functions' one expressions that are followed. */
export const stepsIn = syntax.memoizeByFile((tree): ts.Node[] =>
  followedCodeIn(tree).filter((node) => {
    if (!ts.isStatement(node)) {
      return isLoopTest(node) || (isResult(node) && isFunction(node.parent));
    }
    return !ts.isBlock(node) && !isFunction(node) && !ts.isLabeledStatement(node.parent);
  }),
);

/** The expressions whose values are recorded: tests, their operands, own calls, and results. */
export const observedIn = syntax.memoizeByFile((tree): ts.Node[] => {
  const functions = namedFunctionsIn(tree);
  const followed = followedCodeIn(tree);
  const tests = followed.filter(isTest);
  const calls = followed.filter((node) => functions.some((target) => isCallOf(node, target)));
  const results = descendants(tree).filter(
    (node) => isResult(node) && !isFunction(node) && functions.includes(ownerOf(node)!),
  );
  const observed = new Set([...tests, ...tests.flatMap(operandsOf), ...calls, ...results]);
  return descendants(tree).filter((node) => observed.has(node));
});

/** A call that reports the line at `offset`, with a reader for each variable that it can see. */
function reportAt(scope: ts.Node, offset: number): string {
  const names = namesIn(scope);
  const visible = [...names.implicitGlobals, ...names.visibleAt(scope, offset)];
  const readers = visible.map(({ text }) => `${JSON.stringify(text)}: () => ${text}`);
  const { line } = syntax.positionAt(scope.getSourceFile(), offset);
  return `__probe.step(${line}, ${offset}, { ${readers.join(", ")} })`;
}

function runBefore(statement: ts.Node, call: string): Edit {
  const isInList = "statements" in statement.parent;
  return isInList ? insert(statement.getStart(), `${call};`) : startWith(statement, call);
}

function reportBefore(step: ts.Node): Edit {
  const report = reportAt(step.parent, step.getStart());
  return isLoopTest(step) ? insert(step.getStart(), `${report}, `) : runBefore(step, report);
}

function reportLoopStart(loop: ts.IterationStatement): Edit {
  const statement = ts.isLabeledStatement(loop.parent) ? loop.parent : loop;
  return runBefore(statement, `__probe.beginLoop(${syntax.lineOf(loop)})`);
}

function reportTurn(loop: ts.IterationStatement): Edit {
  return startWith(loop.statement, `__probe.turn(${syntax.lineOf(loop)})`);
}

function reportValue(expression: ts.Node, index: number): Edit[] {
  const start = insert(expression.getStart(), ` __probe.see(${index}, __probe.place, (`);
  return [start, insert(expression.end, "))")];
}

/** A function that ends with no `return` has its closing brace as its last step. */
function reportClosingBrace({ body }: FunctionNode): Edit[] {
  return ts.isBlock(body) ? [insert(body.end - 1, `;${reportAt(body, body.end - 1)}`)] : [];
}

function reportEntering({ body }: FunctionNode): Edit {
  if (ts.isBlock(body)) return insert(body.getStart() + 1, ENTER);
  return insert(body.getStart(), `{ ${ENTER} return `);
}

function reportLeaving({ body }: FunctionNode): Edit {
  return ts.isBlock(body) ? insert(body.end - 1, LEAVE) : insert(body.end, `${LEAVE} }`);
}

/** Reports each call of the recursive step, and each line on the way to it. */
export function withSteps(program: Program, problem: Problem): Program {
  const { tree } = program;
  const search = findSearch(tree);
  const named = functionsToFollow(tree).filter((each) => namesOf(each).length > 0);
  const loops = descendants(tree).filter(syntax.isLoop);
  // The order counts where two edits are at one place.
  return edited(program, [
    ...stopBeforeDemos(tree, problem),
    ...(search ? [reportEntering(search)] : []),
    ...loops.map(reportTurn),
    ...ticks(tree),
    ...stepsIn(tree).map(reportBefore),
    ...loops.map(reportLoopStart),
    ...observedIn(tree).flatMap(reportValue),
    ...named.flatMap(reportClosingBrace),
    ...(search ? [reportLeaving(search)] : []),
  ]);
}
