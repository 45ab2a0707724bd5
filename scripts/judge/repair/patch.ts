// A changed program, as the learner will see it beside their file.
import { diffArrays } from "diff";
import { range, uniq } from "lodash";
import { type Program, splitLines } from "../../source/program";

/** The lines of the learner's file that change. An added line counts as the one above it. */
export function changedLines(before: Program, after: Program): number[] {
  const parts = diffArrays(before.text.split("\n"), after.text.split("\n"));
  const lines: number[] = [];
  let linesPassed = 0;
  for (const { added, removed, count } of parts) {
    if (added) {
      lines.push(Math.max(1, linesPassed));
      continue;
    }
    if (removed) lines.push(...range(linesPassed + 1, linesPassed + 1 + count));
    linesPassed += count;
  }
  return uniq(lines);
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
