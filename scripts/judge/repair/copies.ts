import { memoize } from "lodash";
import { applyEdits, type Edit, insert } from "../../source/edits";
import { nodeCounter, ticks } from "../../source/instrument";
import { parse } from "../../source/program";
import { conditionOf, descendants, isLoop } from "../../source/syntax";
import type { Subject } from "./subject";

export type Copier = (edits: Edit[]) => string;

/** Returns a function that makes a changed copy of JavaScript, with the probes that screening needs. */
export function copierFor({ tree, demoStop }: Subject): Copier {
  const probes = [...nodeCounter(tree), ...ticks(tree), ...demoStop];
  const guard = memoize(withGuardedLoops);
  return (edits) => {
    const guarded = edits.map((edit) => ({ ...edit, text: guard(edit.text) }));
    return applyEdits(tree.text, [...probes, ...guarded]);
  };
}

/** A loop that is moved or added needs a tick of its own. It may be only a piece of one. */
function withGuardedLoops(code: string): string {
  const loops = descendants(parse(code, "js")).filter(isLoop);
  const conditions = loops.flatMap((loop) => conditionOf(loop) ?? []);
  const guards = conditions.map((condition) => insert(condition.pos, "__probe.tick(),"));
  return applyEdits(code, guards);
}
