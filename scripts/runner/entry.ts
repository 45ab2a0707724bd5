// Finds the function that LeetCode calls, in whatever form the file has it.
import path from "node:path";
import { closest, distance } from "fastest-levenshtein";
import ts from "typescript";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { SolutionFailure, UsageError } from "./errors";
import type { Program } from "./program";
import { descendants, isAssignment, isFunction, namesOf, ownerOf, positionAt } from "./syntax";

const EXPORTED = "(module.exports.default ?? module.exports)";

function isExport({ parent }: ts.Node): boolean {
  const target = isAssignment(parent) ? parent.left.getText() : "";
  return ts.isExportAssignment(parent) || /^(module\.exports|exports\.default)$/.test(target);
}

/** How to call what `name` defines, or undefined if it is only a use of the name. */
function calleeFor(name: ts.Identifier | ts.StringLiteral): string | undefined {
  const { parent, text } = name;
  if (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) {
    if (!isAssignment(parent.parent) || parent.parent.left !== parent) return undefined;
    return `${parent.expression.getText().replace(/(.*)\.prototype$/, "new $1()")}.${text}`;
  }
  if (isAssignment(parent)) return parent.left === name ? text : undefined;
  if ((parent as ts.NamedDeclaration).name !== name) return undefined;
  if (ts.isExportSpecifier(parent)) return `exports.${text}`;
  if (ts.isFunctionExpression(parent)) return isExport(parent) ? EXPORTED : undefined;

  const flags = ts.getCombinedModifierFlags(parent as ts.Declaration);
  const holder = parent.parent;
  if (ts.isClassLike(holder)) {
    const owner = namesOf(holder)[0]?.replace(/^\..*/, "") || EXPORTED;
    return flags & ts.ModifierFlags.Static ? `${owner}.${text}` : `new ${owner}().${text}`;
  }
  if (ts.isObjectLiteralExpression(holder)) {
    const variable = ts.isVariableDeclaration(holder.parent) && holder.parent.name.getText();
    return `${variable || EXPORTED}.${text}`;
  }
  if (ts.isFunctionDeclaration(parent)) return text;
  if (!ts.isVariableDeclaration(parent) && !ts.isBindingElement(parent)) return undefined;
  return flags & ts.ModifierFlags.Export ? `exports.${text}` : text;
}

export function calleeOf({ tree }: Program, { entry }: Problem): string | undefined {
  const callees = descendants(tree)
    .filter((node) => ts.isIdentifier(node) || ts.isStringLiteral(node))
    .filter((name) => name.text === entry && !ownerOf(name.parent))
    .flatMap((name) => calleeFor(name) ?? []);
  return callees.includes(entry) ? entry : callees[0];
}

function outermostFunctions({ tree }: Program): { name: string; node: ts.Declaration }[] {
  const functions = descendants(tree).filter((node) => isFunction(node) && !ownerOf(node));
  return functions.filter(isFunction).flatMap((node) => {
    const isUnnamedExport = !node.name && (isExport(node) || ts.isSourceFile(node.parent));
    const names = isUnnamedExport ? [EXPORTED] : namesOf(node).slice(0, 1);
    return names.map((name) => ({ name: name.replace(/^\./, ""), node }));
  });
}

/** An expression for the entry function, to be written after the file's last line. */
export function findEntry(program: Program, problem: Problem | null): string {
  const functions = outermostFunctions(program);
  const names = functions.map(({ name }) => name);
  const callee = problem && calleeOf(program, problem);
  if (callee || names.includes(EXPORTED)) return callee ?? EXPORTED;

  const wanted = (problem ? [problem] : ALL_PROBLEMS).map(({ entry }) => entry);
  const found = functions.find(({ name }) => name === closest(wanted[0], names));
  const name = found && ts.getNameOfDeclaration(found.node);
  throw new SolutionFailure(
    "compile-error",
    `LeetCode calls ${wanted.join(" or ")}, but the file defines ${found?.name ?? "no such function"}.`,
    name ? positionAt(program.tree, name.getStart()) : null,
  );
}

/** The problems that the file may be for, by the best evidence in it: none, one or both. */
export function identifyProblems(program: Program): Problem[] {
  const names = outermostFunctions(program).map(({ name }) => name);
  const header = Number(/@lc\s+app=\S+\s+id=(\d+)/.exec(program.saved)?.[1]);
  const isNear = (a: string, b: string): boolean => distance(a.toLowerCase(), b.toLowerCase()) <= 3;
  const problems = [
    ALL_PROBLEMS.filter(({ id }) => id === header),
    ALL_PROBLEMS.filter((problem) => calleeOf(program, problem)),
    ALL_PROBLEMS.filter(({ entry }) => names.some((name) => isNear(name, entry))),
    ALL_PROBLEMS.filter(({ id }) => id === parseInt(path.basename(program.file))),
  ].find(({ length }) => length > 0);
  if (problems || !names.includes(EXPORTED)) return problems ?? [];
  throw new UsageError("the exported function has no name. Pass --problem 51 or --problem 52.");
}
