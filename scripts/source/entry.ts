// Finds the function that LeetCode calls, in whatever form the file has it.
import path from "node:path";
import { distance } from "fastest-levenshtein";
import ts from "typescript";
import { SolutionFailure, UsageError } from "../kata/errors";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { leadsTo, namesOf } from "./calls";
import type { Program } from "./program";
import * as syntax from "./syntax";
import { descendants, isAssignment, isFunction, ownerOf } from "./syntax";

const EXPORTED = "(module.exports.default ?? module.exports)";
/** A function whose name is this few letters away from LeetCode's is meant to be that one. */
const MAX_MISSPELT_LETTERS = 3;

type Parsed = Pick<Program, "tree">;

interface Outermost {
  name: string;
  node: syntax.FunctionNode;
}

function isNear(a: string, b: string): boolean {
  return distance(a.toLowerCase(), b.toLowerCase()) <= MAX_MISSPELT_LETTERS;
}

function isExported({ parent }: ts.Node): boolean {
  if (ts.isExportAssignment(parent)) return true;
  const target = isAssignment(parent) ? parent.left.getText() : "";
  return target === "module.exports" || target === "exports.default";
}

/** For `a.f = ...` it is `a.f`, and for `A.prototype.f = ...` it is `new A().f`. */
function calleeOfProperty(access: ts.AccessExpression, name: string): string | undefined {
  const isAssigned = isAssignment(access.parent) && access.parent.left === access;
  if (!isAssigned) return undefined;
  const holder = access.expression;
  const isPrototype = ts.isPropertyAccessExpression(holder) && holder.name.text === "prototype";
  if (isPrototype) return `new ${holder.expression.getText()}().${name}`;
  return `${holder.getText()}.${name}`;
}

function calleeOfDeclaration(declaration: ts.Declaration, name: string): string | undefined {
  if (ts.isExportSpecifier(declaration)) return `exports.${name}`;
  if (ts.isFunctionDeclaration(declaration)) return name;
  if (ts.isFunctionExpression(declaration)) return isExported(declaration) ? EXPORTED : undefined;

  const flags = ts.getCombinedModifierFlags(declaration);
  const holder = declaration.parent;
  if (ts.isClassLike(holder)) {
    const [className] = namesOf(holder);
    const owner = className && !className.startsWith(".") ? className : EXPORTED;
    return flags & ts.ModifierFlags.Static ? `${owner}.${name}` : `new ${owner}().${name}`;
  }
  if (ts.isObjectLiteralExpression(holder)) {
    const owner = ts.isVariableDeclaration(holder.parent) ? holder.parent.name.getText() : EXPORTED;
    return `${owner}.${name}`;
  }
  if (!ts.isVariableDeclaration(declaration) && !ts.isBindingElement(declaration)) return undefined;
  return flags & ts.ModifierFlags.Export ? `exports.${name}` : name;
}

/** How to call what `name` defines, or undefined if it is only a use of the name. */
function calleeFor(name: ts.Identifier | ts.StringLiteral): string | undefined {
  const { parent, text } = name;
  if (syntax.isAccess(parent)) return calleeOfProperty(parent, text);
  if (isAssignment(parent)) return parent.left === name ? text : undefined;
  if (!syntax.isNameOfParent(name)) return undefined;
  return calleeOfDeclaration(parent as ts.Declaration, text);
}

export function calleeOf({ tree }: Parsed, { entry }: Problem): string | undefined {
  const callees = descendants(tree)
    .filter((node) => ts.isIdentifier(node) || ts.isStringLiteral(node))
    .filter((name) => name.text === entry && !ownerOf(name.parent))
    .flatMap((name) => calleeFor(name) ?? []);
  return callees.includes(entry) ? entry : callees[0];
}

function outermostFunctions({ tree }: Parsed): Outermost[] {
  const functions = descendants(tree).filter(isFunction);
  const outermost = functions.filter((node) => !ownerOf(node));
  return outermost.flatMap((node) => {
    const isUnnamedExport = !node.name && (isExported(node) || ts.isSourceFile(node.parent));
    const name = isUnnamedExport ? EXPORTED : namesOf(node)[0]?.replace(".", "");
    return name ? { name, node } : [];
  });
}

/** An expression for the entry function, to be written after the file's last line. */
export function findEntry(program: Parsed, problem: Problem | null): string {
  const callee = problem && calleeOf(program, problem);
  if (callee) return callee;
  const functions = outermostFunctions(program);
  const names = functions.map(({ name }) => name);
  if (names.includes(EXPORTED)) return EXPORTED;

  const wanted = (problem ? [problem] : ALL_PROBLEMS).map(({ entry }) => entry);
  const meant = findMeantEntry(functions, wanted);
  const nameNode = meant && ts.getNameOfDeclaration(meant.node);
  const position = nameNode && syntax.positionAt(program.tree, nameNode.getStart());
  const message = `LeetCode calls ${wanted.join(" or ")}, and the file has no function of that name. ${adviceFor(meant)}`;
  throw new SolutionFailure("compile-error", message, { position, unknownName: wanted[0] });
}

/** One whose name is nearly right, or else the only one that no other calls, if it takes n alone. */
function findMeantEntry(functions: Outermost[], wanted: string[]): Outermost | undefined {
  const near = functions.filter(({ name }) => wanted.some((entry) => isNear(name, entry)));
  if (near.length === 1) return near[0];

  const isHelper = ({ node }: Outermost): boolean =>
    functions.some((other) => other.node !== node && leadsTo(other.node, node));
  const [first, ...others] = functions.filter((each) => !isHelper(each));
  if (!first || others.length > 0) return undefined;
  const required = first.node.parameters.filter(({ initializer }) => !initializer);
  return required.length === 1 ? first : undefined;
}

function adviceFor(meant: Outermost | undefined): string {
  if (!meant) return "Give that name to the function that takes n and returns the answer.";
  const other = ALL_PROBLEMS.find(({ entry }) => entry === meant.name);
  return other
    ? `It defines ${other.entry}, which is for problem ${other.id}.`
    : `Rename ${meant.name}.`;
}

/** The problems that the file may be for, by the best evidence in it: none, one or both. */
export function identifyProblems(program: Program): Problem[] {
  const names = outermostFunctions(program).map(({ name }) => name);
  // The plug-ins' header is a comment outside the markers, so it is in no syntax tree.
  const idInHeader = Number(/@lc\s+app=\S+\s+id=(\d+)/.exec(program.saved)?.[1]);
  const idInFileName = parseInt(path.basename(program.file));

  const bestEvidenceFirst = [
    ALL_PROBLEMS.filter(({ id }) => id === idInHeader),
    ALL_PROBLEMS.filter((problem) => calleeOf(program, problem)),
    ALL_PROBLEMS.filter(({ entry }) => names.some((name) => isNear(name, entry))),
    ALL_PROBLEMS.filter(({ id }) => id === idInFileName),
  ];
  const problems = bestEvidenceFirst.find(({ length }) => length > 0);
  if (problems) return problems;
  if (names.includes(EXPORTED)) throw new UnnamedExport();
  return [];
}

/** The file can be run, but only its user can say for which problem. */
export class UnnamedExport extends UsageError {}
