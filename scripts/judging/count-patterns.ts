import { expectedBoards, expectedCount, oneDiagonalCount } from "../catalog/expected";
import { LEETCODE_MAX_N } from "../catalog/problems";
import type { Outcome } from "./evidence";

export interface CountPattern {
  cause: "unchecked-diagonal" | "middle-column";
  predict: (n: number) => number;
  explanation: string;
}

/** None when n is even. */
function boardsFromMiddle(n: number): number {
  return (expectedBoards(n) ?? []).filter(([top]) => 2 * top.indexOf("Q") === n - 1).length;
}

const PATTERNS: CountPattern[] = [
  {
    cause: "unchecked-diagonal",
    predict: oneDiagonalCount,
    explanation:
      "These are the counts of a search that checks only one of the two diagonals. Two queens " +
      "attack each other when row - column is the same, and also when row + column is.",
  },
  {
    cause: "middle-column",
    predict: (n) => expectedCount(n) + boardsFromMiddle(n),
    explanation:
      "Every even n is right, and an odd n is too high by the boards whose first queen is in the " +
      "middle column. That column is its own mirror image: count it once, without doubling.",
  },
  {
    cause: "middle-column",
    predict: (n) => expectedCount(n) - boardsFromMiddle(n),
    explanation:
      "Every even n is right, and an odd n is too low by the boards whose first queen is in the " +
      "middle column. That column is in neither half: search it as well, and count it once.",
  },
];

/** Fewer sizes hold only one telling odd n, and that could match by chance. */
const ENOUGH_SIZES = 7;

/** The known mistake that predicts the count at every size, if there is one. */
export function findCountPattern(outcomes: Outcome[]): CountPattern | undefined {
  if (outcomes.length < ENOUGH_SIZES || outcomes.some(({ n }) => n > LEETCODE_MAX_N)) {
    return undefined;
  }
  return PATTERNS.find(({ predict }) =>
    // Many solutions answer n = 1, 2 and 3 without searching, and so get them right anyway.
    outcomes.every(
      ({ n, count }) => count === predict(n) || (n <= 3 && count === expectedCount(n)),
    ),
  );
}
