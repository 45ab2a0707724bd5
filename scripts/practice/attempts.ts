import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sortBy } from "lodash";
import { explainFileErrors, UsageError } from "../kata/errors";
import { IS_INSTALLED, ROOT } from "../kata/problems";
import { type Program, readProgram } from "../source/program";
import { displayPath } from "../terminal/output";
import { writeEditorSettings } from "./editor";

interface Attempt {
  file: string;
  number: number;
}

export interface Wishes {
  js?: boolean;
  fresh?: boolean;
}

function attemptsFolder(): string {
  // An installed package is replaced at every update, so a learner's work must not live in it.
  return displayPath(path.resolve(IS_INSTALLED ? "." : ROOT, "attempts"));
}

/** The files of a series, such as 52-attempt-1.ts and 52-attempt-2.js, in order. */
export function listAttempts(series: string): Attempt[] {
  const folder = attemptsFolder();
  if (!existsSync(folder)) return [];
  const names = explainFileErrors(`keep attempts in ${folder}`, () => readdirSync(folder));
  const attempts = names.flatMap((name) => {
    const match = RegExp(`^${series}-(\\d+)\\.[jt]s$`).exec(name);
    return match ? { file: path.join(folder, name), number: Number(match[1]) } : [];
  });
  return sortBy(attempts, "number");
}

export function readIfReadable(file: string): Program | null {
  try {
    return readProgram(file);
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}

/** Resumes the latest of a series (with `js`, the latest in JavaScript), or starts one as `text`. */
export function openAttempt(
  series: string,
  text: string,
  { js, fresh }: Wishes,
): { file: string; isNew: boolean } {
  const attempts = listAttempts(series);
  const folder = attemptsFolder();
  explainFileErrors(`keep attempts in ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    writeEditorSettings(folder);
  });

  const latest = attempts.findLast(({ file }) => !js || file.endsWith(".js"));
  if (latest && !fresh) return { file: latest.file, isNew: false };

  const number = (attempts.at(-1)?.number ?? 0) + 1;
  const file = path.join(folder, `${series}-${number}.${js ? "js" : "ts"}`);
  // The flag makes it fail rather than overwrite.
  explainFileErrors(`keep attempts in ${folder}`, () => writeFileSync(file, text, { flag: "wx" }));
  return { file, isNew: true };
}
