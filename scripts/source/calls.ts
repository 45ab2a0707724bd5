// Which function leads to which, and which of them is the search.
import { maxBy } from "lodash";
import ts from "typescript";
import type { Problem } from "../kata/problems";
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

const namedFunctionsIn = syntax.memoizeByFile((tree) => descendants(tree).filter(isNamedFunction));

/** Is this the name in a declaration or on the left of an assignment, and so no use of it? */
function isDefinedHere(name: ts.Node): boolean {
  const { parent } = name;
  if (isAssignment(parent)) return parent.left === name;
  if (!syntax.isNameOfParent(name)) return false;
  if (ts.isPropertyAccessExpression(parent)) return isDefinedHere(parent);
  return !ts.isShorthandPropertyAssignment(parent);
}

/** The names that running `node` uses. What its named inner functions use is their own affair. */
function namesUsedBy(node: ts.Node): string[] {
  const owner = ts.findAncestor(node, isNamedFunction);
  return descendants(node)
    .filter((each) => ts.isMemberName(each) && !isDefinedHere(each))
    .filter((each) => ts.findAncestor(each, isNamedFunction) === owner)
    .map(spell);
}

/** The named functions that running `node` can lead to, directly or not. */
export function reachableFrom(node: ts.Node): Set<FunctionNode> {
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
}

/** The recursive step. Among several it is `search`, or else the longest. */
export function findSearch(tree: ts.SourceFile): FunctionNode | undefined {
  const recursive = namedFunctionsIn(tree).filter((each) => reachableFrom(each).has(each));
  const searches = recursive.filter((each) => namesOf(each).includes("search"));
  return maxBy(searches.length > 0 ? searches : recursive, (each) => each.getWidth());
}

export function isCallOf(node: ts.Node, target: FunctionNode): boolean {
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression;
  const name = ts.isPropertyAccessExpression(callee) ? callee.name : callee;
  return namesOf(target).includes(spell(name));
}

/** Top-level statements that run the solution or test it. LeetCode needs none of them. */
export function findDemos(tree: ts.SourceFile, { entry }: Problem): ts.Statement[] {
  const isEntry = (node: FunctionNode): boolean =>
    namesOf(node).some((name) => name === entry || name === `.${entry}`);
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
