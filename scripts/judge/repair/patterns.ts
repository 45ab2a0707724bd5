// Rewrites code by pattern. `$a` to `$d` match anything, and the HOLES what their names say. In a
// template, a hole that the pattern left free stands for each of its choices in turn.
import ts from "typescript";
import { isAssignment, variablesAt } from "../../runner/syntax";

/** `key` is equal for the same rewrite in different places. */
export type Rewrite = { node: ts.Node; text: string; key: string };
type Rewriter = (node: ts.Node) => Rewrite[];
type Bindings = Record<string, string>;

/** Does the file index this name, ask it for a property, spread it or start it as a collection? */
function isCollection(name: string, node: ts.Node): boolean {
  const word = `(?<![\\w.])${name.replace(/\W/g, "\\$&")}\\b`;
  const after = String.raw`\[|\.(?!toString)\w|(:[^=\n]*)? = (\[|\{|new |Array)`;
  return RegExp(`${word}(${after})|(\\.\\.\\.| of )${word}`).test(node.getSourceFile().text);
}

const isUse = (node: ts.Node): boolean => (node.parent as ts.NamedDeclaration).name !== node;

function isVariable(node: ts.Node): boolean {
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return false;
  const isCalled = ts.isCallOrNewExpression(node.parent) && node.parent.expression === node;
  return isUse(node) && !isCalled && /^(this\.)?(?![A-Z][a-z])[^.]+$/.test(node.getText());
}

function isUnset(node: ts.Node): boolean {
  const { parent } = node;
  const canHoldOne = ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent);
  return canHoldOne && !parent.initializer && node === (parent.type ?? parent.name);
}

const HOLES: Record<string, (node: ts.Node) => boolean> = {
  $list: (node) => isVariable(node) && isCollection(node.getText(), node),
  $variable: (node) => isVariable(node) && !isCollection(node.getText(), node),
  $number: (node) =>
    HOLES.$variable(node) ||
    ts.isElementAccessExpression(node) ||
    (ts.isPropertyAccessExpression(node) && /^(length|size)$/.test(node.name.text)) ||
    (ts.isBinaryExpression(node) && /^([-+*/|]|<<|>>)$/.test(node.operatorToken.getText())),
  $size: (node) => HOLES.$number(node) && /^(new )?\w*Array\b|^length/.test(node.parent.getText()),
  $test: (node) =>
    ts.isExpression(node) && /^(if|return|\(.*\) =>) ?[^=]/.test(node.parent.getText()),
  $name: (node) => ts.isIdentifier(node) && isUse(node),
  $callback: (node) => ts.isFunctionExpression(node) && /\bthis\b/.test(node.getText()),
  $shift: (node) => /<<|>>/.test(node.getSourceFile().text.slice(node.pos - 2, node.pos)),
  $unset: isUnset,
  $call: ts.isCallExpression,
  $string: ts.isStringLiteral,
};

/** The learner's own names that a free hole can stand for. Nearer variables come first. */
function choicesFor(hole: string, at: ts.Node): string[] {
  const { text } = at.getSourceFile();
  const all = (pattern: RegExp): string[] => [...new Set(text.match(pattern))];
  if (hole === "$property") return ["length", ...all(/(?<=\w\.)\w+\b(?!\()/g)];
  if (hole === "$function") return all(/(?<=function )\w+|\w+(?= = (function|\(.*=>))/g);
  // Whatever the file marks as taken somewhere.
  const marks = all(/[\w.]+\.add\([^;\n]*\)|[\w.]+\[[^=\n]*](?= *=[^=])/g);
  if (hole === "$mark") return marks.map((mark) => mark.replace(".add(", ".has("));

  const called = all(/[\w.]+(?=\()/g);
  const names = variablesAt(at, at.getStart()).filter((name) => !called.includes(name));
  const lists = names.reverse().filter((name) => isCollection(name, at));
  if (hole === "$list" || hole === "$other") return lists;
  const lengths = lists.map((name) => `${name}.length`).filter((it) => text.includes(it));
  const numbers = [...names.filter((name) => !lists.includes(name)), ...lengths];
  const sizes = numbers.filter((name) => /^(this\.)?(n|size)$/i.test(name));
  return hole === "$n" && sizes.length > 0 ? sizes : numbers;
}

/** Every way to fill the template in, for use at `node`. */
export function fill(template: string, node: ts.Node, bound: Bindings = {}): Rewrite[] {
  let fillings: Bindings[] = [{}];
  for (const hole of new Set(template.match(/\$\w+/g))) {
    if (hole in bound) continue;
    const choices = choicesFor(hole, node);
    fillings = fillings.flatMap((free) => {
      const unused = choices.filter((name) => hole === "$n" || !Object.values(free).includes(name));
      return unused.map((name) => ({ ...free, [hole]: name }));
    });
  }
  const spelt = node.getSourceFile().text.includes('"') ? template.replaceAll("'", '"') : template;
  return fillings.map((free) => {
    const text = spelt.replace(/\$\w+/g, (hole) => bound[hole] ?? free[hole]);
    return { node, text, key: template + Object.values(free) };
  });
}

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

function matches(pattern: ts.Node, node: ts.Node, bound: Bindings): boolean {
  if (ts.isIdentifier(pattern) && pattern.text.startsWith("$")) {
    if (HOLES[pattern.text]?.(node) === false) return false;
    // In a chain of calls, the line break before the dot belongs to what comes before it.
    const gap = /^\s*\n\s*(?=\.)|/.exec(node.getSourceFile().text.slice(node.end))![0];
    const text = node.getText() + (ts.isPropertyAccessExpression(pattern.parent) ? gap : "");
    return (bound[pattern.text] ??= text) === text;
  }
  if (essenceOf(pattern) !== essenceOf(node)) return false;
  const [wanted, parts] = [partsOf(pattern), partsOf(node)];
  return wanted.length === parts.length && wanted.every((it, i) => matches(it, parts[i], bound));
}

/** A result that makes no sense is harmless, since it will not pass. */
export function byPattern(rule: string): Rewriter {
  // A test for "attacked" can as well be written as one for "safe".
  const negated = /===.*\|\|/.test(rule) && rule.replaceAll("===", "!==").replaceAll("||", "&&");
  const twin = negated ? byPattern(negated) : (): Rewrite[] => [];
  const [text, ...templates] = rule.split(" -> ");
  const [statement] = ts.createSourceFile("", text, ts.ScriptTarget.Latest, true).statements;
  const pattern = text.endsWith(";") ? statement : partsOf(statement)[0];
  return (node) => {
    const bound = {};
    if (!matches(pattern, node, bound)) return twin(node);
    const rewrites = templates.flatMap((template) => fill(template, node, bound));
    const operator = (node.parent as ts.BinaryExpression).operatorToken?.getText();
    const binds = ts.isPrefixUnaryExpression(node.parent) || /^(\*|-|<<|>>|&|&&)$/.test(operator);
    const loose = rewrites.filter(({ text }) => binds && /^[^(]* [-+|&<>]/.test(text));
    return [
      ...rewrites,
      ...loose.map(({ text, key }) => ({ node, text: `(${text})`, key: `(${key})` })),
    ];
  };
}

export function bySwap(rule: string): Rewriter {
  const swaps = rule
    .replace("swap ", "")
    .split(", ")
    .map((swap) => swap.split(/ => ?/).map((side) => side.split(" ")));
  return (parent) =>
    parent
      .getChildren()
      .filter(ts.isToken)
      .flatMap((node) => {
        const choices = swaps.flatMap(([from, to = from]) =>
          from.includes(node.getText()) ? to : [],
        );
        return choices.map((text) => ({ node, text, key: node.getText() + text }));
      });
}

const isChain = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && !isAssignment(node);
const operandsOf = (node: ts.Node): ts.Node[] =>
  isChain(node) ? [node.left, node.right].flatMap(operandsOf) : [node];
const become = (node: ts.Node, texts: string[]): Rewrite[] =>
  texts.map((text) => ({ node, text, key: text }));

export const REWRITERS: Record<string, Rewriter> = {
  dropOperand: (node) =>
    become(node, isChain(node) ? [node.left.getText(), node.right.getText()] : []),

  /** Brackets each run of operands in a chain of operators, after a leading `!` or `~` too. */
  regroup(node) {
    const operands = isChain(node) && !isChain(node.parent) ? operandsOf(node) : [];
    const cut = (from: number, to: number): string => node.getSourceFile().text.slice(from, to);
    const starts = operands.flatMap((it) =>
      ts.isPrefixUnaryExpression(it) ? [it, it.operand] : it,
    );
    return starts.flatMap((first) => {
      const start = first.getStart();
      const ends = operands.map(({ end }) => end).filter((end) => end > first.end);
      const before = cut(node.getStart(), start);
      return become(
        node,
        ends.map((end) => `${before}(${cut(start, end)})${cut(end, node.end)}`),
      );
    });
  },

  /** Swaps two neighbouring arguments, or gives one of the learner's functions one more. */
  reorderArguments(node) {
    if (!ts.isCallExpression(node)) return [];
    const [callee, ...given] = [node.expression, ...node.arguments].map((it) => it.getText());
    const lists = given.slice(1).map((next, i) => given.toSpliced(i, 2, next, given[i]));
    if (/^(this\.)?\w+$/.test(callee)) lists.push([...given, "$x"], [...given, "$list"]);
    const templates = lists.map((list) => `${callee}(${list.join(", ")})`);
    return node.getText().includes("$") ? [] : templates.flatMap((it) => fill(it, node));
  },
};
