import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sortBy } from "lodash";
import { explainFileErrors } from "../kata/errors";
import { IS_INSTALLED, ROOT } from "../kata/problems";
import { displayPath } from "../terminal/output";

/** The files of a series, such as 52-attempt-1.ts and 52-attempt-2.js, in order. */
function listAttempts(folder: string, series: string): { file: string; number: number }[] {
  const attempts = readdirSync(folder).flatMap((name) => {
    const match = RegExp(`^${series}-(\\d+)\\.[jt]s$`).exec(name);
    return match ? { file: path.join(folder, name), number: Number(match[1]) } : [];
  });
  return sortBy(attempts, "number");
}

/** Resumes the latest of a series (with `js`, the latest in JavaScript), or starts one as `text`. */
export function openAttempt(
  series: string,
  text: string,
  { js, fresh }: { js?: boolean; fresh?: boolean },
): { file: string; isNew: boolean } {
  // An installed package is replaced at every update, so a learner's work must not live in it.
  const folder = displayPath(path.resolve(IS_INSTALLED ? "." : ROOT, "attempts"));

  return explainFileErrors(`keep attempts in ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    const attempts = listAttempts(folder, series);
    const latest = attempts.findLast(({ file }) => !js || file.endsWith(".js"));
    if (latest && !fresh) return { file: latest.file, isNew: false };

    const number = (attempts.at(-1)?.number ?? 0) + 1;
    const file = path.join(folder, `${series}-${number}.${js ? "js" : "ts"}`);
    writeFileSync(file, text, { flag: "wx" }); // fails rather than overwrite
    return { file, isNew: true };
  });
}
