import { stripVTControlCharacters } from "node:util";
import { indent, wrap } from "../terminal/format";
import { paint } from "../terminal/output";
import type { Verdict } from "./evidence";
import type { Judgement } from "./judge";

const HEADLINES: Record<Verdict, string> = {
  accepted: "Accepted",
  "wrong-answer": "Wrong answer",
  "compile-error": "Compile error",
  "runtime-error": "Runtime error",
  "time-limit": "Time limit exceeded",
  "memory-limit": "Memory limit exceeded",
};

const MAX_OUTPUT_LINES = 20;
const MAX_OUTPUT_WIDTH = 200;

/** What came from the attempt is shown as text, and cannot steer the terminal. */
function asPlainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

function formatOutput(output: string): string {
  const lines = asPlainText(output).trimEnd().split("\n");
  const shown = lines
    .slice(0, MAX_OUTPUT_LINES)
    .map((line) =>
      line.length > MAX_OUTPUT_WIDTH ? `${line.slice(0, MAX_OUTPUT_WIDTH)}...` : line,
    );
  if (lines.length > shown.length) shown.push("... (the rest is not shown)");
  return `Your code printed:\n${indent(shown.join("\n"))}`;
}

export function formatJudgement({
  problem,
  verdict,
  n,
  message,
  notes,
  output,
}: Judgement): string {
  const passed = verdict === "accepted";
  const headline = `${passed ? "✓" : "✗"} ${HEADLINES[verdict]}${n === null ? "" : ` at n = ${n}`}`;
  const subject = problem ? `  (${problem.id}. ${problem.title})` : "";
  return [
    paint(["bold", passed ? "green" : "red"], headline) + subject,
    wrap(asPlainText(message)),
    ...notes.map((note) => wrap(`Note: ${note}`)),
    ...(output ? [formatOutput(output)] : []),
  ].join("\n\n");
}
