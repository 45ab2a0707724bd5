// How much a wrong behaviour looks like that of a solution with one slip left.
import { sumBy } from "lodash";
import { expectedCount, expectedNodes, oneDiagonalCount } from "../../kata/problems";
import type { Sample } from "./screen";

/** How many sizes a copy must be tried at, right or wrong, for its nearness to mean something. */
export const SIZES_FOR_NEARNESS = 3;

const NO_ANSWER: Sample["result"][] = ["failed", "wrong-type", "malformed-board"];

// Each sign is worth up to a point. To hit a known number exactly is seldom luck, so it has two.
const POINTS_FOR_EXACT_NUMBER = 2;

export function nearness(samples: Sample[]): number {
  return sumBy(samples.slice(0, SIZES_FOR_NEARNESS), pointsFor);
}

function pointsFor({ n, result, count, nodes }: Sample): number {
  const hasKnownCount = count === expectedCount(n) || count === oneDiagonalCount(n);
  const hasTrueTree = nodes === expectedNodes(n);

  let points = likeness(nodes, expectedNodes(n));
  if (count !== null) points += likeness(Math.abs(count), expectedCount(n));
  if (!NO_ANSWER.includes(result)) points += 1;
  if (result === "right") points += 1;
  if (hasKnownCount || hasTrueTree) points += POINTS_FOR_EXACT_NUMBER;
  return points;
}

/** 1 for equal counts, and towards 0 as they part. One is added to each, since a count may be 0. */
function likeness(a: number, b: number): number {
  return Math.min(a + 1, b + 1) / Math.max(a + 1, b + 1);
}
