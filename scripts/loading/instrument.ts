import ts from "typescript";
import type { Source } from "./read-source";
import { descendants, type FunctionWithBody, isFunctionWithBody, nameOf, parse } from "./syntax";

export interface Insertion {
  offset: number;
  text: string;
}

/** Adds text to a copy in memory. Insertions at one offset keep their order. */
export function insertAll(source: Source, insertions: Insertion[]): Source {
  const sorted = insertions.toSorted((a, b) => a.offset - b.offset);
  const pieces = sorted.map(
    ({ offset, text }, i) => source.text.slice(sorted[i - 1]?.offset ?? 0, offset) + text,
  );
  return { ...source, text: pieces.join("") + source.text.slice(sorted.at(-1)?.offset ?? 0) };
}

export function around(node: ts.Node, before: string, after: string): Insertion[] {
  return [
    { offset: node.getStart(), text: before },
    { offset: node.end, text: after },
  ];
}

function callsItself(node: FunctionWithBody): boolean {
  const name = nameOf(node);
  return descendants(node).some(
    (call) =>
      ts.isCallExpression(call) && call.expression.getText().replace(/^this\./, "") === name,
  );
}

/** The recursive step: `search`, or whatever a file calls its only recursive function. */
export function findSearch(tree: ts.SourceFile): FunctionWithBody | undefined {
  const recursive = descendants(tree).filter(isFunctionWithBody).filter(callsItself);
  return recursive.length === 1
    ? recursive[0]
    : recursive.find((node) => nameOf(node) === "search");
}

/** A copy that reports each call of its recursive step, or null if it has none. */
export function withNodeCounter(source: Source): Source | null {
  const body = findSearch(parse(source))?.body;
  if (!body) return null;
  return insertAll(
    source,
    ts.isBlock(body)
      ? [{ offset: body.getStart() + 1, text: "__probe.nodes++;" }]
      : around(body, "(__probe.nodes++, ", ")"),
  );
}
