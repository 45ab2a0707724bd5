// The judge's findings, laid out for a terminal.
import { upperFirst } from "lodash";
import type { Checklist } from "../../checklist/checklist";
import type { Examination } from "../../checklist/examine";
import { plural } from "../../kata/describe";
import { sizesInLeetCodeOrder } from "../../kata/problems";
import type { Program } from "../../source/program";
import { commandLine } from "../../terminal/command-line";
import { asPlainText, formatDiff, indent, paragraphs, wrap } from "../../terminal/format";
import { labelledLines } from "../../terminal/logs";
import { paint } from "../../terminal/output";
import type { Judgement } from "../findings";
import type { Hint } from "../hint";
import { wordChecklist } from "./checklist";
import { wordDiagnosis } from "./diagnosis";
import { wordHint, wordReasons, wordSearch } from "./hint";
import { wordNote } from "./notes";

const MAX_LOG_LINES = 20;
const MAX_LOG_WIDTH = 200;

export function formatJudgement(program: Program, judgement: Judgement): string {
  const { problem, verdict, notes } = judgement;
  const subject = problem ? `  (${problem.id}. ${problem.title})` : "";
  const parts = [
    formatHeadline(judgement) + subject,
    wrap(asPlainText(wordDiagnosis(program, judgement))),
    ...notes.map((note) => wrap(asPlainText(`Note: ${wordNote(note, program.file)}`))),
    ...formatLogs(program, judgement),
  ];
  return parts.join(verdict === "accepted" ? "\n" : "\n\n");
}

export function formatHeadline({ verdict, n, explanation }: Judgement): string {
  const title = upperFirst(verdict.replace("-", " ").replace("limit", "limit exceeded"));
  const size = n === null ? "" : ` at n = ${n}`;
  if (explanation?.kind === "untouched") return paint("bold", "Nothing to judge yet");
  if (verdict === "accepted") return paint(["bold", "green"], `✓ ${title}`);
  return paint(["bold", "red"], `✗ ${title}${size}`);
}

/** What the failing size printed, if it printed anything, or else the start of all the logs. */
function formatLogs({ file }: Program, { problem, logs, n }: Judgement): string[] {
  const telling = logs.filter((log) => n !== null && log.n === n);
  const chosen = telling.length > 0 ? telling : logs;
  const lines = chosen.flatMap((log) => labelledLines(log).map((text) => ({ text, n: log.n })));
  if (lines.length === 0) return [];

  const shown = lines.slice(0, MAX_LOG_LINES).map(({ text }) => text.slice(0, MAX_LOG_WIDTH));
  const firstCut = lines.at(MAX_LOG_LINES);
  if (firstCut) {
    const size = firstCut.n ?? sizesInLeetCodeOrder()[0];
    shown.push(
      `... all that n = ${size} prints: ${commandLine("solve", [problem!.id, size, file])}`,
    );
  }
  return [`Your code printed:\n${indent(shown.join("\n"))}`];
}

export function formatChecklist(
  program: Program,
  examination: Examination,
  earlier?: Checklist,
): string {
  return wrap(asPlainText(wordChecklist(program, examination, earlier)));
}

/** `howToReveal` ends the sentence "To see how, ". Without it, the repair is not offered. */
export function formatHint(
  program: Program,
  judgement: Judgement,
  examination: Examination,
  hint: Hint,
  howToReveal?: string,
): string {
  const size = hint.repair && plural(hint.repair.lines.length, "line");
  const offer = size && howToReveal && `Changing ${size} makes it pass. To see how, ${howToReveal}`;
  return wrap(asPlainText(paragraphs(wordHint(program, judgement, examination, hint), offer)));
}

/** The repair, or else why there is none. */
export function formatRepair({ saved }: Program, { repair, outcome }: Hint): string {
  if (!repair) return wrap(wordSearch(outcome));
  return paragraphs(indent(formatDiff(saved, repair.source, 1)), wrap(wordReasons(repair)));
}
