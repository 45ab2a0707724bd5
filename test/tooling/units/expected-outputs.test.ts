import { expectedBoards, expectedCount, oneDiagonalCount } from "../../../scripts/kata/problems";
import { sizesInLeetCodeOrder } from "../../../scripts/kata/problems";
import { filterPermutations } from "../../../scripts/authoring/permutation-filter";

describe("the expected outputs", () => {
  it("hold as many boards as the published counts say", () => {
    for (const n of sizesInLeetCodeOrder(9)) {
      expect(expectedBoards(n)).toHaveLength(expectedCount(n));
    }
  });

  it("hold the counts of a search that checks one diagonal", () => {
    for (const n of sizesInLeetCodeOrder(9)) {
      expect(filterPermutations(n, [1])).toHaveLength(oneDiagonalCount(n));
    }
  });
});
