// What a reader of the tables will wonder. Each remark on speed or nodes is read from the run.
import { takeWhile, uniq } from "lodash";
import { PROBLEMS } from "../kata/problems";
import {
  COURSE_PAGE,
  isInCourse,
  labelOf,
  listVariants,
  nameRungs,
  shortLabelOf,
  type Variant,
} from "../kata/variants";
import type { Measurement } from "../runner/measure";
import { isClearlyFaster } from "../runner/speeds";
import { commandLine } from "./command-line";
import { paragraphs, wrap } from "./format";
import { displayPath } from "./output";

/** The variants of one problem at one size. */
type Race = Measurement[];

/** Large enough for the work that the advanced variants save to outweigh their set-up. */
const LARGE_N = 14;

const inWords = new Intl.ListFormat("en-GB");

function beats(one: Measurement, other: Measurement): boolean {
  return one.timing !== null && other.timing !== null && isClearlyFaster(one.timing, other.timing);
}

function remarkOnEqualNodes(race: Race): string[] {
  const [{ nodes }] = race;
  const equal = race.filter((each) => isInCourse(each.variant) && each.nodes === nodes);
  if (nodes === null || equal.length < 2) return [];
  const rungs = nameRungs(equal.map(({ variant }) => variant));
  return [
    `Rungs ${rungs} visit the same nodes, because they search the same tree. They differ in what one node costs.`,
  ];
}

function remarksOnSlowerRungs(race: Race): string[] {
  return race.slice(1).flatMap((each, index) => {
    const before = race[index];
    const { problem, rung } = each.variant;
    const reason = rung?.whySlower?.[problem.id];
    if (!reason || !beats(before, each)) return [];
    const slower = shortLabelOf(each.variant);
    const faster = shortLabelOf(before.variant);
    return `Rung ${slower} is slower than ${faster} here: ${reason}.`;
  });
}

function pointBeyondCourse(): string {
  const problem = PROBLEMS[52];
  const variants = listVariants(problem);
  const isAdvanced = (variant: Variant): boolean =>
    variant.kind === "rung" ? !isInCourse(variant) : variant.stem === problem.fastestVariant;
  const advanced = variants.filter(isAdvanced).map(shortLabelOf);
  const rungBeforeThem = takeWhile(variants, isInCourse).at(-1)!;
  const top = shortLabelOf(rungBeforeThem);
  const command = commandLine("compare", [problem.id, LARGE_N, top, ...advanced]);
  return `${inWords.format(advanced)} are built for larger boards. Race them against rung ${top}:\n  ${command}`;
}

/** Takes one race for each problem. */
export function formatCourseRemarks(races: Race[]): string {
  const findings = [...races.flatMap(remarkOnEqualNodes), ...races.flatMap(remarksOnSlowerRungs)];
  const start = `The course starts at ${displayPath(COURSE_PAGE)}.`;
  return wrap(paragraphs(...uniq(findings), `${start}\n${pointBeyondCourse()}`));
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
    return `${labelOf(variant)} overtakes ${inWords.format(overtaken)}.`;
  });
  return wrap(sentences.join("\n") || "No variant clearly overtakes another in this range.");
}
