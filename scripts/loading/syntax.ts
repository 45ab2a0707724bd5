import ts from "typescript";
import type { Source } from "./read-source";
import { type Position, SolutionFailure } from "./solution-failure";

export function parse(source: Source): ts.SourceFile {
  const fileName = `solution.${source.language}`;
  return ts.createSourceFile(fileName, source.text, ts.ScriptTarget.ES2024, true);
}

export function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  function collect(node: ts.Node): void {
    nodes.push(node);
    ts.forEachChild(node, collect);
  }
  ts.forEachChild(root, collect);
  return nodes;
}

export type FunctionWithBody = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

export function isFunctionWithBody(node: ts.Node): node is FunctionWithBody {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

/** The name that callers use: in `const f = function g() {}` it is f. */
export function nameOf(node: ts.Declaration): string | undefined {
  const { parent } = node;
  const isValue =
    ts.isVariableDeclaration(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isPropertyDeclaration(parent);
  const name = ts.getNameOfDeclaration(isValue ? parent : node);
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

export function findFunction(tree: ts.SourceFile, name: string): FunctionWithBody | undefined {
  return descendants(tree)
    .filter(isFunctionWithBody)
    .find((node) => nameOf(node) === name);
}

export function positionAt(tree: ts.SourceFile, offset: number): Position {
  const { line, character } = tree.getLineAndCharacterOfPosition(offset);
  return { line: line + 1, column: character + 1 };
}

export function toCompileError(diagnostic: ts.Diagnostic): SolutionFailure {
  const { file, start, code, messageText } = diagnostic;
  const message = `${ts.flattenDiagnosticMessageText(messageText, "\n")} (TS${code})`;
  const position = file && start !== undefined ? positionAt(file, start) : null;
  return new SolutionFailure("compile-error", message, position);
}
