import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { type Problem, ROOT } from "./problems";

export interface Variant {
  problem: Problem;
  /** The file's name without its extension: `05-bitmask`. */
  stem: string;
  /** `bitmask` */
  name: string;
  /** 5, or null when the file's name starts with no number. */
  number: number | null;
  file: string;
  /** A rung has a lesson, an extreme stands beside the ladder, and any other file is a learner's. */
  kind: "rung" | "extreme" | "own";
}

const EXTREMES = ["shortest.ts", "shortest-mirror.ts", "fastest.ts"];

/** The course ends here. The rungs above are for the curious. */
export const LAST_COURSE_RUNG = 6;

export function lessonFile(stem: string): string {
  return path.join(ROOT, "solutions", "lessons", `${stem}.md`);
}

export function toVariant(problem: Problem, file: string): Variant {
  const stem = path.basename(file, path.extname(file));
  const [, number, name = stem] = /^(\d+)-(.+)$/.exec(stem) ?? [];
  return { problem, stem, name, number: number ? Number(number) : null, file, kind: "own" };
}

/** Whatever is in the problem's folder. Ours come first, so no stray copy takes over a name. */
export function listVariants(problem: Problem): Variant[] {
  const folder = path.join(ROOT, "solutions", problem.folder);
  const variants = readdirSync(folder)
    .filter((name) => /^[^.].*(?<!\.d)\.[jt]s$/.test(name))
    .sort()
    .map((name) => toVariant(problem, path.join(folder, name)))
    .filter(({ file }) => statSync(file, { throwIfNoEntry: false })?.isFile());

  const rungs = variants.filter(
    ({ file, stem, number }) => number && file.endsWith(".ts") && existsSync(lessonFile(stem)),
  );
  const extremes = EXTREMES.flatMap((name) =>
    variants.filter(({ file }) => path.basename(file) === name),
  );
  for (const rung of rungs) rung.kind = "rung";
  for (const extreme of extremes) extreme.kind = "extreme";
  return [...new Set([...rungs, ...extremes, ...variants])];
}

export function listRungs(problem: Problem): Variant[] {
  return listVariants(problem).filter(({ kind }) => kind === "rung");
}

/** "05 bitmask" */
export function labelOf({ stem }: Variant): string {
  return stem.replace(/^(\d+)-/, "$1 ");
}
