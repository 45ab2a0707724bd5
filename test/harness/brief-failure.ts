// A failure that fits on a screen, with the lines of all the variants that pass.
import { LEETCODE_MAX_N } from "../../scripts/kata/problems";
import { commandLine } from "../../scripts/terminal/command-line";
import { displayPath } from "../../scripts/terminal/output";

const MAX_LINES = 13;
/** Jest hides the frames of Node itself. With no frame at all, it would cut the message short. */
const HIDDEN_FRAME = "    at run (node:internal/process/task_queues:1:1)";

export function shorten(text, maxLines = MAX_LINES) {
  const lines = text.trimEnd().split("\n");
  if (lines.length <= maxLines) return lines.join("\n");
  const shown = lines.slice(0, maxLines - 1);
  return [...shown, `... and ${lines.length - shown.length} more lines`].join("\n");
}

/** The command to run next. `problem` and `n` are those of the call that failed, if one did. */
export function adviceFor(file, problem?, n?) {
  const flags = problem ? ["--problem", String(problem)] : [];
  if (n > LEETCODE_MAX_N) flags.push("--max-n", String(n));
  return `For an explanation: ${commandLine("judge", [displayPath(file)], flags)}`;
}

/** Jest draws its code frame around `position`, if there is one. */
export function toBriefError(paragraphs, file, position) {
  const error = new Error(paragraphs.filter(Boolean).join("\n\n"));
  const frame = position ? `    at ${file}:${position.line}:${position.column}` : HIDDEN_FRAME;
  error.stack = `${error.message}\n${frame}`;
  return error;
}
