// What should change before a file is pasted into LeetCode.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { findDemos } from "./calls";
import { calleeOf } from "./entry";
import { namesIn } from "./names";
import { KNOWN_TO_COLLIDE } from "./preloaded";
import type { Program } from "./program";
import { descendants, isFunction, lineOf } from "./syntax";

export type PastingChange =
  | { kind: "exports" | "imports" }
  | { kind: "nested-entry" | "preloaded-name"; name: string }
  | { kind: "defined-twice"; name: string; lines: number[] }
  | { kind: "demos"; lines: number[] };

function isNodeGlobal(node: ts.Node, name: string): boolean {
  return ts.isIdentifier(node) && node.text === name && !namesIn(node).isDeclared(name);
}

function isExport(node: ts.Node): boolean {
  if (ts.isExportAssignment(node) || ts.isExportDeclaration(node)) return true;
  // Inside a namespace, the keyword only makes a name a member of that namespace.
  if (node.kind === ts.SyntaxKind.ExportKeyword) return ts.isSourceFile(node.parent.parent);
  return isNodeGlobal(node, "exports");
}

export function isImport(node: ts.Node): boolean {
  if (ts.isImportDeclaration(node) || ts.isImportEqualsDeclaration(node)) return true;
  return node.kind === ts.SyntaxKind.ImportKeyword || isNodeGlobal(node, "require");
}

function namesDefinedBy(statement: ts.Node): ts.Node[] {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.map(({ name }) => name);
  }
  const definesName = isFunction(statement) || ts.isClassLike(statement);
  return definesName && statement.name ? [statement.name] : [];
}

export function changesBeforePasting(program: Program, problem: Problem): PastingChange[] {
  const { tree } = program;
  const nodes = descendants(tree);
  const definitions = tree.statements.flatMap(namesDefinedBy);
  const names = definitions.map((name) => name.getText());
  const changes: PastingChange[] = [];

  if (nodes.some(isExport)) changes.push({ kind: "exports" });
  if (nodes.some(isImport)) changes.push({ kind: "imports" });

  const isNested = !names.includes(problem.entry) && calleeOf(program, problem)?.includes(".");
  if (isNested) changes.push({ kind: "nested-entry", name: problem.entry });

  const taken = KNOWN_TO_COLLIDE.find((name) => names.includes(name));
  if (taken) changes.push({ kind: "preloaded-name", name: taken });

  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) {
    const lines = definitions.filter((name) => name.getText() === repeated).map(lineOf);
    changes.push({ kind: "defined-twice", name: repeated, lines });
  }

  const demos = findDemos(tree, problem);
  if (demos.length > 0) changes.push({ kind: "demos", lines: demos.map(lineOf) });
  return changes;
}
