// The one suite, to which every file in solutions/0051-n-queens and solutions/0052-n-queens-ii is
// held. Jest runs each of those files, and harness/transformer.js makes it call this function.
import { expectedBoards, expectedCount, sizesOfATrial } from "../scripts/kata/problems";
import { inAnyOrder } from "./harness/in-any-order";

const EXAMPLES = {
  51: [
    {
      n: 4,
      output: [
        [".Q..", "...Q", "Q...", "..Q."],
        ["..Q.", "Q...", "...Q", ".Q.."],
      ],
    },
    { n: 1, output: [["Q"]] },
  ],
  52: [
    { n: 4, output: 2 },
    { n: 1, output: 1 },
  ],
};
const EXPECTED = { 51: expectedBoards, 52: expectedCount };

const LEETCODE_SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** These expose a table of answers, or an array of a fixed size. */
const LARGER_SIZES = [10, 11];

/**
 * `variant.load` runs the file afresh, and `variant.solve` calls its function. Where there are too
 * many boards to store, `variant.check` examines each one. A variant stops at its first failure.
 */
export function describeVariant(problem, name, variant) {
  const answer = async (n) => inAnyOrder(await variant.solve(n));
  const expected = (n) => inAnyOrder(EXPECTED[problem](n));

  describe(`problem ${problem}, ${name}`, () => {
    it.each(LEETCODE_SIZES)("gives the expected output for n = %i", async (n) => {
      await variant.load();
      expect(await answer(n)).toEqual(expected(n));
    });

    it.each(EXAMPLES[problem])("solves the example n = $n", async ({ n, output }) => {
      await variant.load();
      expect(await answer(n)).toEqual(inAnyOrder(output));
    });

    it("keeps no state from one call to the next", async () => {
      await variant.load();
      for (const n of sizesOfATrial()) {
        expect(await answer(n)).toEqual(expected(n));
      }
    });

    it.each(LARGER_SIZES)("is still right beyond LeetCode, at n = %i", async (n) => {
      await variant.load();
      expect(await variant.check(n)).toEqual({ count: expectedCount(n), fault: null });
    });
  });
}
