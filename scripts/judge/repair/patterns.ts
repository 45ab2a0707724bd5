// Rewrites code by pattern. `$a` to `$d` match anything, and the HOLES what their names say. In a
// template, a hole that the pattern left free stands for each of the learner's own variables in
// turn: `$x` and `$y` for a number, `$n` for the size, `$list` and `$other` for a collection.
import ts from "typescript";
import * as syntax from "../../runner/syntax";

type Bindings = Record<string, string>;

/** Does the file index this name, ask it for a property, spread it or start it as a collection? */
function isCollection(name: string, { text }: ts.SourceFile): boolean {
  const word = `(?<![\\w.])${name.replace(/\W/g, "\\$&")}\\b`;
  const uses = `${word}(\\[|\\.(?!toString)\\w|(:[^=\n]*)? = (\\[|\\{|new |Array))|(\\.\\.\\.| of )${word}`;
  return RegExp(uses).test(text);
}

function isVariable(node: ts.Node): boolean {
  const isField = ts.isPropertyAccessExpression(node) && node.expression.getText() === "this";
  if (!(isField || ts.isIdentifier(node)) || (node.parent as ts.NamedDeclaration).name === node) {
    return false;
  }
  const isCalled = ts.isCallOrNewExpression(node.parent) && node.parent.expression === node;
  return !isCalled && !ts.isTypeReferenceNode(node.parent) && !/^[A-Z][a-z]/.test(node.getText());
}

const holdsMany = (node: ts.Node): boolean => isCollection(node.getText(), node.getSourceFile());
const HOLES: Record<string, (node: ts.Node) => boolean> = {
  $list: (node) => isVariable(node) && holdsMany(node),
  $variable: (node) => isVariable(node) && !holdsMany(node),
  $number: (node) =>
    HOLES.$variable(node) ||
    ts.isElementAccessExpression(node) ||
    (ts.isPropertyAccessExpression(node) && /^(length|size)$/.test(node.name.text)) ||
    (ts.isBinaryExpression(node) && /^([-+*/|]|<<|>>)$/.test(node.operatorToken.getText())),
  $test: (node) => ts.isExpression(node) && (ts.isIfStatement(node.parent) || HOLES.$call(node)),
  $size: (node) =>
    ts.isExpression(node) &&
    /^(new )?\w*Array\b[^(]*\(.+\)$|^\{ length/.test(node.parent.getText()) &&
    HOLES.$number(node),
  $name: (node) => ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name !== node,
  $unset: (node) => {
    const declaration = node.parent as ts.VariableDeclaration;
    const canHoldOne =
      ts.isVariableDeclaration(declaration) || ts.isPropertyDeclaration(declaration);
    return (
      canHoldOne && !declaration.initializer && node === (declaration.type ?? declaration.name)
    );
  },
  $callback: (node) => ts.isFunctionExpression(node) && /\bthis\b/.test(node.getText()),
  $call: ts.isCallExpression,
  $string: ts.isStringLiteral,
};

function partsOf(node: ts.Node): ts.Node[] {
  const parts: ts.Node[] = [];
  ts.forEachChild(node, (part) => void (ts.isTypeNode(part) || parts.push(part)));
  return parts;
}

/** Two nodes are alike if this is equal. `==` counts as `===`, and `new Array` as `Array`. */
function essenceOf(node: ts.Node): unknown {
  if (ts.isIdentifier(node) || ts.isLiteralExpression(node)) return `${node.kind} ${node.text}`;
  if (ts.isToken(node)) return node.getText().replace(/^([=!]=)=/, "$1");
  if (ts.isCallOrNewExpression(node)) return "call";
  return "operator" in node ? `${node.kind} ${node.operator}` : node.kind;
}

function matches(pattern: ts.Node, node: ts.Node, bindings: Bindings): boolean {
  if (ts.isIdentifier(pattern) && pattern.text.startsWith("$")) {
    if (HOLES[pattern.text]?.(node) === false) return false;
    // In a chain of calls, the line break before the dot belongs to what comes before it.
    const gap = /^\s*\n\s*(?=\.)|/.exec(node.getSourceFile().text.slice(node.end))![0];
    const text = node.getText() + (ts.isPropertyAccessExpression(pattern.parent) ? gap : "");
    return (bindings[pattern.text] ??= text) === text;
  }
  if (essenceOf(pattern) !== essenceOf(node)) return false;
  const [wanted, parts] = [partsOf(pattern), partsOf(node)];
  return (
    wanted.length === parts.length && wanted.every((part, i) => matches(part, parts[i], bindings))
  );
}

/** A pattern that ends in a semicolon is a statement. */
export function matcherFor(text: string): (node: ts.Node) => Bindings | null {
  const [statement] = ts.createSourceFile("", text, ts.ScriptTarget.Latest, true).statements;
  const pattern = text.endsWith(";") ? statement : partsOf(statement)[0];
  return (node) => {
    const bindings = {};
    return matches(pattern, node, bindings) ? bindings : null;
  };
}

const scopes = new WeakMap<ts.Node, Record<string, string[]>>();

/** What each free hole can stand for at `node`. Nearer variables come first. */
function choicesAt(node: ts.Node): Record<string, string[]> {
  if (scopes.has(node)) return scopes.get(node)!;
  const tree = node.getSourceFile();
  const isCalled = (name: string): boolean => RegExp(`(?<![\\w.])${name}\\(`).test(tree.text);
  const names = syntax.variablesAt(node, node.getStart()).filter((name) => !isCalled(name));
  const lists = names.filter((name) => isCollection(name, tree)).reverse();
  const lengths = lists.map((name) => `${name}.length`).filter((it) => tree.text.includes(it));
  const numbers = [...names.filter((name) => !lists.includes(name)).reverse(), ...lengths];
  const sizes = numbers.filter((name) => /^(this\.)?(n|size)$/i.test(name));
  const $n = sizes.length > 0 ? sizes : numbers;
  const namesLike = (pattern: RegExp): string[] => [...new Set(tree.text.match(pattern))];
  const $property = ["length", ...namesLike(/(?<=\w\.)\w+\b(?!\()/g)];
  const $function = namesLike(/(?<=function )\w+|\w+(?= = (function|\(.*=>))/g);
  scopes.set(node, {
    $list: lists,
    $other: lists,
    $x: numbers,
    $y: numbers,
    $n,
    $property,
    $function,
  });
  return scopes.get(node)!;
}

/** Every way to fill the template, each with a key that names the choices made for free holes. */
export function fill(template: string, at: ts.Node, bound: Bindings = {}): [string, string][] {
  let fillings: Bindings[] = [{}];
  for (const hole of new Set(template.match(/\$\w+/g))) {
    if (hole in bound) continue;
    fillings = fillings.flatMap((filling) =>
      choicesAt(at)
        [hole].filter((name) => hole === "$n" || !Object.values(filling).includes(name))
        .map((name) => ({ ...filling, [hole]: name })),
    );
  }
  const spelt = at.getSourceFile().text.includes('"') ? template.replaceAll("'", '"') : template;
  return fillings.map((free) => [
    spelt.replace(/\$\w+/g, (hole) => bound[hole] ?? free[hole]),
    template + Object.values(free),
  ]);
}

/** Brackets each run of operands in a chain of operators, or takes a pair of brackets away. */
export function regroup(node: ts.Node): string[] {
  if (ts.isParenthesizedExpression(node)) return [node.expression.getText()];
  const isChain = (each: ts.Node): each is ts.BinaryExpression =>
    ts.isBinaryExpression(each) && !syntax.isAssignment(each);
  const operandsOf = (each: ts.Node): ts.Node[] =>
    isChain(each) ? [each.left, each.right].flatMap(operandsOf) : [each];
  if (!isChain(node) || isChain(node.parent)) return [];
  const cut = (from: number, to: number): string => node.getSourceFile().text.slice(from, to);
  return operandsOf(node).flatMap((first, index, operands) => {
    const starts = [first, ...(ts.isPrefixUnaryExpression(first) ? [first.operand] : [])];
    return starts
      .map((start) => start.getStart())
      .flatMap((start) =>
        operands
          .slice(index + 1)
          .map(
            ({ end }) => `${cut(node.getStart(), start)}(${cut(start, end)})${cut(end, node.end)}`,
          ),
      );
  });
}

/** A call with two neighbouring arguments swapped, or with one more. */
export function reorderArguments(node: ts.Node): string[] {
  if (!ts.isCallExpression(node)) return [];
  const given = node.arguments.map((argument) => argument.getText());
  const swapped = given.slice(1).map((next, i) => given.toSpliced(i, 2, next, given[i]));
  const isOwn = /^(this\.)?\w+$/.test(node.expression.getText());
  const { $x, $list } = choicesAt(node);
  const longer = isOwn ? [...$x, ...$list].map((name) => [...given, name]) : [];
  return [...swapped, ...longer].map((list) => `${node.expression.getText()}(${list.join(", ")})`);
}
