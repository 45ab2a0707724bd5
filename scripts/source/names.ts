// One table of a file's names. It goes by spelling: two variables called `row` are one name.
import ts from "typescript";
import * as syntax from "./syntax";

/** A variable such as `row`, or a field such as `this.row`. */
export interface Name {
  text: string;
  declarations: ts.Node[];
  /** Where it stands on the left of `=`. */
  assignments: ts.Node[];
  /** What it is declared with, and what is assigned to it. */
  values: ts.Expression[];
  /** What is asked of it after a dot: `length`, `push`. */
  properties: string[];
  /** It is indexed, spread, looped over, asked for a property, or made as a collection. */
  isCollection: boolean;
  /** It is called, or is given a function. */
  isFunction: boolean;
}

export class Names {
  private readonly table = new Map<string, Name>();
  private strays?: Name[];

  constructor(tree: ts.SourceFile) {
    for (const mention of syntax.descendants(tree).filter(isMention)) this.add(mention);
  }

  get all(): Name[] {
    return [...this.table.values()];
  }

  get(text: string): Name | undefined {
    return this.table.get(text);
  }

  /** The name that a node stands for, if it is a variable or a field. */
  of(node: ts.Node): Name | undefined {
    return isMention(node) ? this.get(spell(node)) : undefined;
  }

  isDeclared(text: string): boolean {
    return (this.get(text)?.declarations.length ?? 0) > 0;
  }

  /** Sloppy mode makes a global of a variable that is assigned where no declaration is in sight. */
  get implicitGlobals(): Name[] {
    const isStray = (name: Name, mention: ts.Node): boolean =>
      ts.isIdentifier(mention) && !this.visibleAt(mention).includes(name);
    this.strays ??= this.all.filter((name) =>
      name.assignments.some((mention) => isStray(name, mention)),
    );
    return this.strays;
  }

  /** The fields and the variables that code at `offset` in `scope` can see, outermost first. */
  visibleAt(scope: ts.Node, offset = scope.getStart()): Name[] {
    const mentions = [...fieldsAround(scope), ...variablesAround(scope, offset)];
    return [...new Set(mentions.flatMap((mention) => this.of(mention) ?? []))];
  }

  private add(mention: ts.Node): void {
    const text = spell(mention);
    const name = this.get(text) ?? emptyName(text);
    this.table.set(text, name);

    const { parent } = mention;
    if (isDeclaration(mention)) name.declarations.push(mention);
    if (syntax.isAssignment(parent) && parent.left === mention) name.assignments.push(mention);
    if (syntax.isCallee(mention)) name.isFunction = true;
    if (syntax.isFunction(parent) && syntax.isNameOfParent(mention)) name.isFunction = true;
    if (ts.isPropertyAccessExpression(parent)) name.properties.push(parent.name.text);
    if (isUsedAsCollection(mention)) name.isCollection = true;

    const value = valueGivenTo(mention);
    if (!value) return;
    name.values.push(value);
    if (syntax.isFunction(value)) name.isFunction = true;
    if (makesCollection(value)) name.isCollection = true;
  }
}

/** The table of the file that a node is in. */
export const namesIn = syntax.memoizeByFile((tree) => new Names(tree));

const TAKE_MASKS = ["&", "|", "^", "&=", "|=", "^="];
const MAKE_MASKS = ["&", "|", "^", "<<", ">>"];

/** A mask is an operand of `&`, `|` or `^`, or is declared as the result of a bit operator. */
export const masksIn = syntax.memoizeByFile((tree): string[] => {
  function isMask({ parent }: ts.Node): boolean {
    if (!ts.isVariableDeclaration(parent)) return TAKE_MASKS.includes(syntax.operatorOf(parent));
    const { initializer } = parent;
    return initializer !== undefined && MAKE_MASKS.includes(syntax.operatorOf(initializer));
  }
  const variables = syntax
    .descendants(tree)
    .filter((node) => isMention(node) || syntax.isAccess(node));
  return [...new Set(variables.filter(isMask).map((variable) => variable.getText()))];
});

function emptyName(text: string): Name {
  const nowhere = { declarations: [], assignments: [], values: [], properties: [] };
  return { text, ...nowhere, isCollection: false, isFunction: false };
}

function isField(node: ts.Node): node is ts.PropertyAccessExpression {
  return ts.isPropertyAccessExpression(node) && node.expression.kind === ts.SyntaxKind.ThisKeyword;
}

/** Any field and any identifier, but for the `b` of `a.b` and of `{ b: 1 }`. */
function isMention(node: ts.Node): boolean {
  if (!ts.isMemberName(node)) return isField(node);
  const isKey = ts.isPropertyAccessExpression(node.parent) || ts.isPropertyAssignment(node.parent);
  return !(isKey && syntax.isNameOfParent(node));
}

function spell(mention: ts.Node): string {
  if (isField(mention)) return `this.${mention.name.text}`;
  const { text, parent } = mention as ts.MemberName;
  const isMember = ts.isClassElement(parent) && syntax.isNameOfParent(mention);
  return isMember ? `this.${text}` : text;
}

function isDeclaration(mention: ts.Node): boolean {
  return syntax.isNameOfParent(mention) && !ts.isShorthandPropertyAssignment(mention.parent);
}

function valueGivenTo(mention: ts.Node): ts.Expression | undefined {
  const { parent } = mention;
  if (syntax.isAssignment(parent)) return parent.left === mention ? parent.right : undefined;
  return isDeclaration(mention) ? (parent as ts.VariableDeclaration).initializer : undefined;
}

function isUsedAsCollection(mention: ts.Node): boolean {
  const { parent } = mention;
  if (ts.isSpreadElement(parent) || ts.isSpreadAssignment(parent)) return true;
  // A number has this one method that solutions use.
  if (ts.isPropertyAccessExpression(parent)) return parent.name.text !== "toString";
  const looksInside = ts.isElementAccessExpression(parent) || ts.isForOfStatement(parent);
  return looksInside && parent.expression === mention;
}

/** `[]`, `{}`, `new Set()`, `Array(n)`, and any chain of calls that starts with one of those. */
function makesCollection(value: ts.Expression): boolean {
  let start = value;
  while (ts.isCallExpression(start) || ts.isPropertyAccessExpression(start)) {
    start = start.expression;
  }
  if (ts.isIdentifier(start)) return start.text === "Array";
  const isLiteral = ts.isArrayLiteralExpression(start) || ts.isObjectLiteralExpression(start);
  return isLiteral || ts.isNewExpression(start);
}

/** The fields that are used anywhere in the class or the object that gives `this` its meaning. */
function fieldsAround(scope: ts.Node): ts.Node[] {
  const hasOwnThis = (node: ts.Node): boolean =>
    syntax.isFunction(node) && !ts.isArrowFunction(node);
  const method = ts.findAncestor(scope, hasOwnThis);
  return method ? syntax.descendants(method.parent).filter(isField) : [];
}

function variablesAround(scope: ts.Node, offset: number): ts.Node[] {
  const variables: ts.Node[] = [];
  let upTo = offset;
  for (let node = scope; node; node = node.parent) {
    const earlier = syntax.childrenOf(node).filter(({ end }) => end <= upTo);
    variables.unshift(...earlier.flatMap(variablesDeclaredBy));
    // An inner function may run after a declaration that stands below it.
    if (syntax.isFunction(node)) upTo = Infinity;
  }
  return variables;
}

export function variablesDeclaredBy(node: ts.Node): ts.Node[] {
  if (ts.isVariableStatement(node)) return variablesDeclaredBy(node.declarationList);
  if (ts.isVariableDeclarationList(node)) return node.declarations.flatMap(variablesDeclaredBy);
  if (!ts.isVariableDeclaration(node) && !ts.isParameter(node)) return [];
  return syntax
    .subtreeOf(node.name)
    .filter(ts.isIdentifier)
    .filter(isMention)
    .filter(isDeclaration);
}

/** Has the code a `name[i] = ...`, a `name[i] += ...`, a `name[i]++` or a `name.set(...)`? */
export function writesSlotOf(code: ts.Node, name: string): boolean {
  if (syntax.wordsIn(code).includes(`${name}.set`)) return true;
  const slots = syntax.descendants(code).filter(ts.isElementAccessExpression);
  return slots.some((slot) => {
    const { parent } = slot;
    const writes = ["=", "+=", "-=", "++", "--"].includes(syntax.operatorOf(parent));
    const isTarget = !ts.isBinaryExpression(parent) || parent.left === slot;
    return writes && isTarget && slot.expression.getText() === name;
  });
}

/** Is what the list holds, and not just its length, asked about in a condition or a comparison? */
export function isTested(tree: ts.SourceFile, name: string): boolean {
  const uses = syntax.descendants(tree).filter((node) => isMention(node) && spell(node) === name);
  return uses.some((use) => {
    const around = ts.findAncestor(
      use,
      (node) => syntax.isCondition(node) || ts.isStatement(node),
    )!;
    const asks =
      syntax.isCondition(around) ||
      (!syntax.isLoop(around) && syntax.subtreeOf(around).some(syntax.isComparison));
    return asks && use.parent.getText() !== `${name}.length`;
  });
}

const WRITING_METHODS = ["push", "unshift", "add", "set"];

/** In this code, is the collection only added to and printed? */
export function isLog(code: ts.Node[], name: string): boolean {
  const uses = code.filter((node) => isMention(node) && spell(node) === name);
  const isConsulted = uses.some((use) => {
    const isWritten = WRITING_METHODS.includes(syntax.methodOf(use.parent.parent));
    const isDeclared = ts.isVariableDeclaration(use.parent) && syntax.isNameOfParent(use);
    return !isWritten && !isDeclared && !ts.findAncestor(use, syntax.isPrint);
  });
  return uses.length > 0 && !isConsulted;
}
