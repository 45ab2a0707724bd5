// The judge as a person meets it: the verdict at once, and then the slower help.
import { plural } from "../kata/describe";
import { lessonFile } from "../kata/variants";
import type { Program } from "../runner/program";
import { asPlainText, formatDiff, indent, wrap } from "../terminal/format";
import { displayPath, paint, print, withProgress } from "../terminal/output";
import { lessonAfter, nearestRung } from "./course";
import { findHint, type Hint } from "./hint";
import { type Hearing, judge, type Judgement } from "./judge";
import type { Repair } from "./repair/search";

const MAX_LOG_LINES = 20;
const MAX_LOG_WIDTH = 200;

/** What the failing size printed, if it printed anything, or else the start of all the logs. */
function formatLogs({ logs, n }: Judgement): string[] {
  const telling = logs.filter((log) => n !== null && log.n === n);
  const lines = (telling.length > 0 ? telling : logs).flatMap((log) =>
    asPlainText(log.text)
      .trimEnd()
      .split("\n")
      .map((line) => `${log.n === null ? "load " : `n = ${log.n}`} | ${line}`),
  );
  const shown = lines.slice(0, MAX_LOG_LINES).map((line) => line.slice(0, MAX_LOG_WIDTH));
  if (lines.length > shown.length) shown.push("... (`solve` shows all that one size prints)");
  return shown.length > 0 ? [`Your code printed:\n${indent(shown.join("\n"))}`] : [];
}

export function formatJudgement(judgement: Judgement): string {
  const { problem, verdict, n, message, notes } = judgement;
  const passed = verdict === "accepted";
  const words = verdict.replace("-", " ").replace("limit", "limit exceeded");
  const title = words[0].toUpperCase() + words.slice(1);
  const headline = `${passed ? "✓" : "✗"} ${title}${n === null ? "" : ` at n = ${n}`}`;
  const subject = problem ? `  (${problem.id}. ${problem.title})` : "";
  return [
    paint(["bold", passed ? "green" : "red"], headline) + subject,
    wrap(asPlainText(message)),
    ...notes.map((note) => wrap(`Note: ${asPlainText(note)}`)),
    ...formatLogs(judgement),
  ].join(passed ? "\n" : "\n\n");
}

/** `howToReveal` is what to type or press to see the repair. */
export function formatHint({ text, repair }: Hint, howToReveal?: string): string {
  const size = repair && plural(repair.lines.length, "line");
  const offer =
    size && howToReveal && `Changing ${size} makes it pass. To see how, ${howToReveal}.`;
  return wrap(asPlainText([text, offer].filter(Boolean).join("\n\n")));
}

export function formatRepair({ saved }: Program, repair?: Repair | null): string {
  if (!repair) return "\nNo repair was found.";
  return `\n${indent(formatDiff(saved, repair.source, 1))}\n\n${wrap(repair.why)}`;
}

/** `rung` is set for an exercise, where there is no need to guess which lesson it belongs to. */
export async function tutor(
  program: Program,
  hearing: Hearing & { howToReveal?: string; rung?: number },
): Promise<Judgement & { repair?: Repair | null }> {
  const judgement = await withProgress("Judging", () => judge(program, hearing));
  await print(formatJudgement(judgement));

  if (judgement.verdict === "accepted") {
    const rung = hearing.rung ?? (await nearestRung(program, judgement.problem!));
    const lesson = displayPath(lessonFile(lessonAfter(rung)));
    await print(`${hearing.rung ? "" : `Yours is nearest to rung 0${rung}. `}Read next: ${lesson}`);
    return judgement;
  }
  const hint = await withProgress("Searching", () => findHint(program, judgement, hearing));
  if (hint) await print(`\n${formatHint(hint, hearing.howToReveal)}`);
  return { ...judgement, repair: hint?.repair };
}
