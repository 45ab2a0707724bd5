// The shared suite: every file in solutions/0051-n-queens and solutions/0052-n-queens-ii, held to
// the same expected outputs. Narrow it with -t "problem 52" or -t 05-bitmask.
import { expectedNodes } from "../scripts/kata/problems";
import { describeVariants } from "./helpers/variants";

// Boards may come in any order, so they are sorted before they are compared.
const EXAMPLES = {
  51: [
    {
      n: 4,
      output: [
        ["..Q.", "Q...", "...Q", ".Q.."],
        [".Q..", "...Q", "Q...", "..Q."],
      ],
    },
    { n: 1, output: [["Q"]] },
  ],
  52: [
    { n: 4, output: 2 },
    { n: 1, output: 1 },
  ],
};

// LeetCode stops at 9. Two sizes more expose a table of answers, or an array of a fixed size.
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const MIXED_SIZES = [8, 8, 1, 9, 4, 4, 2, 7, 1, 6, 3, 5, 8];

// Each test gets a freshly loaded copy, in a process that is stopped if it hangs.
describeVariants(({ problem, variant, solve, expected }) => {
  it.each(EXAMPLES[problem])("solves the example n = $n", async ({ n, output }) => {
    expect(await solve(n)).toEqual(output);
  });

  it.each(SIZES)("gives the expected output for n = %i", async (n) => {
    expect(await solve(n)).toEqual(expected(n));
  });

  it("keeps no state from one call to the next", async () => {
    for (const n of MIXED_SIZES) {
      expect({ n, output: await solve(n) }).toEqual({ n, output: expected(n) });
    }
  });

  it("is as right in the JavaScript that `copy --js` prints", async () => {
    await variant.loadAsJavaScript();
    for (const n of MIXED_SIZES) {
      expect({ n, output: await solve(n) }).toEqual({ n, output: expected(n) });
    }
  });

  it("compiles alone with LeetCode's settings", () => {
    expect(variant.compile).not.toThrow();
  });

  it("can be pasted as it is", () => {
    expect(variant.changesBeforePasting()).toEqual([]);
  });

  if (variant.walksTheWholeTree) {
    it("visits the published number of nodes", async () => {
      for (const n of SIZES.slice(0, 10)) {
        expect({ n, nodes: await variant.countNodes(n) }).toEqual({ n, nodes: expectedNodes(n) });
      }
    });
  }
});
