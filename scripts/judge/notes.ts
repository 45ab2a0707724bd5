// Where this file, or this run, differs from a submission on LeetCode.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { PRELOADED } from "../runner/compile";
import { findEntry } from "../runner/entry";
import { findDemos } from "../runner/instrument";
import { type Program, splitLines } from "../runner/program";
import { descendants, isFunction, lineOf } from "../runner/syntax";

const NEW_IN_NODE_22 =
  /\b(union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of|isDisjointFrom|groupBy|fromAsync|withResolvers|Iterator|toArray|take|drop|(keys|values|entries)\(\.\.\.\)\.\w+) is not (a function|defined)/;

function isExport(node: ts.Node): boolean {
  return (
    node.kind === ts.SyntaxKind.ExportKeyword ||
    ts.isExportAssignment(node) ||
    ts.isExportDeclaration(node) ||
    (ts.isPropertyAccessExpression(node) && node.name.text === "exports") ||
    (ts.isPropertyAccessExpression(node) && isNodeGlobal(node.expression, "exports"))
  );
}

function isNodeGlobal(node: ts.Node, name: string): boolean {
  if (!ts.isIdentifier(node) || node.text !== name) return false;
  return !RegExp(`(const|let|var|function) +${name}\\b`).test(node.getSourceFile().text);
}

export function isImport(node: ts.Node): boolean {
  return (
    ts.isImportDeclaration(node) ||
    ts.isImportEqualsDeclaration(node) ||
    node.kind === ts.SyntaxKind.ImportKeyword ||
    isNodeGlobal(node, "require")
  );
}

/** The lines on which the top level defines each name. */
function definitions({ tree }: Program): Map<string, number[]> {
  const lines = new Map<string, number[]>();
  for (const statement of tree.statements) {
    const isNamed = isFunction(statement) || ts.isClassDeclaration(statement);
    const variables = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : [];
    for (const { name } of isNamed ? [statement] : variables) {
      if (name) lines.set(name.getText(), [...(lines.get(name.getText()) ?? []), lineOf(name)]);
    }
  }
  return lines;
}

/** What should change before the file is pasted into LeetCode. */
export function pasteNotes(program: Program, problem: Problem): string[] {
  const nodes = descendants(program.tree);
  const defined = definitions(program);
  const isMethod = (): boolean => {
    try {
      return findEntry(program, problem) !== problem.entry;
    } catch {
      return false; // there is no entry function at all, and the verdict says so
    }
  };
  const demoLines = findDemos(program, problem).map((demo) => `line ${lineOf(demo)}`);
  const twice = [...defined].find(([, lines]) => lines.length > 1);
  const changes = [
    nodes.some(isExport) && "remove `export` or `module.exports`: a submission is a plain script",
    nodes.some(isImport) &&
      "remove `import` or `require`: a submission is one file, and lodash is already there as `_`",
    !defined.has(problem.entry) &&
      isMethod() &&
      `make ${problem.entry} a top-level function: LeetCode calls it by that name, not as a method or an export`,
    ...PRELOADED.filter((name) => defined.has(name)).map(
      (name) => `rename ${name}: LeetCode preloads one, and the names collide`,
    ),
    twice &&
      `keep one version of ${twice[0]}: it is defined on line ${twice[1].join(" and again on line ")}`,
    demoLines.length > 0 &&
      `remove your own calls and tests (${demoLines.slice(0, 5).join(", ")}): they would run on LeetCode too`,
  ];
  return changes.flatMap((change) => (change ? `Before you paste, ${change}.` : []));
}

/** Explains an error that comes from around the solution, and not from its search. */
export function blameSurroundings({ saved, text }: Program, error: string): string | null {
  const name = /(\w+) is not defined|Cannot find name '(\w+)'|LeetCode calls (\w+)/.exec(error);
  const missing = name?.slice(1).find(Boolean);
  if (missing && PRELOADED.includes(missing)) {
    return `LeetCode preloads datastructures-js, which has ${missing}. This run does not, so use an array here.`;
  }
  if (NEW_IN_NODE_22.test(error) && parseInt(process.versions.node) < 22) {
    return `If that is a feature of Node 22, LeetCode has it. This run, on Node ${process.versions.node}, does not.`;
  }
  if (text.includes("\ufffd") && /Invalid or unexpected token|TS1127|TS1490/.test(error)) {
    return "The file is not in UTF-8, which matters outside comments. Save it as UTF-8.";
  }
  const submitted = splitLines(text);
  const declaration = RegExp(
    `\\b(const|let|var|function\\*?|class|import) [{\\w, ]*\\b${missing}\\b`,
  );
  const outside = splitLines(saved).findIndex((line, i) => !submitted[i] && declaration.test(line));
  if (!missing || outside === -1) return null;
  return `${missing} is defined on line ${outside + 1}, outside the markers. Only the lines between them are submitted, so move it there.`;
}
