// A copy of a program that reports to the Recorder. Every line keeps its number.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import {
  findDemos,
  findSearch,
  hasSearchInUse,
  isCallOf,
  leadsTo,
  namedFunctionsIn,
  namesOf,
} from "../source/calls";
import { type Edit, insert } from "../source/edits";
import { blankOut, startWith, ticks } from "../source/instrument";
import { namesIn } from "../source/names";
import { edited, type Program } from "../source/program";
import * as syntax from "../source/syntax";
import { descendants, type FunctionNode, isFunction, ownerOf } from "../source/syntax";

const ENTER = "let __threw = false; __probe.enter(); try {";
const LEAVE = "} catch (e) { __threw = true; throw e; } finally { __probe.leave(__threw); }";

/** The functions on the way to the search. Other helpers are stepped over, as in a debugger. */
function functionsToFollow(tree: ts.SourceFile, search?: FunctionNode): Set<ts.Node | undefined> {
  function isFollowed(node: FunctionNode): boolean {
    if (!search || !hasSearchInUse(tree)) {
      return namesOf(node).length > 0 || ts.isConstructorDeclaration(node);
    }
    return leadsTo(node, search) || picksSquares(node, search);
  }
  return new Set(descendants(tree).filter(isFunction).filter(isFollowed));
}

/** The callback of a `filter` in the search, which does the work of a loop over the squares. */
export function picksSquares(node: FunctionNode, search: FunctionNode): boolean {
  return syntax.methodOf(node.parent) === "filter" && ownerOf(node) === search;
}

/** A statement, or the one expression of an arrow function. */
export function isStep(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBlock(node)) return false;
  if (isFunction(parent) && parent.body === node) return true;
  return ts.isStatement(node) && !isFunction(node) && !ts.isLabeledStatement(parent);
}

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
  return runBefore(step, reportAt(step.parent, step.getStart()));
}

function reportLoopStart(loop: ts.IterationStatement): Edit {
  const statement = ts.isLabeledStatement(loop.parent) ? loop.parent : loop;
  return runBefore(statement, `__probe.beginLoop(${syntax.lineOf(loop)})`);
}

function reportTurn(loop: ts.IterationStatement): Edit {
  return startWith(loop.statement, `__probe.turn(${syntax.lineOf(loop)})`);
}

/** A call is known by where it ends, since `a.f().g()` has two that start at one place. */
function reportReply(call: ts.Node): Edit[] {
  return [insert(call.getStart(), `__probe.reply(${call.end}, `), insert(call.end, ")")];
}

function reportEntering({ body }: FunctionNode): Edit {
  if (ts.isBlock(body)) return insert(body.getStart() + 1, ENTER);
  return insert(body.getStart(), `{ ${ENTER} return `);
}

function reportLeaving({ body }: FunctionNode): Edit {
  if (!ts.isBlock(body)) return insert(body.end, `${LEAVE} }`);
  const closingBrace = body.end - 1;
  return insert(closingBrace, `;${reportAt(body, closingBrace)} ${LEAVE}`);
}

/** Reports each call of the recursive step, and each line on the way to it. */
export function withSteps(program: Program, problem: Problem): Program {
  const { tree } = program;
  const search = findSearch(tree);
  const followed = functionsToFollow(tree, search);
  const watched = descendants(tree).filter((node) => followed.has(ownerOf(node)));
  const ownCalls = watched.filter((node) =>
    namedFunctionsIn(tree).some((target) => isCallOf(node, target)),
  );
  const loops = descendants(tree).filter(syntax.isLoop);
  // The order counts where two edits are at one place.
  return edited(program, [
    ...(search ? [reportEntering(search)] : []),
    ...loops.map(reportTurn),
    ...ticks(tree),
    ...watched.filter(isStep).map(reportBefore),
    ...loops.map(reportLoopStart),
    ...ownCalls.flatMap(reportReply),
    ...(search ? [reportLeaving(search)] : []),
    ...findDemos(tree, problem).map(blankOut),
  ]);
}
