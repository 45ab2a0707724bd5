import { expectedBoards, expectedCount, oneDiagonalCount } from "../../scripts/catalog/expected";
import { ALL_PROBLEMS, problemFile, sizesInLeetCodeOrder } from "../../scripts/catalog/problems";
import { filterPermutations } from "../../scripts/generating/permutation-filter";
import { judge } from "../../scripts/judging/judge";
import { readSource, toSource } from "../../scripts/loading/read-source";
import { toJavaScript } from "../../scripts/loading/to-javascript";
import { JUDGE_LIMITS } from "../../scripts/running/limits";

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

describe.each(ALL_PROBLEMS)("the starter for $title", (problem) => {
  it("compiles and fails, in both languages", async () => {
    const starter = readSource(problemFile(problem, "starter.ts"));
    for (const source of [starter, toSource("starter.js", await toJavaScript(starter))]) {
      const judgement = await judge(source, undefined, { maxN: 9, limits: JUDGE_LIMITS });
      expect(judgement).toMatchObject({ problem, verdict: "wrong-answer", n: 1, notes: [] });
    }
  });
});
