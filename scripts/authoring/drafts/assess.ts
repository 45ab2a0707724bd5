// How the judge does on drafts whose faulty parts are known.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { sumBy } from "lodash";
import type { PartName } from "../../checklist/checklist";
import { examineParts, findHint } from "../../judge/hint";
import { judge } from "../../judge/judge";
import { type Program, readProgram } from "../../source/program";
import { readLabels, SAMPLES } from "../labels";

export interface Draft {
  program: Program;
  kind: string;
  /** A part that could be argued is in neither. */
  wrong: PartName[];
  right: PartName[];
}

export interface Assessment {
  file: string;
  found: PartName[];
  missed: PartName[];
  /** A right part that is marked as faulty, or a faulty one that is said to work. */
  falselyMarked: PartName[];
  /** Only for a draft that is complete but for several slips. */
  isMended?: boolean;
}

export const DRAFTS_FOLDER = path.join(SAMPLES, "drafts");
const RESULTS_FILE = path.join(DRAFTS_FOLDER, "results.json");

export function readDrafts(folder: string): Draft[] {
  const partsIn = (list = ""): PartName[] => list.split(",").filter(Boolean) as PartName[];
  return readLabels(folder).map(({ file, kind, wrong, right }) => ({
    program: readProgram(path.join(folder, file)),
    kind,
    wrong: partsIn(wrong),
    right: partsIn(right),
  }));
}

/** A limit of work, not the clock, ends the search for a repair, so machines agree. */
export async function assess({
  program,
  kind,
  wrong,
  right,
}: Draft): Promise<{ assessment: Assessment; checklistMs: number }> {
  const judgement = await judge(program);
  const start = performance.now();
  const examination = await examineParts(program, judgement);
  const checklistMs = performance.now() - start;

  const isMarked = (part: PartName, works: boolean): boolean =>
    examination.checklist[part]?.works === works;
  const assessment: Assessment = {
    file: path.basename(program.file),
    found: wrong.filter((part) => isMarked(part, false)),
    missed: wrong.filter((part) => !isMarked(part, false)),
    falselyMarked: [
      ...right.filter((part) => isMarked(part, false)),
      ...wrong.filter((part) => isMarked(part, true)),
    ],
  };
  if (kind === "several") {
    const { repair } = await findHint(program, judgement, examination, { searchSeconds: Infinity });
    assessment.isMended = repair !== null;
  }
  return { assessment, checklistMs };
}

/** Each figure under its heading, as so many of so many. */
export function tally(all: Assessment[]): Record<string, [count: number, of: number]> {
  const count = (holds: (each: Assessment) => unknown): number => all.filter(holds).length;
  const found = sumBy(all, "found.length");
  return {
    "Drafts with a faulty part marked": [count(({ found }) => found.length), all.length],
    "Faulty parts marked": [found, found + sumBy(all, "missed.length")],
    "Drafts with a false mark": [count(({ falselyMarked }) => falselyMarked.length), all.length],
    "Several slips, mended whole": [
      count(({ isMended }) => isMended),
      count((each) => "isMended" in each),
    ],
  };
}

export function readResults(): Assessment[] {
  return JSON.parse(readFileSync(RESULTS_FILE, "utf8"));
}

export function writeResults(results: Assessment[]): void {
  writeFileSync(RESULTS_FILE, `${JSON.stringify(results, null, 2)}\n`);
}
