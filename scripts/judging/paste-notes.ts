import ts from "typescript";
import type { Problem } from "../catalog/problems";
import { declaresAtTopLevel } from "../loading/entry";
import { descendants } from "../loading/syntax";

function isExport(node: ts.Node): boolean {
  return (
    node.kind === ts.SyntaxKind.ExportKeyword ||
    ts.isExportAssignment(node) ||
    ts.isExportDeclaration(node) ||
    (ts.isPropertyAccessExpression(node) && /^(module\.exports|exports\.\w+)$/.test(node.getText()))
  );
}

function isImport(node: ts.Node): boolean {
  return (
    ts.isImportDeclaration(node) ||
    ts.isImportEqualsDeclaration(node) ||
    (ts.isCallExpression(node) && node.expression.getText() === "require")
  );
}

/** What is fine here, but should change before the file is pasted into LeetCode. */
export function pasteNotes(tree: ts.SourceFile, { entry }: Problem): string[] {
  const nodes = descendants(tree);
  const changes = [
    nodes.some(isExport) && "remove `export` or `module.exports`: a submission is a plain script",
    nodes.some(isImport) &&
      "remove `import` or `require`: a submission is one file, and lodash is already there as `_`",
    !declaresAtTopLevel(tree, entry) &&
      `make ${entry} a top-level function: LeetCode calls it by that name, not as a method or an export`,
    declaresAtTopLevel(tree, "PriorityQueue") &&
      "rename PriorityQueue: LeetCode preloads one, and the names collide",
  ];
  return changes.flatMap((change) => (change ? `Before you paste, ${change}.` : []));
}
