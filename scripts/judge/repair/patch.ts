// A changed program, as the learner will see it beside their file.
import { diffArrays, structuredPatch } from "diff";
import { range, sumBy, uniq } from "lodash";
import { type Program, splitLines } from "../../source/program";

function compare(before: Program, after: Program): { line: number; isRewritten: boolean }[] {
  const parts = diffArrays(before.text.split("\n"), after.text.split("\n"));
  const changes: { line: number; isRewritten: boolean }[] = [];
  let linesPassed = 0;
  for (const { added, removed, count } of parts) {
    if (added) {
      changes.push({ line: Math.max(1, linesPassed), isRewritten: false });
      continue;
    }
    const lines = removed ? range(linesPassed + 1, linesPassed + 1 + count) : [];
    changes.push(...lines.map((line) => ({ line, isRewritten: true })));
    linesPassed += count;
  }
  return changes;
}

/** The lines of the learner's file that change. An added line counts as the one above it. */
export function changedLines(before: Program, after: Program): number[] {
  return uniq(compare(before, after).map(({ line }) => line));
}

/** A line that is put in the place of another counts once. */
export function sizeOfChange(before: Program, after: Program): number {
  const { hunks } = structuredPatch("", "", `${before.text}\n`, `${after.text}\n`, "", "", {
    context: 0,
  });
  return sumBy(hunks, ({ oldLines, newLines }) => Math.max(oldLines, newLines));
}

/** Only those that are changed themselves, or removed. */
export function rewrittenLines(before: Program, after: Program): number[] {
  return compare(before, after).flatMap(({ line, isRewritten }) => (isRewritten ? line : []));
}

/** Puts back what lies outside a plug-in's markers, and the file's own line ends. */
export function asSaved(before: Program, after: Program): string {
  const saved = splitLines(before.saved);
  const submitted = splitLines(before.text);
  const start = submitted.findIndex((line) => line !== "");
  const changed = splitLines(after.text).slice(start);
  const lines = [...saved.slice(0, start), ...changed, ...saved.slice(submitted.length)];
  return lines.join(before.saved.includes("\r\n") ? "\r\n" : "\n");
}
