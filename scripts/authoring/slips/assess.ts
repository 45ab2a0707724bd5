// How the judge does on a slip.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { lineToName, searchForRepair } from "../../judge/hint";
import { judge } from "../../judge/judge";
import { findNextStep } from "../../judge/next-step";
import type { SearchResult } from "../../judge/repair/search";
import { toProgram } from "../../source/program";
import { type Slip, UNSEEN_FOLDER } from "./sets";

export interface Assessment {
  file: string;
  /** A false repair is one that the judge offers, and then does not accept. */
  repair: "mended" | "none" | "false";
  line: "right" | "none" | "wrong";
}

/** What `npm run slips` last found. The docs quote it. */
export interface Results {
  lessons: Assessment[];
  unseen: Assessment[];
}

const RESULTS_FILE = path.join(UNSEEN_FOLDER, "results.json");
/** A line this close to the intended correction is right. */
const NEAR = 3;

async function assessRepair(
  { program }: Slip,
  { repair }: SearchResult,
): Promise<Assessment["repair"]> {
  if (!repair) return "none";
  const { verdict } = await judge(toProgram(program.file, repair.source));
  return verdict === "accepted" ? "mended" : "false";
}

function assessLine({ lines }: Slip, line: number | null): Assessment["line"] {
  if (line === null) return "none";
  return lines.some((intended) => Math.abs(intended - line) <= NEAR) ? "right" : "wrong";
}

export async function assess(slip: Slip): Promise<{ assessment: Assessment; searchMs: number }> {
  const judgement = await judge(slip.program);
  const next = await findNextStep(slip.program, judgement);
  const start = performance.now();
  const search = await searchForRepair(slip.program, judgement, next);
  const searchMs = performance.now() - start;

  const file = path.basename(slip.program.file);
  const repair = await assessRepair(slip, search);
  const line = assessLine(slip, lineToName(judgement, next, search));
  return { assessment: { file, repair, line }, searchMs };
}

/** Each figure under its heading. */
export function tally(all: Assessment[]): Record<string, number> {
  const count = (holds: (each: Assessment) => boolean): number => all.filter(holds).length;
  return {
    Mended: count(({ repair }) => repair === "mended"),
    "Mended or right line": count(({ repair, line }) => repair === "mended" || line === "right"),
    "Wrong line": count(({ line }) => line === "wrong"),
    "False repair": count(({ repair }) => repair === "false"),
  };
}

export function readResults(): Results {
  return JSON.parse(readFileSync(RESULTS_FILE, "utf8"));
}

export function writeResults(results: Results): void {
  writeFileSync(RESULTS_FILE, `${JSON.stringify(results, null, 2)}\n`);
}
