// The learner's files. One that exists is never written to.
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { maxBy, sortBy } from "lodash";
import { explainFileErrors, UsageError } from "../kata/errors";
import { IS_INSTALLED, ROOT } from "../kata/problems";
import { type Program, readProgram } from "../source/program";
import { displayPath } from "../terminal/output";
import { startingText, type Step } from "./course";
import { writeEditorSettings } from "./editor";

interface Attempt {
  file: string;
  series: string;
  number: number;
  language: string;
}

export interface Wishes {
  js?: boolean;
  ts?: boolean;
  fresh?: boolean;
  lang?: string;
}

export function attemptsFolder(): string {
  // An installed package is replaced at every update, so a learner's work must not live in it.
  return displayPath(path.resolve(IS_INSTALLED ? "." : ROOT, "attempts"));
}

function inFolder<Result>(operation: (folder: string) => Result): Result {
  const folder = attemptsFolder();
  return explainFileErrors(`keep attempts in ${folder}`, () => operation(folder));
}

/** To ask first whether the folder exists would not do: it can be deleted between the two calls. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

function listAll(): Attempt[] {
  const folder = attemptsFolder();
  return inFolder(namesIn).flatMap((name) => {
    const [, series, digits, language] = /^(5[12]-.+)-(\d+)\.([jt]s)$/.exec(name) ?? [];
    const file = path.join(folder, name);
    return series ? { file, series, number: Number(digits), language } : [];
  });
}

/** The files of a step, such as 52-attempt-2.js and 52-attempt-1.ts, the newest first. */
export function listAttempts(step: Step): Attempt[] {
  const own = listAll().filter(({ series }) => series === step.series);
  return sortBy(own, "number").reverse();
}

function latestLanguage(): string | undefined {
  const savedAt = ({ file }: Attempt): number | undefined =>
    statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  return maxBy(listAll(), savedAt)?.language;
}

export function readIfReadable(file: string): Program | null {
  try {
    return readProgram(file);
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}

export async function startAttempt(step: Step, file: string): Promise<void> {
  const text = await startingText(step, file.endsWith(".js"));
  inFolder((folder) => {
    mkdirSync(folder, { recursive: true });
    writeEditorSettings(folder);
    writeFileSync(file, text, { flag: "wx" }); // fails rather than overwrite
  });
}

/** Resumes a step's latest file, in the language that is wished for if one is, or starts another. */
export async function openAttempt(
  step: Step,
  { js, ts, fresh }: Wishes,
): Promise<{ file: string; isNew: boolean }> {
  const wished = (js && "js") || (ts && "ts");
  const attempts = listAttempts(step);
  const latest = attempts.find(({ language }) => !wished || language === wished);
  if (latest && !fresh) {
    inFolder(writeEditorSettings);
    return { file: latest.file, isNew: false };
  }

  const number = (attempts.at(0)?.number ?? 0) + 1;
  const language = wished || (latestLanguage() ?? "ts");
  const file = path.join(attemptsFolder(), `${step.series}-${number}.${language}`);
  await startAttempt(step, file);
  return { file, isNew: true };
}
