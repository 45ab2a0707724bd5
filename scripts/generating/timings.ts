import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Problem, ROOT } from "../catalog/problems";
import type { Variant } from "../catalog/variants";

export interface TimedRun {
  problem: Problem["id"];
  stem: string;
  n: number;
  medianMs: number;
  spread: number | null;
  megabytes: number;
}

/** The last run of `npm run benchmark`, from which every time in the docs is taken. */
export interface Timings {
  machine: string;
  runs: TimedRun[];
}

const FILE = path.join(ROOT, "solutions", "lessons", "timings.json");

export function readTimings(): Timings {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

export function writeTimings({ machine, runs }: Timings): void {
  const lines = runs.map((run) => `    ${JSON.stringify(run)}`).join(",\n");
  writeFileSync(
    FILE,
    `{\n  "machine": ${JSON.stringify(machine)},\n  "runs": [\n${lines}\n  ]\n}\n`,
  );
}

/** A rung's runs, smallest n first. */
export function runsOf(rung: Variant): TimedRun[] {
  return readTimings().runs.filter(
    ({ problem, stem }) => problem === rung.problem.id && stem === rung.stem,
  );
}

/** Undefined where the rung is too slow to have been timed. */
export function runAt(rung: Variant, n: number): TimedRun | undefined {
  return runsOf(rung).find((run) => run.n === n);
}
