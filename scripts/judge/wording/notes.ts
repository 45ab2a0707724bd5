// What a learner should know beside the verdict, in words.
import type { PastingChange } from "../../source/pasting";
import { commandLine } from "../../terminal/command-line";
import type { Note } from "../findings";

const MAX_DEMOS_NAMED = 5;

export function wordNote(note: Note, file: string): string {
  switch (note.kind) {
    case "both-problems": {
      const command = commandLine("judge", [file], ["--problem", "51"]);
      return `The file has both functions, so it is judged as 52. For the other:\n  ${command}`;
    }
    case "flood-of-logs":
      return "It prints so much that the output was cut. Remove `console.log` before you paste.";
    case "garbled":
      return "Some characters of the file cannot be read, and show as \ufffd. To keep them, save it as UTF-8.";
    default:
      return wordPastingChange(note);
  }
}

export function wordPastingChange(change: PastingChange): string {
  return `Before you paste, ${whatToDo(change)}.`;
}

function whatToDo(change: PastingChange): string {
  switch (change.kind) {
    case "exports":
      return "remove `export` or `module.exports`: a submission is a plain script";
    case "imports":
      return "remove `import` or `require`: a submission is one file, with lodash as `_`";
    case "nested-entry":
      return `make ${change.name} a top-level function: LeetCode calls it by that name alone`;
    case "preloaded-name":
      return `rename ${change.name}: LeetCode preloads one, and the names collide`;
    case "defined-twice":
      return `keep one ${change.name}: it is defined on line ${change.lines.join(" and again on line ")}`;
    case "demos": {
      const places = change.lines.slice(0, MAX_DEMOS_NAMED).map((line) => `line ${line}`);
      return `remove your own calls and tests (${places.join(", ")})`;
    }
  }
}
