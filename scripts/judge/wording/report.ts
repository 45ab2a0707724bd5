// The judge's findings, laid out for a terminal.
import { clamp, compact, upperFirst } from "lodash";
import { sizesInLeetCodeOrder } from "../../kata/problems";
import { cutAt, indent } from "../../kata/wrap";
import type { Verdict } from "../../runner/trial";
import type { Program } from "../../source/program";
import { commandLine } from "../../terminal/command-line";
import { asPlainText, formatDiff, paragraphs, textWidth, wrap } from "../../terminal/format";
import { labelledLines } from "../../terminal/logs";
import { paint } from "../../terminal/output";
import type { Judgement } from "../findings";
import type { NextStep } from "../next-step";
import type { SearchResult } from "../repair/search";
import { wordDiagnosis } from "./diagnosis";
import { wordReasons, wordSearch, wordSize } from "./hint";
import { wordNote } from "./notes";

/** A terminal's usual 24, less the prompt that follows. */
const ROWS = 23;
/** A blank line, a heading, and the line that says how to see the rest. */
const ROWS_AROUND_LOGS = 3;
const MAX_LOG_LINES = 20;

/**
 * `afterword` stays whole, since it may be a command to paste.
 * What the file printed gets the rows that are left.
 */
export function formatJudgement(
  program: Program,
  judgement: Judgement,
  next: NextStep | null = null,
  afterword = "",
): string {
  const { problem, verdict, notes } = judgement;
  const subject = problem ? `  (${problem.id}. ${problem.title})` : "";
  const lines = [
    wordDiagnosis(program, judgement, next),
    ...notes.map((note) => `Note: ${wordNote(note, program.file)}`),
  ];
  const prose = wrap(asPlainText(compact(lines).join("\n")));
  const headline = formatHeadline(judgement) + subject;
  const spaced = compact([headline, prose, asPlainText(afterword)]).join("\n");
  const report = spaced.split("\n").length < ROWS ? spaced : spaced.replaceAll("\n\n", "\n");
  const rowsLeft = ROWS - ROWS_AROUND_LOGS - report.split("\n").length;
  const room = verdict === "accepted" ? MAX_LOG_LINES : clamp(rowsLeft, 0, MAX_LOG_LINES);
  return report + formatLogs(program, judgement, room);
}

export function formatVerdict(verdict: Verdict, n: number | null): string {
  const title = upperFirst(verdict.replace("-", " ").replace("limit", "limit exceeded"));
  if (verdict === "accepted") return paint(["bold", "green"], `✓ ${title}`);
  return paint(["bold", "red"], n === null ? `✗ ${title}` : `✗ ${title} at n = ${n}`);
}

function formatHeadline({ verdict, n, explanation }: Judgement): string {
  if (explanation?.kind === "untouched") return paint("bold", "Nothing to judge yet");
  if (explanation?.kind === "unfinished") return paint("bold", "Not finished yet");
  return formatVerdict(verdict, n);
}

/** What the failing size printed, if it printed anything, or else the start of all the logs. */
function formatLogs({ file }: Program, { problem, logs, n }: Judgement, room: number): string {
  const telling = logs.filter((log) => n !== null && log.n === n);
  const chosen = telling.length > 0 ? telling : logs;
  const lines = chosen.flatMap((log) => labelledLines(log).map((text) => ({ text, n: log.n })));
  if (lines.length === 0) return "";

  const shown = lines.slice(0, room).map(({ text }) => cutAt(indent(text), textWidth()));
  if (shown.length > 0) shown.unshift("\nYour code printed:");
  const firstCut = lines.at(room);
  if (firstCut) {
    const size = firstCut.n ?? sizesInLeetCodeOrder()[0];
    shown.push(`All that n = ${size} prints: ${commandLine("solve", [problem!.id, size, file])}`);
  }
  return `\n${shown.join("\n")}`;
}

/** The repair, or else why there is none. */
export function formatRepair({ saved }: Program, { repair, outcome }: SearchResult): string {
  if (!repair) return wrap(wordSearch(outcome));
  return paragraphs(
    wordSize(repair),
    indent(formatDiff(saved, repair.source, 1)),
    wrap(wordReasons(repair)),
  );
}
