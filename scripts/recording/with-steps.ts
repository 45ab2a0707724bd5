// A copy of a program that reports to the Recorder. Every line keeps its number.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { findDemos, findSearch, namesOf, reachableFrom } from "../source/calls";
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
  const followed = new Set<ts.Node | undefined>();
  for (const each of descendants(tree).filter(isFunction)) {
    const isCallback = namesOf(each).length === 0 && !ts.isConstructorDeclaration(each);
    const leadsToSearch = search ? reachableFrom(each).has(search) : !isCallback;
    const isCallbackOfSearch =
      search && isCallback && syntax.isInside(each, search) && followed.has(ownerOf(each));
    if (leadsToSearch || isCallbackOfSearch) followed.add(each);
  }
  return followed;
}

/** A statement, or the one expression of an arrow function. */
function isStep(node: ts.Node): boolean {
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
  return `__probe.step(${line}, { ${readers.join(", ")} })`;
}

function reportBefore(step: ts.Node): Edit {
  const report = reportAt(step.parent, step.getStart());
  const isInList = "statements" in step.parent;
  return isInList ? insert(step.getStart(), `${report};`) : startWith(step, report);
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
  const steps = descendants(tree).filter((node) => isStep(node) && followed.has(ownerOf(node)));
  // The order counts where two edits are at one place.
  return edited(program, [
    ...(search ? [reportEntering(search)] : []),
    ...ticks(tree),
    ...steps.map(reportBefore),
    ...(search ? [reportLeaving(search)] : []),
    ...findDemos(tree, problem).map(blankOut),
  ]);
}
