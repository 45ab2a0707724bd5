// Which function leads to which, and which of them is the search.
import { maxBy } from "lodash";
import ts from "typescript";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import * as syntax from "./syntax";
import { descendants, type FunctionNode, isAssignment, isFunction } from "./syntax";

const TEST_FUNCTIONS = ["describe", "it", "test", "expect"];

/** What callers write: `f` for a function and `.f` for a method. A callback has no name. */
export function namesOf(node: FunctionNode | ts.ClassLikeDeclaration): string[] {
  const names = [nameOfHolder(node), node.name];
  return names.filter((name) => name !== undefined).map(spell);
}

/** The `f` of `const f = node`, of `a.f = node` and of `{ f: node }`. */
function nameOfHolder({ parent }: ts.Node): ts.Node | undefined {
  if (ts.hasOnlyExpressionInitializer(parent)) return parent.name;
  if (!isAssignment(parent)) return undefined;
  if (ts.isPropertyAccessExpression(parent.left)) return parent.left.name;
  return ts.isIdentifier(parent.left) ? parent.left : undefined;
}

function spell(name: ts.Node): string {
  const { parent } = name;
  const hasMembers =
    ts.isPropertyAccessExpression(parent) ||
    ts.isClassElement(parent) ||
    ts.isPropertyAssignment(parent);
  const isMember = hasMembers && syntax.isNameOfParent(name);
  return isMember ? `.${name.getText()}` : name.getText();
}

function isNamedFunction(node: ts.Node): node is FunctionNode {
  return isFunction(node) && namesOf(node).length > 0;
}

export const namedFunctionsIn = syntax.memoizeByFile((tree) =>
  descendants(tree).filter(isNamedFunction),
);

/** Is this the name in a declaration or on the left of an assignment, and so no use of it? */
function isDefinedHere(name: ts.Node): boolean {
  const { parent } = name;
  if (isAssignment(parent)) return parent.left === name;
  if (!syntax.isNameOfParent(name)) return false;
  if (ts.isPropertyAccessExpression(parent)) return isDefinedHere(parent);
  return !ts.isShorthandPropertyAssignment(parent);
}

/** The names that running `node` uses. What its named inner functions use is their own affair. */
const namesUsedBy = syntax.memoizeWeakly((node: ts.Node): string[] => {
  const owner = ts.findAncestor(node, isNamedFunction);
  return descendants(node)
    .filter((each) => ts.isMemberName(each) && !isDefinedHere(each))
    .filter((each) => ts.findAncestor(each, isNamedFunction) === owner)
    .map(spell);
});

/** The named functions that running `node` can lead to, directly or not. */
export const reachableFrom = syntax.memoizeWeakly((node: ts.Node): Set<FunctionNode> => {
  const functions = namedFunctionsIn(node);
  const reached = new Set<FunctionNode>();

  function follow(from: ts.Node): void {
    const used = namesUsedBy(from);
    for (const each of functions) {
      if (namesOf(each).some((name) => used.includes(name))) reached.add(each);
    }
  }

  follow(node);
  for (const each of reached) follow(each); // the loop also visits what is added on the way
  return reached;
});

function isEntryOf({ entry }: Problem, node: FunctionNode): boolean {
  return namesOf(node).some((name) => name === entry || name === `.${entry}`);
}

/** The functions that have the name that LeetCode calls. */
export function entriesIn(tree: ts.SourceFile, problems = ALL_PROBLEMS): FunctionNode[] {
  const isEntry = (node: FunctionNode): boolean => problems.some((each) => isEntryOf(each, node));
  return namedFunctionsIn(tree).filter(isEntry);
}

/** A constructor, and a function that is called or handed over where it stands. */
function runsUnnamed(node: FunctionNode): boolean {
  const holder = ts.findAncestor(node.parent, (each) => !ts.isParenthesizedExpression(each))!;
  return (
    ts.isConstructorDeclaration(node) || (isNamedFunction(node) && ts.isCallExpression(holder))
  );
}

/** The named functions that a call from LeetCode can lead to. All, if the entry has no name. */
export const functionsInUse = syntax.memoizeByFile((tree): FunctionNode[] => {
  const entries = entriesIn(tree);
  if (entries.length === 0) return namedFunctionsIn(tree);
  const starts = [...entries, ...descendants(tree).filter(isFunction).filter(runsUnnamed)];
  return [...new Set(starts.flatMap((start) => [start, ...reachableFrom(start)]))];
});

/** The recursive step. Among several it is one that is in use: `search`, or else the longest outermost. */
export const findSearch = syntax.memoizeByFile((tree): FunctionNode | undefined => {
  const recursive = namedFunctionsIn(tree).filter((each) => reachableFrom(each).has(each));
  const inUse = recursive.filter((each) => functionsInUse(tree).includes(each));
  const searches = inUse.filter((each) => namesOf(each).includes("search"));
  // A safety test may be recursive too, but it does not lead back to the search.
  const isHelper = (each: FunctionNode): boolean =>
    inUse.some((other) => leadsTo(other, each) && !leadsTo(each, other));
  const outermost = inUse.filter((each) => !isHelper(each));
  const candidates = [searches, outermost, recursive].find(({ length }) => length > 0);
  return maxBy(candidates, (each) => each.getWidth());
});

export function hasSearchInUse(tree: ts.SourceFile): boolean {
  const search = findSearch(tree);
  return search !== undefined && functionsInUse(tree).includes(search);
}

export function isCallOf(node: ts.Node, target: FunctionNode): boolean {
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression;
  const name = ts.isPropertyAccessExpression(callee) ? callee.name : callee;
  return namesOf(target).includes(spell(name));
}

export function callsOf(target: FunctionNode, nodes: ts.Node[]): ts.CallExpression[] {
  return nodes.filter(ts.isCallExpression).filter((call) => isCallOf(call, target));
}

/** Does running `node` call `target`, directly or not? */
export function leadsTo(node: ts.Node, target: FunctionNode): boolean {
  return reachableFrom(node).has(target);
}

/** Top-level statements that run the solution or test it. LeetCode needs none of them. */
export function findDemos(tree: ts.SourceFile, problem: Problem): ts.Statement[] {
  const isEntry = (node: FunctionNode): boolean => isEntryOf(problem, node);
  const isTest = (call: ts.CallExpression): boolean =>
    TEST_FUNCTIONS.includes(call.getFirstToken()!.getText());

  return tree.statements.filter((statement) => {
    const nodes = syntax.subtreeOf(statement);
    const calls = nodes.filter(ts.isCallExpression).filter((call) => !syntax.ownerOf(call));
    const definesEntry = nodes.filter(isFunction).some(isEntry);
    if (calls.length === 0 || definesEntry) return false;
    return calls.some(isTest) || [...reachableFrom(statement)].some(isEntry);
  });
}

/** The demos, and the other top-level statements that make a call and give the solution nothing. */
export function findLeftoverCalls(tree: ts.SourceFile, problem: Problem): ts.Statement[] {
  const demos = findDemos(tree, problem);
  const used = functionsInUse(tree).flatMap(namesUsedBy);
  return tree.statements.filter((statement) => {
    const nodes = syntax.subtreeOf(statement);
    const makesCall = nodes.some((node) => ts.isCallExpression(node) && !syntax.ownerOf(node));
    const defined = nodes.filter(ts.isIdentifier).filter(isDefinedHere).map(spell);
    const givesSomething = defined.some((name) => name === problem.entry || used.includes(name));
    return demos.includes(statement) || (makesCall && !givesSomething);
  });
}
