// Finds code by its shape. A pattern is an expression, or a statement if it ends in a semicolon,
// and each `$name` in it is a hole. A hole that comes twice must match the same text twice. All
// else matches as the parser reads it: `if ($a) $b;` has one statement, and `if ($a);` has none.
import { memoize } from "lodash";
import ts from "typescript";
import { namesIn } from "./names";
import { parse } from "./program";
import * as syntax from "./syntax";
import { isAccess, isCallee, isNameOfParent, operatorOf } from "./syntax";

/** What each hole of a pattern has matched. */
export type Bindings = Map<string, ts.Node>;
export type Matcher = (node: ts.Node) => Bindings | null;

/** The holes that a pattern may have, each with the nodes that it matches. */
const HOLES: Record<string, (node: ts.Node) => boolean> = {
  $a: () => true,
  $b: () => true,
  $c: () => true,
  $d: () => true,
  /** Any identifier that is used, be it a function's. */
  $name: (node) => ts.isIdentifier(node) && !isNameOfParent(node),
  /** A variable or a field that holds an array, a set or an object. */
  $list: (node) => isVariable(node) && namesIn(node).of(node)!.isCollection,
  /** A variable or a field that holds anything else. */
  $variable: isPlainVariable,
  $number: mayBeNumber,
  /** The length that a new array is given. */
  $size: (node) => mayBeNumber(node) && isLengthOfNewArray(node),
  /** The condition of an `if`, or what a function returns. */
  $test: isTest,
  /** The right side of `<<` or `>>`. */
  $shift: isShiftDistance,
  /** A variable that is declared without a value: its type, or else its name. */
  $unset: isUnset,
  /** A `function` expression that uses `this`. */
  $callback: (node) => ts.isFunctionExpression(node) && syntax.descendants(node).some(isThis),
  $call: ts.isCallExpression,
  $string: ts.isStringLiteral,
};

export const HOLE = /\$\w+/g;

export function holesIn(text: string): string[] {
  return [...new Set(text.match(HOLE))];
}

export const parsePattern = memoize((pattern: string): ts.Node => {
  const [statement] = parse(pattern, "ts").statements;
  const isExpression = ts.isExpressionStatement(statement) && !pattern.endsWith(";");
  return isExpression ? statement.expression : statement;
});

/** Throws if the pattern has a hole that does not exist. */
export function matcherFor(pattern: string): Matcher {
  const unknown = holesIn(pattern).find((hole) => !(hole in HOLES));
  if (unknown) {
    const known = Object.keys(HOLES).join(", ");
    throw new Error(`The pattern "${pattern}" has the unknown hole ${unknown}. Choose ${known}.`);
  }
  const wanted = parsePattern(pattern);
  return (node) => {
    const bindings: Bindings = new Map();
    return matches(wanted, node, bindings) ? bindings : null;
  };
}

/** Adds to `bindings` as it goes. */
function matches(wanted: ts.Node, node: ts.Node, bindings: Bindings): boolean {
  if (ts.isIdentifier(wanted) && wanted.text in HOLES) {
    if (!HOLES[wanted.text](node)) return false;
    const earlier = bindings.get(wanted.text);
    if (earlier) return earlier.getText() === node.getText();
    bindings.set(wanted.text, node);
    return true;
  }
  if (essenceOf(wanted) !== essenceOf(node)) return false;
  const wantedParts = partsOf(wanted);
  const parts = partsOf(node);
  if (wantedParts.length !== parts.length) return false;
  return wantedParts.every((part, index) => matches(part, parts[index], bindings));
}

function partsOf(node: ts.Node): ts.Node[] {
  return syntax.childrenOf(node).filter((child) => !ts.isTypeNode(child));
}

/** Two nodes are alike if this is equal. `==` counts as `===`, and `new Array` as `Array`. */
function essenceOf(node: ts.Node): string | ts.SyntaxKind {
  const { SyntaxKind: Kind } = ts;
  if (node.kind === Kind.EqualsEqualsToken) return Kind.EqualsEqualsEqualsToken;
  if (node.kind === Kind.ExclamationEqualsToken) return Kind.ExclamationEqualsEqualsToken;
  if (node.kind === Kind.NewExpression) return Kind.CallExpression;
  if (ts.isIdentifier(node) || ts.isLiteralExpression(node)) return `${node.kind} ${node.text}`;
  return "operator" in node ? `${node.kind} ${node.operator}` : node.kind;
}

export function isThis(node: ts.Node): boolean {
  return node.kind === ts.SyntaxKind.ThisKeyword;
}

/** Not a global such as `Math`: the file must define it. */
function isVariable(node: ts.Node): boolean {
  const name = namesIn(node).of(node);
  if (!name || isNameOfParent(node) || isCallee(node)) return false;
  return !(name.text in globalThis) || name.declarations.length > 0;
}

function isPlainVariable(node: ts.Node): boolean {
  return isVariable(node) && !namesIn(node).of(node)!.isCollection;
}

function mayBeNumber(node: ts.Node): boolean {
  if (isPlainVariable(node) || ts.isElementAccessExpression(node)) return true;
  if (ts.isPropertyAccessExpression(node)) return ["length", "size"].includes(node.name.text);
  const isArithmetic = ["+", "-", "*", "/", "|", "<<", ">>"].includes(operatorOf(node));
  return ts.isBinaryExpression(node) && isArithmetic;
}

/** The `n` of `Array(n)`, of `new Uint8Array(n)` and of `{ length: n }`. */
function isLengthOfNewArray({ parent }: ts.Node): boolean {
  if (ts.isPropertyAssignment(parent)) return parent.name.getText() === "length";
  if (!ts.isCallOrNewExpression(parent) || isAccess(parent.expression)) return false;
  return parent.expression.getText().endsWith("Array");
}

function isTest(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isExpression(node)) return false;
  if (ts.isArrowFunction(parent)) return parent.body === node;
  return ts.isIfStatement(parent) || ts.isReturnStatement(parent);
}

function isShiftDistance(node: ts.Node): boolean {
  const { parent } = node;
  const isShift = ["<<", ">>", ">>>"].includes(operatorOf(parent));
  return isShift && (parent as ts.BinaryExpression).right === node;
}

function isUnset(node: ts.Node): boolean {
  const { parent } = node;
  const canHoldValue = ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent);
  return canHoldValue && !parent.initializer && node === (parent.type ?? parent.name);
}
