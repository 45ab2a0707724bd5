// Questions about a syntax tree. None of them rests on what the file calls things.
import ts from "typescript";
import type { Position } from "./errors";

/** In source order. Not recursive, because a long sum is a very deep tree. */
export function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  for (const waiting = [root]; waiting.length > 0;) {
    const children: ts.Node[] = [];
    nodes.push(waiting.pop()!);
    ts.forEachChild(nodes.at(-1)!, (child) => void children.push(child));
    for (const child of children.reverse()) waiting.push(child);
  }
  return nodes.slice(1);
}

export function positionAt(tree: ts.SourceFile, offset: number): Position {
  const { line, character } = tree.getLineAndCharacterOfPosition(offset);
  return { line: line + 1, column: character + 1 };
}

export function lineOf(node: ts.Node): number {
  return positionAt(node.getSourceFile(), node.getStart()).line;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}

export type FunctionNode = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

export function ownerOf(node: ts.Node): FunctionNode | undefined {
  return ts.findAncestor(node.parent, isFunction);
}

/** What callers write: `f` for a function and `.f` for a method. A callback has no name. */
export function namesOf({ name, parent }: FunctionNode | ts.ClassLikeDeclaration): string[] {
  const holder = isAssignment(parent) ? parent.left : parent;
  const holderName = ts.isIdentifier(holder) ? holder : (holder as ts.NamedDeclaration).name;
  const holdsIt = holder !== parent || "initializer" in parent;
  return [holdsIt ? holderName : undefined, name].flatMap((each) => (each ? spell(each) : []));
}

function spell(name: ts.Node): string {
  const { parent } = name;
  const isMember =
    ts.isPropertyAccessExpression(parent) ||
    ts.isClassElement(parent) ||
    ts.isPropertyAssignment(parent);
  return (isMember && parent.name === name ? "." : "") + name.getText();
}

/** The named functions that running `node` can lead to, directly or not. */
export function reachableFrom(node: ts.Node): Set<FunctionNode> {
  const named = descendants(node.getSourceFile())
    .filter(isFunction)
    .flatMap((each) => namesOf(each).map((name) => ({ name, target: each })));
  const isNamed = (each: ts.Node): boolean => isFunction(each) && namesOf(each).length > 0;
  const reached = new Set<FunctionNode>();
  const visit = (from: ts.Node): void => {
    const owner = ts.findAncestor(from, isNamed);
    const used = descendants(from)
      .filter((each) => ts.isMemberName(each) && !isDeclaredHere(each))
      .filter((each) => ts.findAncestor(each, isNamed) === owner)
      .map(spell);
    for (const { name, target } of named) if (used.includes(name)) reached.add(target);
  };
  visit(node);
  for (const each of reached) visit(each);
  return reached;
}

/** Is this the name in a declaration or on the left of an assignment, and so no use of it? */
function isDeclaredHere(name: ts.Node): boolean {
  const { parent } = name;
  if (isAssignment(parent)) return parent.left === name;
  if ((parent as ts.NamedDeclaration).name !== name) return false;
  if (ts.isPropertyAccessExpression(parent)) return isDeclaredHere(parent);
  return !ts.isShorthandPropertyAssignment(parent);
}

/** The recursive step. Among several it is `search`, or else the longest. */
export function findSearch(tree: ts.SourceFile): FunctionNode | undefined {
  const recursive = descendants(tree)
    .filter(isFunction)
    .filter((each) => namesOf(each).length > 0 && reachableFrom(each).has(each))
    .sort((a, b) => b.getWidth() - a.getWidth());
  return recursive.find((each) => namesOf(each).includes("search")) ?? recursive[0];
}

function declaredBy(node: ts.Node): ts.Node[] {
  if (ts.isVariableStatement(node)) return declaredBy(node.declarationList);
  if (ts.isVariableDeclarationList(node)) return node.declarations.flatMap(declaredBy);
  if (!ts.isVariableDeclaration(node) && !ts.isParameter(node)) return [];
  const names = ts.isIdentifier(node.name) ? [node.name] : descendants(node.name);
  return names.filter((name) => ts.isIdentifier(name) && isDeclaredHere(name));
}

/** The variables that code at `offset` in `scope` can see, outermost first, `this.x` included. */
export function variablesAt(scope: ts.Node, offset: number): string[] {
  const names: ts.Node[] = [];
  // An inner function may run after a declaration that stands below it.
  for (let [node, upTo] = [scope, offset]; node; node = node.parent) {
    const earlier: ts.Node[] = [];
    ts.forEachChild(node, (child) => void (child.end <= upTo && earlier.push(child)));
    names.unshift(...earlier.flatMap(declaredBy));
    if (isFunction(node)) upTo = Infinity;
  }
  const method = ts.findAncestor(scope, (node) => isFunction(node) && !ts.isArrowFunction(node));
  const fields = (method ? descendants(method.parent) : [])
    .filter(ts.isPropertyAccessExpression)
    .filter(({ expression }) => expression.kind === ts.SyntaxKind.ThisKeyword);
  return [...new Set([...fields, ...names].map((name) => name.getText()))];
}

/** Sloppy mode makes a global of a variable that is assigned and never declared. */
export function undeclaredVariables(tree: ts.SourceFile): string[] {
  const written = descendants(tree).filter(ts.isIdentifier).filter(isDeclaredHere);
  const isAssigned = ({ parent }: ts.Node): boolean => isAssignment(parent);
  const declared = new Set(written.filter((name) => !isAssigned(name)).map(({ text }) => text));
  return [...new Set(written.map(({ text }) => text))].filter((name) => !declared.has(name));
}
