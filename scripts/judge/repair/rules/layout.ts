// Adds and removes statements, laid out as the learner lays theirs out.
import ts from "typescript";
import { type Edit, insert } from "../../../source/edits";
import { descendants, memoizeByFile } from "../../../source/syntax";

/** The statements of the same block. Undefined for the body of an `if` or a loop without braces. */
export function siblingsOf(statement: ts.Node): readonly ts.Node[] | undefined {
  return (statement.parent as ts.Block).statements;
}

export function isLastInBlock(statement: ts.Node): boolean {
  return (siblingsOf(statement)?.at(-1) ?? statement) === statement;
}

function startOfLine(node: ts.Node): number {
  const start = node.getStart();
  return start - node.getSourceFile().getLineAndCharacterOfPosition(start).character;
}

/** The white space at the start of the node's line. */
export function marginOf(node: ts.Node): string {
  const before = node.getSourceFile().text.slice(startOfLine(node), node.getStart());
  return before.slice(0, before.length - before.trimStart().length);
}

const usesSemicolons = memoizeByFile((tree) => {
  const statements = descendants(tree).filter(ts.isStatement);
  return statements.some((statement) => tree.text[statement.end - 1] === ";");
});

function withoutSemicolon(statement: string): string {
  return statement.endsWith(";") ? statement.slice(0, -1) : statement;
}

function inBraces(anchor: ts.Node, statements: string[]): Edit {
  const ended = statements.map((statement) => `${withoutSemicolon(statement)};`);
  return { start: anchor.getStart(), end: anchor.end, text: `{ ${ended.join(" ")} }` };
}

function inOwnStyle(anchor: ts.Node, statements: string[]): string[] {
  return usesSemicolons(anchor) ? statements : statements.map(withoutSemicolon);
}

export function addBefore(anchor: ts.Node, statements: string[]): Edit {
  if (!siblingsOf(anchor)) return inBraces(anchor, [...statements, anchor.getText()]);
  const lines = inOwnStyle(anchor, statements).map((line) => `${line}\n${marginOf(anchor)}`);
  return insert(anchor.getStart(), lines.join(""));
}

export function addAfter(anchor: ts.Node, statements: string[]): Edit {
  if (!siblingsOf(anchor)) return inBraces(anchor, [anchor.getText(), ...statements]);
  const lines = inOwnStyle(anchor, statements).map((line) => `\n${marginOf(anchor)}${line}`);
  const comments = ts.getTrailingCommentRanges(anchor.getSourceFile().text, anchor.end);
  return insert(comments?.at(-1)?.end ?? anchor.end, lines.join(""));
}

/** Takes the statement's line too, if nothing else is on it. */
export function remove(statement: ts.Node): Edit {
  const start = statement.getStart();
  const { end } = statement;
  if (!siblingsOf(statement)) return { start, end, text: "{}" };

  const startsLine = startOfLine(statement) + marginOf(statement).length === start;
  const endsLine = statement.getSourceFile().text[end] === "\n";
  if (startsLine && endsLine) return { start: startOfLine(statement), end: end + 1, text: "" };
  return { start, end, text: "" };
}
