// A failure that fits on a screen, with the lines of all the variants that pass.
import { LEETCODE_MAX_N } from "../../scripts/kata/problems";
import { commandLine } from "../../scripts/terminal/command-line";
import { displayPath } from "../../scripts/terminal/output";

const MAX_LINES = 13;
const MAX_FRAMES = 2;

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

/** The innermost frames that are in the solution's file. Jest draws its code frame from the first. */
export function ownFrames({ stack = "" }, file) {
  const frames = stack.split("\n").filter((line) => line.trimStart().startsWith("at "));
  return frames.filter((frame) => frame.includes(file)).slice(0, MAX_FRAMES);
}
