// Small questions about a syntax tree. None of them rests on what the file calls things.
import ts from "typescript";
import type { Position } from "../kata/errors";

/** The nodes directly below. Keywords and brackets are not among them, but binary operators are. */
export function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  ts.forEachChild(node, (child) => {
    children.push(child);
  });
  return children;
}

/** The node and all below it, in source order. Not recursive: a long sum is a very deep tree. */
export function subtreeOf(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const waiting = [root];
  while (waiting.length > 0) {
    const node = waiting.pop()!;
    nodes.push(node);
    for (const child of childrenOf(node).reverse()) waiting.push(child);
  }
  return nodes;
}

export function descendants(root: ts.Node): ts.Node[] {
  return subtreeOf(root).slice(1);
}

export function isInside(node: ts.Node, outer: ts.Node): boolean {
  return ts.findAncestor(node, (ancestor) => ancestor === outer) !== undefined;
}

export function positionAt(tree: ts.SourceFile, offset: number): Position {
  const { line, character } = tree.getLineAndCharacterOfPosition(offset);
  return { line: line + 1, column: character + 1 };
}

export function lineOf(node: ts.Node): number {
  return positionAt(node.getSourceFile(), node.getStart()).line;
}

export function lastLineOf(node: ts.Node): number {
  return positionAt(node.getSourceFile(), node.end).line;
}

/** `+`, `<<=`, `!` or `++`, and so on. Empty for a node that is no operation. */
export function operatorOf(node: ts.Node): string {
  if (ts.isBinaryExpression(node)) return ts.tokenToString(node.operatorToken.kind)!;
  const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return isUnary ? ts.tokenToString(node.operator)! : "";
}

export function isAssignment(node: ts.Node): node is ts.AssignmentExpression<ts.EqualsToken> {
  return operatorOf(node) === "=";
}

/** Is this the `x` of `let x`, of `function x` or of `a.x`, and so no value of its own? */
export function isNameOfParent(node: ts.Node): boolean {
  return (node.parent as ts.NamedDeclaration).name === node;
}

export function isCallee(node: ts.Node): boolean {
  return ts.isCallOrNewExpression(node.parent) && node.parent.expression === node;
}

/** `a.b` or `a[b]`. */
export function isAccess(node: ts.Node): node is ts.AccessExpression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

export type FunctionNode = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

/** The function that a node stands in, or undefined at the top level. */
export function ownerOf(node: ts.Node): FunctionNode | undefined {
  return ts.findAncestor(node.parent, isFunction);
}

/** Works something out once for each node or other object, and keeps none of them alive. */
export function memoizeWeakly<Key extends object, Result>(
  work: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key)!;
  };
}

/** Works something out once for each file. The result takes any node of the file. */
export function memoizeByFile<Result>(
  work: (tree: ts.SourceFile) => Result,
): (node: ts.Node) => Result {
  const resultFor = memoizeWeakly(work);
  return (node) => resultFor(node.getSourceFile());
}

export function isLoop(node: ts.Node): node is ts.IterationStatement {
  return ts.isIterationStatement(node, false);
}

/** A loop, or a function, which may do a loop's work. */
export type Repeater = ts.IterationStatement | FunctionNode;

export function bodyOf(node: Repeater): ts.Node {
  return isLoop(node) ? node.statement : node.body;
}

/** What an `if`, a `?` or a loop asks. */
export function conditionOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isForStatement(node) || ts.isConditionalExpression(node)) return node.condition;
  const hasOne = ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node);
  return hasOne ? node.expression : undefined;
}

export function isCondition(node: ts.Node): boolean {
  return node.parent !== undefined && conditionOf(node.parent) === node;
}

/** The names of the variables and fields in a piece of code, as it spells them. */
export function wordsIn(node: ts.Node): string[] {
  const words = subtreeOf(node).filter((each) => ts.isIdentifier(each) || isAccess(each));
  return words.map((word) => word.getText());
}

/** The `push` of `a.push(b)`. Empty for anything but the call of a method. */
export function methodOf(node: ts.Node): string {
  const isMethodCall = ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression);
  return isMethodCall ? (node.expression as ts.PropertyAccessExpression).name.text : "";
}

const COMPARISONS = ["===", "!==", "==", "!=", "<", ">", "<=", ">="];

export function isComparison(node: ts.Node): node is ts.BinaryExpression {
  return COMPARISONS.includes(operatorOf(node));
}

export function isPrint(node: ts.Node): node is ts.CallExpression {
  const receiver = ts.isCallExpression(node) ? node.getFirstToken()!.getText() : "";
  return receiver === "console" || receiver === "process";
}
