// Where this file, or this run, differs from a submission on LeetCode.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { PRELOADED } from "../runner/compile";
import { calleeOf } from "../runner/entry";
import { findDemos } from "../runner/instrument";
import { type Program, splitLines } from "../runner/program";
import { descendants, isFunction, lineOf } from "../runner/syntax";

const NEW_IN_NODE_22 =
  /\b(union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of|isDisjointFrom|groupBy|fromAsync|withResolvers|Iterator|toArray|take|drop|(keys|values|entries)\(\.\.\.\)\.\w+) is not (a function|defined)/;

function isNodeGlobal(node: ts.Node, name: string): boolean {
  if (!ts.isIdentifier(node) || node.text !== name) return false;
  return !RegExp(`(const|let|var|function) +${name}\\b`).test(node.getSourceFile().text);
}

const isExport = (node: ts.Node): boolean =>
  node.kind === ts.SyntaxKind.ExportKeyword ||
  ts.isExportAssignment(node) ||
  ts.isExportDeclaration(node) ||
  isNodeGlobal(node, "exports");

export const isImport = (node: ts.Node): boolean =>
  node.kind === ts.SyntaxKind.ImportKeyword ||
  ts.isImportDeclaration(node) ||
  ts.isImportEqualsDeclaration(node) ||
  isNodeGlobal(node, "require");

function namesDefinedBy(statement: ts.Node): ts.Node[] {
  if (isFunction(statement) || ts.isClassLike(statement)) return [statement.name ?? []].flat();
  if (!ts.isVariableStatement(statement)) return [];
  return statement.declarationList.declarations.map(({ name }) => name);
}

/** What should change before the file is pasted into LeetCode. */
export function pasteNotes(program: Program, problem: Problem): string[] {
  const nodes = descendants(program.tree);
  const defined = program.tree.statements.flatMap(namesDefinedBy);
  const names = defined.map((name) => name.getText());
  const twice = names.find((name, index) => names.indexOf(name) < index);
  const versions = defined.filter((_, index) => names[index] === twice).map(lineOf);
  const taken = PRELOADED.find((name) => names.includes(name));
  const demos = findDemos(program, problem).map((demo) => `line ${lineOf(demo)}`);
  const changes = [
    nodes.some(isExport) && "remove `export` or `module.exports`: a submission is a plain script",
    nodes.some(isImport) &&
      "remove `import` or `require`: a submission is one file, with lodash as `_`",
    !names.includes(problem.entry) &&
      calleeOf(program, problem)?.includes(".") &&
      `make ${problem.entry} a top-level function: LeetCode calls it by that name alone`,
    taken && `rename ${taken}: LeetCode preloads one, and the names collide`,
    twice && `keep one ${twice}: it is defined on line ${versions.join(" and again on line ")}`,
    demos[0] && `remove your own calls and tests (${demos.slice(0, 5).join(", ")})`,
  ];
  return changes.flatMap((change) => (change ? `Before you paste, ${change}.` : []));
}

/** Explains an error that comes from around the solution, and not from its search. */
export function blameSurroundings({ saved, text }: Program, error: string): string | null {
  const name = /(\w+) is not defined|Cannot find name '(\w+)'|LeetCode calls (\w+)/.exec(error);
  const missing = name?.slice(1).find(Boolean);
  if (PRELOADED.includes(missing!) || error.includes("@datastructures-js")) {
    return "LeetCode preloads datastructures-js. This run does not have it, so use an array here.";
  }
  if (NEW_IN_NODE_22.test(error) && parseInt(process.versions.node) < 22) {
    return `If that is a feature of Node 22, LeetCode has it. This run, on Node ${process.versions.node}, does not.`;
  }
  if (text.includes("\ufffd") && /Invalid or unexpected token|TS1127|TS1490/.test(error)) {
    return "The file is not in UTF-8, which matters outside comments. Save it as UTF-8.";
  }
  const submitted = splitLines(text);
  const declares = RegExp(`\\b(const|let|var|function|class|import) [{\\w, ]*\\b${missing}\\b`);
  const outside = splitLines(saved).findIndex((line, i) => !submitted[i] && declares.test(line));
  if (!missing || outside === -1) return null;
  return `${missing} is defined on line ${outside + 1}, outside the markers. Only the lines between them are submitted, so move it there.`;
}
