import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Problem, problemFile, ROOT } from "../catalog/problems";
import { readSource } from "../loading/read-source";
import { toJavaScript } from "../loading/to-javascript";
import { displayPath, userFolder } from "../terminal/paths";
import { explainFileErrors } from "../terminal/usage-error";

/** An installed package is replaced at every update, so a learner's work must not live in it. */
function attemptsFolder(): string {
  const installed = ROOT.split(path.sep).includes("node_modules");
  return path.join(installed ? userFolder() : ROOT, "attempts");
}

/** `52-attempt-1.ts` and so on, oldest first. */
function listAttempts(folder: string, problem: Problem): { file: string; number: number }[] {
  return readdirSync(folder)
    .flatMap((name) => {
      const match = new RegExp(`^${problem.id}-attempt-(\\d+)\\.[jt]s$`).exec(name);
      return match ? { file: path.join(folder, name), number: Number(match[1]) } : [];
    })
    .sort((a, b) => a.number - b.number);
}

/** Resumes the latest attempt (with `js`, the latest in JavaScript), or starts one. */
export async function openAttempt(
  problem: Problem,
  { js, fresh }: { js?: boolean; fresh?: boolean },
): Promise<{ file: string; isNew: boolean }> {
  const folder = attemptsFolder();
  const starter = readSource(problemFile(problem, "starter.ts"));
  const text = js ? await toJavaScript(starter) : starter.text;

  return explainFileErrors(`keep attempts in ${displayPath(folder)}`, () => {
    mkdirSync(folder, { recursive: true });
    const attempts = listAttempts(folder, problem);
    const latest = attempts.findLast(({ file }) => !js || file.endsWith(".js"));
    if (latest && !fresh) return { file: latest.file, isNew: false };

    const number = (attempts.at(-1)?.number ?? 0) + 1;
    const file = path.join(folder, `${problem.id}-attempt-${number}.${js ? "js" : "ts"}`);
    writeFileSync(file, text, { flag: "wx" }); // fails rather than overwrite
    return { file, isNew: true };
  });
}
