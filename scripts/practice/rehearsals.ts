// The record of rehearsals: one line of JSON for each, in a file that is only ever added to.
import { appendFileSync } from "node:fs";
import path from "node:path";
import { countBy, maxBy, uniq } from "lodash";
import ts from "typescript";
import { plural } from "../kata/describe";
import { explainFileErrors } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { lessonFile } from "../kata/variants";
import { type Part, PARTS } from "../replay/finding";
import { splitLines } from "../source/program";
import { commandLine } from "../terminal/command-line";
import { formatTable, paragraphs, wrap } from "../terminal/format";
import { localeFlags, namePage } from "../terminal/reader";
import { attemptsFolder } from "./attempts";
import { readPart } from "./pages";

export interface Rehearsal {
  /** When it began, in ISO 8601. */
  date: string;
  problem: number;
  isAccepted: boolean;
  seconds: number;
  failedSaves: number;
  hints: number;
  /** For each failed save that showed one, the part whose rule it broke. */
  broke: Part[];
}

const SHOWN = 5;
/** For each part, the problem and the rung of the exercise that leaves it to be written. A typo has none. */
const EXERCISES: Partial<Record<Part, [number, number]>> = {
  recurses: [52, 1],
  tries: [52, 1],
  rejects: [52, 2],
  undoes: [52, 2],
  stops: [52, 1],
  continues: [52, 1],
  returns: [51, 2],
};

function recordFile(): string {
  return path.join(attemptsFolder(), "rehearsals.jsonl");
}

/** Undefined for a line that is damaged. */
function parseLine(line: string): Rehearsal | undefined {
  try {
    const rehearsal: Rehearsal = JSON.parse(line);
    const { date, problem, seconds, failedSaves, hints, broke } = rehearsal;
    const hasNumbers = [Date.parse(date), problem, seconds, failedSaves, hints].every(
      Number.isFinite,
    );
    return hasNumbers && broke.every((part) => PARTS.includes(part)) ? rehearsal : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function readRecord({ id }: Problem): Rehearsal[] {
  const lines = splitLines(ts.sys.readFile(recordFile()) ?? "");
  const rehearsals = lines.flatMap((line) => parseLine(line) ?? []);
  return rehearsals.filter(({ problem }) => problem === id).reverse();
}

export function addToRecord(rehearsal: Rehearsal): void {
  const file = recordFile();
  // A last line that was cut short must not spoil this one.
  const isLineOpen = !(ts.sys.readFile(file) || "\n").endsWith("\n");
  const line = `${isLineOpen ? "\n" : ""}${JSON.stringify(rehearsal)}\n`;
  explainFileErrors(`add to ${file}`, () => appendFileSync(file, line));
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function dayOf(moment: string | number): string {
  return new Date(moment).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

function toRow({ date, isAccepted, seconds, failedSaves, hints, broke }: Rehearsal): string[] {
  const day = dayOf(date) === dayOf(Date.now()) ? "today" : dayOf(date);
  const time = isAccepted ? formatClock(seconds) : "stopped";
  return [day, time, String(failedSaves), String(hints), uniq(broke).join(", ") || "-"];
}

function suggest([latest, ...earlier]: Rehearsal[]): string {
  const counts = countBy([latest, ...earlier].flatMap(({ broke }) => broke));
  // A rule that held this time needs no exercise.
  const candidates = latest.broke.filter((part) => EXERCISES[part]);
  const worst = maxBy(candidates, (part) => counts[part]);
  if (!worst) {
    const again = latest.hints > 0 ? "Try it without h tomorrow" : "Try it again in a few days";
    return `${again}:\n  ${commandLine("interview", [latest.problem], localeFlags())}`;
  }
  const command = commandLine("practice", EXERCISES[worst]!, ["--fresh", ...localeFlags()]);
  const fact = `"${worst}" broke in ${plural(counts[worst], "save")} above.`;
  return `${fact}\n${readPart(worst).rule}\nThis exercise has you write that part:\n  ${command}`;
}

/** Of one problem, the latest first. */
export function formatRehearsals(rehearsals: Rehearsal[]): string {
  const shown = rehearsals.slice(0, SHOWN);
  const rows = shown.map(toRow);
  rows[0][0] = "now";
  const header = ["", "Time", "Failed saves", "Hints", "Rules broken"];
  const legend = wrap(`The rules are in ${namePage(lessonFile("parts"))}.`);
  return paragraphs(
    `${formatTable([header, ...rows], header.length)}\n${legend}`,
    wrap(suggest(shown)),
  );
}
