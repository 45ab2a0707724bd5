import { existsSync, readdirSync } from "node:fs";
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
}

/** Whatever is in the problem's folder, so that a new file needs no registering. */
export function listVariants(problem: Problem): Variant[] {
  const folder = path.join(ROOT, "solutions", problem.folder);
  return readdirSync(folder)
    .filter((fileName) => /^[^.].*\.[jt]s$/.test(fileName))
    .sort()
    .map((fileName) => {
      const stem = path.parse(fileName).name;
      const numbered = /^(\d+)-(.+)$/.exec(stem);
      return {
        problem,
        stem,
        name: numbered ? numbered[2] : stem,
        number: numbered ? Number(numbered[1]) : null,
        file: path.join(folder, fileName),
      };
    });
}

/** "05 bitmask" */
export function labelOf({ stem }: Variant): string {
  return stem.replace(/^(\d+)-/, "$1 ");
}

export function lessonFile(variant: Variant): string {
  return path.join(ROOT, "solutions", "lessons", `${variant.stem}.md`);
}

/** The variants that have a lesson. A learner's own file is a variant, but no rung. */
export function listRungs(problem: Problem): Variant[] {
  return listVariants(problem).filter((variant) => existsSync(lessonFile(variant)));
}
