// Finds the function that LeetCode calls, in whatever form the file has it.
import path from "node:path";
import { closest, distance } from "fastest-levenshtein";
import ts from "typescript";
import { SolutionFailure, UsageError } from "../kata/errors";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { namesOf } from "./calls";
import type { Program } from "./program";
import * as syntax from "./syntax";
import { descendants, isAssignment, isFunction, ownerOf } from "./syntax";

const EXPORTED = "(module.exports.default ?? module.exports)";
/** A function whose name is this few letters away from LeetCode's is meant to be that one. */
const MAX_MISSPELT_LETTERS = 3;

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

export function calleeOf({ tree }: Program, { entry }: Problem): string | undefined {
  const callees = descendants(tree)
    .filter((node) => ts.isIdentifier(node) || ts.isStringLiteral(node))
    .filter((name) => name.text === entry && !ownerOf(name.parent))
    .flatMap((name) => calleeFor(name) ?? []);
  return callees.includes(entry) ? entry : callees[0];
}

function outermostFunctions({ tree }: Program): { name: string; node: ts.Declaration }[] {
  const functions = descendants(tree).filter(isFunction);
  const outermost = functions.filter((node) => !ownerOf(node));
  return outermost.flatMap((node) => {
    const isUnnamedExport = !node.name && (isExported(node) || ts.isSourceFile(node.parent));
    const name = isUnnamedExport ? EXPORTED : namesOf(node)[0]?.replace(".", "");
    return name ? { name, node } : [];
  });
}

/** An expression for the entry function, to be written after the file's last line. */
export function findEntry(program: Program, problem: Problem | null): string {
  const callee = problem && calleeOf(program, problem);
  if (callee) return callee;
  const functions = outermostFunctions(program);
  const names = functions.map(({ name }) => name);
  if (names.includes(EXPORTED)) return EXPORTED;

  const wanted = (problem ? [problem] : ALL_PROBLEMS).map(({ entry }) => entry);
  const nearest = functions.find(({ name }) => name === closest(wanted[0], names));
  const nameNode = nearest && ts.getNameOfDeclaration(nearest.node);
  const position = nameNode && syntax.positionAt(program.tree, nameNode.getStart());
  const defined = nearest?.name ?? "no such function";
  const message = `LeetCode calls ${wanted.join(" or ")}, but the file defines ${defined}.`;
  throw new SolutionFailure("compile-error", message, { position, unknownName: wanted[0] });
}

/** The problems that the file may be for, by the best evidence in it: none, one or both. */
export function identifyProblems(program: Program): Problem[] {
  const names = outermostFunctions(program).map(({ name }) => name);
  // The plug-ins' header is a comment outside the markers, so it is in no syntax tree.
  const idInHeader = Number(/@lc\s+app=\S+\s+id=(\d+)/.exec(program.saved)?.[1]);
  const idInFileName = parseInt(path.basename(program.file));
  const isNear = (a: string, b: string): boolean =>
    distance(a.toLowerCase(), b.toLowerCase()) <= MAX_MISSPELT_LETTERS;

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
