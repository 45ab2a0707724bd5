import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { once, sortBy, uniq } from "lodash";
import { type Problem, ROOT } from "../kata/problems";
import type { Variant } from "../kata/variants";
import type { Timing } from "../runner/speeds";

export interface TimedRun extends Timing {
  problem: Problem["id"];
  stem: string;
  n: number;
  megabytes: number;
}

/** The last run of `npm run benchmark`, from which every time in the docs is taken. */
export interface Timings {
  machine: string;
  runs: TimedRun[];
}

const STORED_DIGITS = 4;
const FILE = path.join(ROOT, "solutions", "lessons", "timings.json");

export const readTimings = once((): Timings => JSON.parse(readFileSync(FILE, "utf8")));

export function writeTimings({ machine, runs }: Timings): void {
  const round = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toPrecision(STORED_DIGITS)) : value;
  const lines = runs.map((run) => `    ${JSON.stringify(run, round)}`).join(",\n");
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

/** Undefined where the variant is too slow, or too new, to have been timed. */
export function runAt(rung: Variant, n: number): TimedRun | undefined {
  return runsOf(rung).find((run) => run.n === n);
}

/** The sizes at which any variant of a problem was timed. */
export function timedSizes(problem: Problem): number[] {
  const runs = readTimings().runs.filter((run) => run.problem === problem.id);
  return sortBy(uniq(runs.map(({ n }) => n)));
}
