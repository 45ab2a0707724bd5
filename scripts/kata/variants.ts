import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { EXTREMES, INTERVIEW_RUNG, LADDER, type Rung, type Tracing } from "./ladder";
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
  /** A file that the ladder's table does not list is a learner's own. */
  kind: "rung" | "extreme" | "own";
  rung?: Rung;
  trace: Tracing | null;
}

/** .ts and .js, each also with a c or an m before it. */
export const SOURCE_EXTENSION = /\.[cm]?[jt]s$/i;

export const COURSE_PAGE = path.join(ROOT, "solutions", "README.md");

export function lessonFile(stem: string): string {
  return path.join(ROOT, "solutions", "lessons", `${stem}.md`);
}

/** The lessons count boards, so one more page says how to list them. */
export const LISTING_PAGE = lessonFile("listing-and-counting");

/** The page that has the task of a rung's exercise, its TODOs and its question. */
export function taskPageOf({ problem, number, stem }: Variant): string {
  const isAboutListing = problem.id === 51 && number === INTERVIEW_RUNG;
  return isAboutListing ? LISTING_PAGE : lessonFile(stem);
}

/** A learner's own file, wherever it lies. */
export function toVariant(problem: Problem, file: string): Variant {
  const stem = path.basename(file, path.extname(file));
  const [, digits, name = stem] = /^(\d+)-(.+)$/.exec(stem) ?? [];
  const number = digits ? Number(digits) : null;
  return { problem, stem, name, number, file, kind: "own", trace: {} };
}

function isSolutionFile(file: string): boolean {
  const name = path.basename(file);
  const isDeclaration = path.parse(name).name.endsWith(".d");
  if (name.startsWith(".") || isDeclaration || !SOURCE_EXTENSION.test(name)) return false;
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Whatever is in the problem's folder. Ours come first, so no stray copy takes over a name. */
export function listVariants(problem: Problem): Variant[] {
  const folder = path.join(ROOT, "solutions", problem.folder);
  const names = readdirSync(folder).sort();
  const files = names.map((name) => path.join(folder, name)).filter(isSolutionFile);
  const variantOf = (stem: string): Variant => toVariant(problem, path.join(folder, `${stem}.ts`));

  const ours = [
    ...LADDER.map((rung): Variant => {
      return { ...variantOf(rung.stem), kind: "rung", rung, trace: rung.trace };
    }),
    ...EXTREMES.map(({ stem, trace }): Variant => ({ ...variantOf(stem), kind: "extreme", trace })),
  ].filter(({ file }) => files.includes(file));
  const others = files.filter((file) => !ours.some((variant) => variant.file === file));
  return [...ours, ...others.map((file) => toVariant(problem, file))];
}

export function listRungs(problem: Problem): Variant[] {
  return listVariants(problem).filter(({ kind }) => kind === "rung");
}

export function isInCourse({ problem, rung }: Variant): boolean {
  return rung?.exercise?.[problem.id] !== undefined;
}

export function listCourse(problem: Problem): Variant[] {
  return listVariants(problem).filter(isInCourse);
}

/** "05 bitmask" */
export function labelOf({ stem }: Variant): string {
  return stem.replace(/^(\d+)-/, "$1 ");
}

/** "05" for a rung, and the name of any other variant. */
export function shortLabelOf({ stem }: Pick<Variant, "stem">): string {
  return stem.replace(/^(\d+)-.*/, "$1");
}

/** "01 to 07", with a comma where the numbers skip one: "01 to 07, 09". */
export function nameRungs(rungs: Variant[]): string {
  const runs: Variant[][] = [];
  for (const rung of rungs) {
    const run = runs.at(-1);
    const continues = run?.at(-1)?.number === rung.number! - 1;
    if (continues) run.push(rung);
    else runs.push([rung]);
  }
  const nameRun = (run: Variant[]): string => {
    const labels = run.map(shortLabelOf);
    return labels.length === 1 ? labels[0] : `${labels[0]} to ${labels.at(-1)}`;
  };
  return runs.map(nameRun).join(", ");
}
