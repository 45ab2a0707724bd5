// How the judge does on drafts whose faulty parts are known.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { markParts } from "../../judge/checklist";
import { searchForRepair } from "../../judge/hint";
import { judge } from "../../judge/judge";
import { findNextStep } from "../../judge/next-step";
import type { Part } from "../../replay/finding";
import { type Program, readProgram } from "../../source/program";
import { readLabels, SAMPLES } from "../labels";

export interface Draft {
  program: Program;
  kind: string;
  /** A part that could be argued is in neither. */
  wrong: Part[];
  right: Part[];
}

export interface Assessment {
  file: string;
  found: Part[];
  /** A right part that is marked as faulty, or a faulty one that is said to work. */
  falselyMarked: Part[];
  /** Only for a draft that is complete but for several slips. */
  isMended?: boolean;
}

export const DRAFTS_FOLDER = path.join(SAMPLES, "drafts");
const RESULTS_FILE = path.join(DRAFTS_FOLDER, "results.json");

export function readDrafts(folder: string): Draft[] {
  const partsIn = (list = ""): Part[] => list.split(",").filter(Boolean) as Part[];
  return readLabels(folder).map(({ file, kind, wrong, right }) => ({
    program: readProgram(path.join(folder, file)),
    kind,
    wrong: partsIn(wrong),
    right: partsIn(right),
  }));
}

export async function assess({
  program,
  kind,
  wrong,
  right,
}: Draft): Promise<{ assessment: Assessment; replayMs: number }> {
  const judgement = await judge(program);
  const start = performance.now();
  const next = await findNextStep(program, judgement);
  const replayMs = performance.now() - start;

  const checklist = await markParts(program, judgement, next);
  const isMarked = (part: Part, works: boolean): boolean => checklist[part]?.works === works;
  const assessment: Assessment = {
    file: path.basename(program.file),
    found: wrong.filter((part) => isMarked(part, false)),
    falselyMarked: [
      ...right.filter((part) => isMarked(part, false)),
      ...wrong.filter((part) => isMarked(part, true)),
    ],
  };
  if (kind === "several") {
    const { repair } = await searchForRepair(program, judgement, next);
    assessment.isMended = repair !== null;
  }
  return { assessment, replayMs };
}

/** Each figure under its heading, as so many of so many. */
export function tally(all: Assessment[]): Record<string, [count: number, of: number]> {
  const count = (holds: (each: Assessment) => unknown): number => all.filter(holds).length;
  return {
    "Drafts with a faulty part marked": [count(({ found }) => found.length), all.length],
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
