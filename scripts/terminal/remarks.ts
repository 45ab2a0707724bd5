// What a reader of the tables will wonder. Each remark on speed or nodes is read from the run.
import { uniq } from "lodash";
import { listOf } from "../kata/describe";
import { labelOf, shortLabelOf } from "../kata/variants";
import type { Measurement } from "../runner/measure";
import { isClearlyFaster } from "../runner/speeds";
import { commandLine } from "./command-line";
import { wrap } from "./format";

/** The variants of one problem at one size. */
type Race = Measurement[];

function beats(one: Measurement, other: Measurement): boolean {
  return one.timing !== null && other.timing !== null && isClearlyFaster(one.timing, other.timing);
}

function remarksOnSlowerRungs(race: Race): string[] {
  return race.slice(1).flatMap((each, index) => {
    const before = race[index];
    const reason = each.variant.rung?.whySlower;
    if (!reason || !beats(before, each)) return [];
    const slower = shortLabelOf(each.variant);
    const faster = shortLabelOf(before.variant);
    return `${slower} is slower than ${faster}: ${reason}.`;
  });
}

/** Takes one race for each problem. It is short, so that both tables stay on the screen. */
export function formatCourseRemarks(races: Race[]): string {
  const lastLine = `± is how far a speed may be off. Take the course: ${commandLine("practice", [])}`;
  return [...uniq(races.flatMap(remarksOnSlowerRungs)), lastLine].join("\n");
}

/** The sizes at which one variant is clearly ahead of another, having been clearly behind. */
function sizesOfOvertaking(races: Race[], one: number, other: number): number[] {
  const decided = races.filter(
    (race) => beats(race[one], race[other]) || beats(race[other], race[one]),
  );
  const isAhead = decided.map((race) => beats(race[one], race[other]));
  const turning = decided.filter((_, step) => step > 0 && isAhead[step] && !isAhead[step - 1]);
  return turning.map(([{ n }]) => n);
}

/** Takes one race for each size, all of the same variants. */
export function formatOvertakings(races: Race[]): string {
  const variants = races[0].map(({ variant }) => variant);
  const sentences = variants.flatMap((variant, one) => {
    const overtaken = variants.flatMap((rival, other) =>
      sizesOfOvertaking(races, one, other).map((n) => `${shortLabelOf(rival)} at n = ${n}`),
    );
    if (overtaken.length === 0) return [];
    return `${labelOf(variant)} overtakes ${listOf(overtaken)}.`;
  });
  return wrap(sentences.join("\n") || "No variant clearly overtakes another in this range.");
}
