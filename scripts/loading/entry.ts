import { closest, distance } from "fastest-levenshtein";
import ts from "typescript";
import { SolutionFailure } from "./solution-failure";
import {
  descendants,
  type FunctionWithBody,
  isFunctionWithBody,
  nameOf,
  positionAt,
} from "./syntax";

function isOutermost(node: ts.Node): boolean {
  return !ts.findAncestor(node.parent, ts.isFunctionLike);
}

function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}

function outermostFunctions(tree: ts.SourceFile): FunctionWithBody[] {
  return descendants(tree).filter(isFunctionWithBody).filter(isOutermost);
}

/** Does the file declare, assign or export this name, outside any function? */
export function defines(tree: ts.SourceFile, name: string): boolean {
  return descendants(tree).some((node) => {
    if (!(ts.isIdentifier(node) || ts.isStringLiteral(node)) || node.text !== name) return false;
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) {
      return isAssignment(parent.parent) && parent.parent.left === parent && isOutermost(parent);
    }
    const target = isAssignment(parent) ? parent.left : (parent as ts.NamedDeclaration).name;
    return target === node && isOutermost(parent);
  });
}

/** `export default (n) => ...` and `module.exports = function (n) {...}` have no name to misspell. */
export function exportsUnnamedFunction(tree: ts.SourceFile): boolean {
  return outermostFunctions(tree).some(
    (node) =>
      !node.name &&
      (ts.isSourceFile(node.parent) ||
        ts.isExportAssignment(node.parent) ||
        (isAssignment(node.parent) &&
          /^(module\.exports|exports\.default)$/.test(node.parent.left.getText()))),
  );
}

export function topLevelClasses(tree: ts.SourceFile): string[] {
  const classes = descendants(tree).filter(ts.isClassLike).filter(isOutermost);
  return classes.flatMap((node) => nameOf(node) ?? []);
}

function functionNames(tree: ts.SourceFile): string[] {
  return outermostFunctions(tree).flatMap((node) => nameOf(node) ?? []);
}

export function hasNearMiss(tree: ts.SourceFile, entry: string): boolean {
  return functionNames(tree).some((name) => distance(name.toLowerCase(), entry.toLowerCase()) <= 3);
}

/** `wanted` holds both entry names when nothing tells which problem the file is for. */
export function missingEntry(tree: ts.SourceFile, wanted: string[]): SolutionFailure {
  const calls = `LeetCode calls ${wanted.join(" or ")}`;
  const names = functionNames(tree);
  if (names.length === 0) {
    return new SolutionFailure("compile-error", `${calls}, but the file defines no such function.`);
  }
  const found = closest(wanted[0], names);
  const node = outermostFunctions(tree).find((each) => nameOf(each) === found);
  const position = node && positionAt(tree, (ts.getNameOfDeclaration(node) ?? node).getStart());
  return new SolutionFailure("compile-error", `${calls}, but the file defines ${found}.`, position);
}

export function declaresAtTopLevel(tree: ts.SourceFile, name: string): boolean {
  return tree.statements.some((statement) => {
    if (ts.isVariableStatement(statement)) {
      return statement.declarationList.declarations.some((each) => each.name.getText() === name);
    }
    if (ts.isExpressionStatement(statement)) {
      return isAssignment(statement.expression) && statement.expression.left.getText() === name;
    }
    return (
      (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) &&
      statement.name?.text === name
    );
  });
}
