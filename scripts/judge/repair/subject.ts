import { difference, uniq } from "lodash";
import ts from "typescript";
import type { Problem } from "../../kata/problems";
import { findDemos, functionsInUse, hasSearchInUse, namedFunctionsIn } from "../../source/calls";
import type { Edit } from "../../source/edits";
import { stopBeforeDemos } from "../../source/instrument";
import { type Script, sourceFinder } from "../../source/script";
import { isPrint, operatorOf, positionAt, subtreeOf } from "../../source/syntax";

/** The code that the rules look at. Its demo calls, prints and unused functions are left out. */
export interface Subject {
  tree: ts.SourceFile;
  /** Ends the loading of a copy before the file tries itself out. */
  demoStop: Edit[];
  nodes: ts.Node[];
  /** Without blocks. */
  statements: ts.Statement[];
  /** Names, literals, keywords, operators and brackets. */
  tokens: ts.Node[];
  /** The line of the learner's file that an offset comes from. */
  lineAt: (offset: number) => number;
}

/** No change here can alter the answer. A search that is not started may yet need any function. */
function idleCodeIn(tree: ts.SourceFile): ts.Node[] {
  const inUse = hasSearchInUse(tree) ? functionsInUse(tree) : namedFunctionsIn(tree);
  const unused = difference(namedFunctionsIn(tree), inUse);
  const isPlain = (node: ts.Node): boolean =>
    !ts.isCallExpression(node) && !["++", "--", "="].includes(operatorOf(node));
  const prints = subtreeOf(tree)
    .filter(isPrint)
    .flatMap((print) => [...print.arguments]);
  return [...unused, ...prints.filter((argument) => subtreeOf(argument).every(isPlain))];
}

/** `script` is the tree's code with its way back to the learner's file, if it was compiled. */
export function toSubject(tree: ts.SourceFile, problem: Problem, script?: Script): Subject {
  const findSource = sourceFinder(script ?? { code: tree.text });
  const lineAt = (offset: number): number => findSource(positionAt(tree, offset))?.line ?? 0;
  const demos = findDemos(tree, problem);
  // What the compiler writes at the top, such as "use strict", comes from no line.
  const written = tree.statements.filter((statement) => lineAt(statement.getStart()) > 0);
  const idle = new Set([...demos, ...idleCodeIn(tree)].flatMap(subtreeOf));
  const nodes = written.flatMap(subtreeOf).filter((node) => !idle.has(node));
  const statements = nodes.filter(ts.isStatement).filter((node) => !ts.isBlock(node));
  // An argument or an item is no direct child of its node, but is a node itself.
  const parts = uniq(nodes.flatMap((node) => [node, ...node.getChildren()]));
  const tokens = parts.filter(ts.isToken);
  return { tree, demoStop: stopBeforeDemos(tree, problem), nodes, statements, tokens, lineAt };
}
