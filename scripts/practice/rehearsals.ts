// The record of rehearsals: one line of JSON for each, in a file that is only ever added to.
import { appendFileSync } from "node:fs";
import path from "node:path";
import { countBy, maxBy, uniq } from "lodash";
import ts from "typescript";
import { explainFileErrors } from "../kata/errors";
import { type Part, PARTS } from "../replay/finding";
import { splitLines } from "../source/program";
import { commandLine } from "../terminal/command-line";
import { formatTable, paragraphs, wrap } from "../terminal/format";
import { attemptsFolder } from "./attempts";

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
/** For each part, the problem and the rung of the exercise that leaves it to be written. */
const EXERCISES: Record<Part, [number, number]> = {
  names: [51, 2],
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

export function readRecord(): Rehearsal[] {
  return splitLines(ts.sys.readFile(recordFile()) ?? "").flatMap((line) => parseLine(line) ?? []);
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

function toRow({ date, isAccepted, seconds, failedSaves, hints, broke }: Rehearsal): string[] {
  const day = new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const minutes = isAccepted ? formatClock(seconds) : "stopped";
  return [day, minutes, String(failedSaves), String(hints), uniq(broke).join(", ") || "none"];
}

function suggest([latest, ...earlier]: Rehearsal[]): string {
  const counts = countBy([latest, ...earlier].flatMap(({ broke }) => broke));
  // A rule that held this time needs no exercise.
  const worst = maxBy(latest.broke, (part) => counts[part]);
  if (worst) {
    const command = commandLine("practice", EXERCISES[worst], ["--fresh"]);
    return `Of today's broken rules, "${worst}" breaks most. This exercise is for it:\n  ${command}`;
  }
  const again =
    latest.hints > 0 ? "Try it without h tomorrow" : "See whether it stays, in a few days";
  return `${again}:\n  ${commandLine("interview", [latest.problem])}`;
}

/** Of one problem, the latest first. */
export function formatRehearsals(rehearsals: Rehearsal[]): string {
  const shown = rehearsals.slice(0, SHOWN);
  const rows = shown.map(toRow);
  rows[0][0] = "now";
  const header = ["", "Minutes", "Failed saves", "Hints", "Rules broken"];
  return paragraphs(formatTable([header, ...rows], header.length), wrap(suggest(shown)));
}
