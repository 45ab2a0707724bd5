// A template is code with holes. A hole that its pattern has matched stands for that code. Any
// other must be one of CHOICES, and stands for each of the learner's own names in turn.
// The filled template is pasted in as text, so it need not be whole: `if ($a)` is one.
import { uniq } from "lodash";
import ts from "typescript";
import { type Name, namesIn } from "../../../source/names";
import { type Bindings, HOLE, holesIn } from "../../../source/patterns";
import * as syntax from "../../../source/syntax";

/** The holes that a template may add, each with what it can stand for at a place. */
const CHOICES: Record<string, (place: ts.Node) => string[]> = {
  /** `$x` and `$y` are two different variables that hold no collection, or a list's length. */
  $x: numbersAt,
  $y: numbersAt,
  /** The size of the board. */
  $n: sizesAt,
  /** `$list` and `$other` are two different collections. */
  $list: listsAt,
  $other: listsAt,
  /** A function that the file defines. */
  $function: functionsIn,
  /** The name of a property that the file reads somewhere. */
  $property: syntax.memoizeByFile(propertiesIn),
  /** A test for something that the file marks as taken somewhere: `cols.has(c)` or `cols[c]`. */
  $mark: syntax.memoizeByFile(marksIn),
};

const SIZE_NAMES = ["n", "size", "this.n", "this.size"];

export interface Filling {
  text: string;
  /** What was chosen for the holes that the pattern left free. */
  choices: string[];
}

/** Throws if a template has a hole that is neither one of its pattern's nor one of CHOICES. */
export function checkHoles(template: string, pattern = ""): void {
  const known = uniq([...holesIn(pattern), ...Object.keys(CHOICES)]);
  const unknown = holesIn(template).find((hole) => !known.includes(hole));
  if (!unknown) return;
  throw new Error(
    `The template "${template}" has the unknown hole ${unknown}. Choose ${known.join(", ")}.`,
  );
}

/** Every way to fill the template in, for use at `place`. */
export function fill(template: string, place: ts.Node, bindings: Bindings = new Map()): Filling[] {
  const freeHoles = holesIn(template).filter((hole) => !bindings.has(hole));
  const inOwnQuotes = usesDoubleQuotes(place) ? template.replaceAll("'", '"') : template;

  return combinationsFor(freeHoles, place).map((choices) => {
    const text = inOwnQuotes.replace(HOLE, (hole, offset) => {
      const node = bindings.get(hole);
      if (!node) return choices[freeHoles.indexOf(hole)];
      const comesBeforeDot = template[offset + hole.length] === ".";
      return comesBeforeDot ? textUpToDot(node) : node.getText();
    });
    return { text, choices };
  });
}

/** One choice for each hole. No two are the same, except that `$n` may be any. */
function combinationsFor(holes: string[], place: ts.Node): string[][] {
  let combinations: string[][] = [[]];
  for (const hole of holes) {
    const choices = CHOICES[hole](place);
    combinations = combinations.flatMap((chosen) => {
      const unused = choices.filter((choice) => hole === "$n" || !chosen.includes(choice));
      return unused.map((choice) => [...chosen, choice]);
    });
  }
  return combinations;
}

/** In a chain of calls, the line break before a dot stays where it is. */
function textUpToDot(node: ts.Node): string {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.expression !== node) return node.getText();
  const dot = parent.getChildAt(1);
  return node.getSourceFile().text.slice(node.getStart(), dot.getStart());
}

const usesDoubleQuotes = syntax.memoizeByFile((tree) => {
  const strings = syntax.descendants(tree).filter(ts.isStringLiteral);
  return strings.some((string) => string.getText().startsWith('"'));
});

/** Nearer variables come first. */
const variablesAt = syntax.memoizeWeakly((place: ts.Node): Name[] => {
  const visible = namesIn(place).visibleAt(place);
  return visible.filter(({ isFunction }) => !isFunction).reverse();
});

function listsAt(place: ts.Node): string[] {
  const lists = variablesAt(place).filter(({ isCollection }) => isCollection);
  return lists.map(({ text }) => text);
}

function numbersAt(place: ts.Node): string[] {
  const variables = variablesAt(place);
  const numbers = variables.filter(({ isCollection }) => !isCollection);
  const measured = variables.filter(({ properties }) => properties.includes("length"));
  return [...numbers.map(({ text }) => text), ...measured.map(({ text }) => `${text}.length`)];
}

function sizesAt(place: ts.Node): string[] {
  const numbers = numbersAt(place);
  const sizes = numbers.filter((name) => SIZE_NAMES.includes(name.toLowerCase()));
  return sizes.length > 0 ? sizes : numbers;
}

function functionsIn(place: ts.Node): string[] {
  const functions = namesIn(place).all.filter(({ isFunction }) => isFunction);
  const own = functions.filter((name) => name.declarations.length + name.assignments.length > 0);
  return own.map(({ text }) => text);
}

function propertiesIn(tree: ts.SourceFile): string[] {
  const accesses = syntax.descendants(tree).filter(ts.isPropertyAccessExpression);
  const read = accesses.filter((access) => !syntax.isCallee(access));
  return uniq(["length", ...read.map(({ name }) => name.text)]);
}

function marksIn(tree: ts.SourceFile): string[] {
  return uniq(syntax.descendants(tree).flatMap((node) => testForMark(node) ?? []));
}

function testForMark(node: ts.Node): string | undefined {
  if (syntax.isAssignment(node) && ts.isElementAccessExpression(node.left)) {
    return node.left.getText();
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) {
    return undefined;
  }
  const { expression: set, name: method } = node.expression;
  const [item] = node.arguments;
  return method.text === "add" && item ? `${set.getText()}.has(${item.getText()})` : undefined;
}
