// How much a place of a right file does for each square or node, and how that changes with n.
import { expectedCount, expectedNodes } from "../../kata/problems";
import { LARGE_N, SMALL_N, type Work } from "../../recording/profile";
import type { Tally } from "../../recording/probe";

/** From the small size to the large, constant work grows less than this, and a scan more than that. */
const STEADY = 1.2;
export const GROWING = 1.3;
/** Less than what is done at every node of half the tree, and more than at every dead end. */
export const OFTEN = 0.4 * expectedNodes(LARGE_N);

/** What is counted. */
type Measure = (tally: Tally, kind: Work["kind"]) => number;

export const turns: Measure = ({ runs, items }, kind) =>
  kind === "loop" || kind === "function" ? runs : items;

export const marks: Measure = ({ runs, additions }, kind) => (kind === "write" ? runs : additions);

/** What it is divided by: at the small size, and at the large. */
export type Unit = (place: Work) => number[];

export const perNode: Unit = () => [SMALL_N, LARGE_N].map(expectedNodes);

/** The squares that rung 01 tests: a whole row at each node that is not a solution. */
export const perSquare: Unit = () =>
  [SMALL_N, LARGE_N].map((n) => n * (expectedNodes(n) - expectedCount(n)));

/** A test may see only the squares that an earlier one lets through. Those still outgrow the nodes. */
export const perTestedSquare: Unit = (place) => {
  const tested = [place.small.squares, place.large.squares];
  const [before, after] = perNode(place).map((nodes, size) => tested[size] / nodes);
  return after > GROWING * before ? tested : perSquare(place);
};

export interface Rate extends Work {
  total: number;
  before: number;
  after: number;
  growth: number;
}

/** Of the places that do it often. */
export function ratesOf(work: Work[], measure: Measure, unit: Unit): Rate[] {
  const rates = work.map((place) => {
    const [fewer, more] = unit(place);
    const total = measure(place.large, place.kind);
    const before = measure(place.small, place.kind) / fewer;
    const after = total / more;
    return { ...place, total, before, after, growth: after / before };
  });
  return rates.filter(({ total, before }) => total >= OFTEN && before > 0);
}

export function areSteady(rates: Rate[]): boolean {
  return rates.every(({ growth }) => growth <= STEADY);
}
