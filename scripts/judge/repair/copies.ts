import { memoize } from "lodash";
import ts from "typescript";
import { applyEdits, type Edit, insert } from "../../source/edits";
import { blankOut, nodeCounter, ticks } from "../../source/instrument";
import { parse } from "../../source/program";
import { descendants } from "../../source/syntax";
import type { Subject } from "./subject";

export type Copier = (edits: Edit[]) => string;

/** Returns a function that makes a changed copy of JavaScript, with the probes that screening needs. */
export function copierFor({ tree, demos }: Subject): Copier {
  const probes = [...nodeCounter(tree), ...ticks(tree), ...demos.map(blankOut)];
  const guard = memoize(withGuardedLoops);
  return (edits) => {
    const guarded = edits.map((edit) => ({ ...edit, text: guard(edit.text) }));
    return applyEdits(tree.text, [...probes, ...guarded]);
  };
}

/** A loop that is moved or added needs a tick of its own. It may be only a piece of one. */
function withGuardedLoops(code: string): string {
  const conditions = descendants(parse(code, "js")).flatMap((node) => conditionOf(node) ?? []);
  const guards = conditions.map((condition) => insert(condition.pos, "__probe.tick(),"));
  return applyEdits(code, guards);
}

function conditionOf(node: ts.Node): ts.Node | undefined {
  if (ts.isWhileStatement(node) || ts.isDoStatement(node)) return node.expression;
  return ts.isForStatement(node) ? node.condition : undefined;
}
