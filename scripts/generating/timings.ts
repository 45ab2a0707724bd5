import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { once } from "lodash";
import { type Problem, ROOT } from "../catalog/problems";
import { listRungs, type Variant } from "../catalog/variants";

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

export const readTimings = once((): Timings => JSON.parse(readFileSync(FILE, "utf8")));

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

/** The sizes that a problem's last rung was timed at, which is all of them. */
export function timedSizes(problem: Problem): number[] {
  return runsOf(listRungs(problem).at(-1)!).map(({ n }) => n);
}
