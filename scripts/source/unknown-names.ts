// The names that a file uses and that do not exist, each with the one that it may have meant.
import { closest, distance } from "fastest-levenshtein";
import { uniq } from "lodash";
import ts from "typescript";
import { functionsInUse, namedFunctionsIn, namesOf } from "./calls";
import { offsetsOfUnknownNames } from "./compiler";
import type { Edit } from "./edits";
import { namesIn } from "./names";
import { PRELOADED } from "./preloaded";
import type { Program } from "./program";
import {
  descendants,
  isAssignment,
  isCallee,
  isInside,
  isNameOfParent,
  memoizeByFile,
} from "./syntax";

export interface UnknownName {
  text: string;
  /** In the order of the file. */
  uses: ts.Identifier[];
  nearest: string | null;
}

/** What a run has beside the language's and Node's own globals. */
const FURNISHED = ["_", "require", "module", "exports", "__filename", ...PRELOADED];
const BUILT_INS = [Array.prototype, String.prototype, Set.prototype, Map.prototype, Math];
/** Only ever missed by the case of a letter. */
const WORDS = ["true", "false", "null", "Array", "Math", "Set"];
/** What other languages, and arrays, call the methods of a Set. */
const SET_METHODS = new Map([
  ["remove", "delete"],
  ["erase", "delete"],
  ["contains", "has"],
  ["includes", "has"],
  ["insert", "add"],
  ["push", "add"],
]);
/** A name may be this share of its letters away from the one that was meant. */
const MISSPELT_SHARE = 0.4;
const SHORTEST_STEM = 4;

/** The `x` of `x = 1`, `[x] = list` and `for (x of list)`. Sloppy mode makes a global of it. */
function isAssignedTo(node: ts.Node): boolean {
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) {
    return parent.initializer === node;
  }
  return ts.isArrayLiteralExpression(parent) && isAssignedTo(parent);
}

function isProperty(name: ts.Node): boolean {
  return ts.isPropertyAccessExpression(name.parent) && isNameOfParent(name);
}

function existsAtRunTime(uses: ts.Identifier[]): boolean {
  const [first] = uses;
  if (isProperty(first)) return uses.some(({ parent }) => isAssignedTo(parent));
  const isAskedFor = uses.some(({ parent }) => ts.isTypeOfExpression(parent));
  return (
    first.text in globalThis ||
    FURNISHED.includes(first.text) ||
    isAskedFor ||
    uses.some(isAssignedTo)
  );
}

/** The file's own methods and fields, and those of the language. */
function knownProperties(tree: ts.SourceFile): string[] {
  const methods = namedFunctionsIn(tree).flatMap(namesOf);
  const defined = namesIn(tree).all.filter(
    ({ declarations, assignments }) => declarations.length + assignments.length > 0,
  );
  const fields = defined.map(({ text }) => text).filter((text) => text.startsWith("this."));
  const members = [...methods, ...fields].filter((name) => name.includes("."));
  const own = members.map((name) => name.split(".")[1]);
  return [...own, ...BUILT_INS.flatMap(Object.getOwnPropertyNames)];
}

function knownNamesAt(use: ts.Identifier): string[] {
  if (isProperty(use)) return knownProperties(use.getSourceFile());
  const variables = namesIn(use).visibleAt(use.parent, use.getStart());
  const functions = namedFunctionsIn(use).flatMap(namesOf);
  const lengths = variables
    .filter(({ isCollection }) => isCollection)
    .map(({ text }) => `${text}.length`);
  return [
    ...variables.map(({ text }) => text),
    ...lengths,
    ...functions.filter((name) => !name.startsWith(".")),
  ];
}

/** The one known name of which this is a short form: `render` for `renderBoard`. */
function kinOf(use: ts.Identifier, known: string[]): string | null {
  const { text } = use;
  const functions = namedFunctionsIn(use).flatMap(namesOf);
  const isAlike = (name: string): boolean => functions.includes(name) === isCallee(use);
  const plain = uniq(known).filter((name) => !name.endsWith(".length"));
  const longer = plain.filter((name) => isAlike(name) && name.startsWith(text));
  return text.length >= SHORTEST_STEM && longer.length === 1 ? longer[0] : null;
}

/** `columns.remove`, of a variable that is only ever a Set. In JavaScript the checker lets it pass. */
function isForeignToSet(use: ts.Identifier): boolean {
  if (!isProperty(use) || !SET_METHODS.has(use.text)) return false;
  const holder = namesIn(use).of((use.parent as ts.PropertyAccessExpression).expression);
  const isNewSet = (value: ts.Node): boolean =>
    ts.isNewExpression(value) && value.expression.getText() === "Set";
  if (holder?.declarations.length !== 1 || holder.values.length === 0) return false;
  return holder.values.every(isNewSet);
}

function nearestTo(use: ts.Identifier): string | null {
  const { text } = use;
  if (isForeignToSet(use)) return SET_METHODS.get(text)!;
  const known = knownNamesAt(use).filter((name) => name !== text);
  const isMethod = namedFunctionsIn(use).flatMap(namesOf).includes(`.${text}`);
  if (!isProperty(use) && (isMethod || known.includes(`this.${text}`))) return `this.${text}`;
  if (!isProperty(use) && Object.hasOwn(Math, text)) return `Math.${text}`;
  const word = WORDS.find((each) => each.toLowerCase() === text.toLowerCase());
  if (!isProperty(use) && word) return word;

  const inLowerCase = known.map((name) => name.toLowerCase());
  const nearest = closest(text.toLowerCase(), inLowerCase) ?? "";
  const isNear = distance(text.toLowerCase(), nearest) <= MISSPELT_SHARE * text.length;
  return isNear ? known[inLowerCase.indexOf(nearest)] : kinOf(use, known);
}

const identifiersIn = memoizeByFile((tree) => descendants(tree).filter(ts.isIdentifier));

/** The libraries take most of a second to load, and are needed only to check such a property. */
function hasStrangeProperty(tree: ts.SourceFile): boolean {
  const names = identifiersIn(tree);
  const isRead = (name: ts.Node): boolean => isProperty(name) && !isAssignedTo(name.parent);
  const defined = names.filter((name) => !isRead(name)).map(({ text }) => text);
  const isKnown = ({ text }: ts.Identifier): boolean =>
    defined.includes(text) ||
    [...BUILT_INS, Array, Object, console].some((holder) => text in holder);
  return !names.filter(isRead).every(isKnown);
}

/** JavaScript minds a name only when it gets there, and so never in a function that is not used. */
function isUnused(use: ts.Node): boolean {
  const inUse = functionsInUse(use);
  return namedFunctionsIn(use).some((each) => !inUse.includes(each) && isInside(use, each));
}

export function findUnknownNames(program: Program): UnknownName[] {
  const offsets = offsetsOfUnknownNames(program, hasStrangeProperty(program.tree));
  const isUnknown = (name: ts.Identifier): boolean =>
    offsets.includes(name.getStart()) || isForeignToSet(name);
  const all = identifiersIn(program.tree).filter(isUnknown);
  const texts = [...new Set(all.map(({ text }) => text))];
  return texts.flatMap((text) => {
    const uses = all.filter((use) => use.text === text);
    const isHarmless = program.language === "js" && (existsAtRunTime(uses) || uses.every(isUnused));
    return isHarmless ? [] : { text, uses, nearest: nearestTo(uses[0]) };
  });
}

/** Puts the nearest known name in the place of each that has one. */
export function respell(names: UnknownName[]): Edit[] {
  return names.flatMap(({ uses, nearest }) =>
    nearest ? uses.map((use) => ({ start: use.getStart(), end: use.end, text: nearest })) : [],
  );
}
