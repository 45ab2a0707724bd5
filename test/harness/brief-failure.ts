// A failure that fits on a screen, with the lines of all the variants that pass.
import { readFileSync } from "node:fs";
import { LEETCODE_MAX_N } from "../../scripts/kata/problems";
import { commandLine } from "../../scripts/terminal/command-line";
import { displayPath } from "../../scripts/terminal/output";

const MAX_LINES = 13;
const MAX_FRAMES = 2;
/** Jest hides the frames of Node itself. With no frame at all, it would cut the message short. */
const HIDDEN_FRAME = "    at run (node:internal/process/task_queues:1:1)";

export function shorten(text, maxLines = MAX_LINES) {
  const lines = text.trimEnd().split("\n");
  if (lines.length <= maxLines) return lines.join("\n");
  const shown = lines.slice(0, maxLines - 1);
  return [...shown, `... and ${lines.length - shown.length} more lines`].join("\n");
}

/** The command to run next. `problem` and `n` are those of the call that failed, if one did. */
export function adviceFor(file, problem, n) {
  const flags = problem ? ["--problem", String(problem)] : [];
  if (n > LEETCODE_MAX_N) flags.push("--max-n", String(n));
  return `For an explanation: ${commandLine("judge", [displayPath(file)], flags)}`;
}

/** The innermost frames in the solution's own lines. Jest draws its code frame from the first. */
export function ownFrames({ stack = "" }, file) {
  const lineCount = readFileSync(file, "utf8").split("\n").length;
  const frames = stack.split("\n").filter((line) => line.trimStart().startsWith("at "));
  const lineOf = (frame) => parseInt(frame.split(`${file}:`)[1]);
  return frames.filter((frame) => lineOf(frame) <= lineCount).slice(0, MAX_FRAMES);
}

export function toBriefError(paragraphs, frames = []) {
  const error = new Error(paragraphs.filter(Boolean).join("\n\n"));
  error.stack = [error.message, ...frames, HIDDEN_FRAME].join("\n");
  return error;
}
