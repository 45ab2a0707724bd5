import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../kata/problems";
import { explainFileErrors } from "../runner/errors";
import { displayPath } from "../terminal/output";

/** Resumes the latest `<series>-N` (with `js`, the latest in JavaScript), or starts one as `text`. */
export function openAttempt(
  series: string,
  text: string,
  { js, fresh }: { js?: boolean; fresh?: boolean },
): { file: string; isNew: boolean } {
  // An installed package is replaced at every update, so a learner's work must not live in it.
  const isInstalled = ROOT.split(path.sep).includes("node_modules");
  const folder = displayPath(path.resolve(isInstalled ? "." : ROOT, "attempts"));

  return explainFileErrors(`keep attempts in ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    const attempts = readdirSync(folder)
      .flatMap((name) => {
        const match = RegExp(`^${series}-(\\d+)\\.[jt]s$`).exec(name);
        return match ? { file: path.join(folder, name), number: Number(match[1]) } : [];
      })
      .sort((a, b) => a.number - b.number);
    const latest = attempts.findLast(({ file }) => !js || file.endsWith(".js"));
    if (latest && !fresh) return { file: latest.file, isNew: false };

    const number = (attempts.at(-1)?.number ?? 0) + 1;
    const file = path.join(folder, `${series}-${number}.${js ? "js" : "ts"}`);
    writeFileSync(file, text, { flag: "wx" }); // fails rather than overwrite
    return { file, isNew: true };
  });
}
