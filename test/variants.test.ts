// The shared suite: every file in solutions/0051-n-queens and solutions/0052-n-queens-ii, held to
// the same expected outputs. Narrow it with -t "problem 52" or -t 05-bitmask.
import { expectedNodes } from "../scripts/catalog/expected";
import { ALL_PROBLEMS, sizesInLeetCodeOrder } from "../scripts/catalog/problems";
import { listRungs, listVariants } from "../scripts/catalog/variants";
import { explainFault } from "../scripts/checking/explain-fault";
import { explainFailure } from "../scripts/judging/explain-failure";
import { pasteNotes } from "../scripts/judging/paste-notes";
import { compile } from "../scripts/loading/compile";
import { withNodeCounter } from "../scripts/loading/instrument";
import { readSource, toSource } from "../scripts/loading/read-source";
import { parse } from "../scripts/loading/syntax";
import { toJavaScript } from "../scripts/loading/to-javascript";
import { typeCheck } from "../scripts/loading/type-check";
import { JUDGE_LIMITS } from "../scripts/running/limits";
import { SolutionProcess } from "../scripts/running/solution-process";

const LEETCODE_SIZES = sizesInLeetCodeOrder(9);
const MIXED_SIZES = [8, 8, 1, 9, 4, 4, 2, 7, 1, 6, 3, 5, 8];
const { seconds, megabytes } = JUDGE_LIMITS;

for (const problem of ALL_PROBLEMS) {
  const walkTheWholeTree = listRungs(problem).slice(0, 5);

  for (const variant of listVariants(problem)) {
    describe(`problem ${problem.id}, ${variant.stem}`, () => {
      // In a process of its own, so that a variant that hangs is stopped and the rest go on.
      let solution;
      beforeAll(() => void (solution = new SolutionProcess(megabytes)));
      afterAll(() => solution.stop());

      /** Loads one copy and calls it with each size. Says what is wrong first, or else null. */
      async function firstMistake(source, sizes, secondsEach = seconds) {
        if (!solution.isAlive) return "Not tried: it had to be stopped in an earlier test.";
        await solution.load(compile(source, problem), seconds);
        for (const n of sizes) {
          const mistake = await solution.check(n, secondsEach).then(
            ({ fault, count }) => fault && explainFault(n, fault, count),
            (failure) => explainFailure(source, failure),
          );
          if (mistake) return `At n = ${n}: ${mistake}`;
        }
        return null;
      }

      it("compiles alone with LeetCode's settings", () => {
        expect(() => typeCheck(readSource(variant.file))).not.toThrow();
      });

      it("can be pasted as it is", () => {
        expect(pasteNotes(parse(readSource(variant.file)), problem)).toEqual([]);
      });

      it("gives the expected output for n = 1 to 9", async () => {
        expect(await firstMistake(readSource(variant.file), LEETCODE_SIZES)).toBeNull();
      });

      it("keeps no state between calls in mixed order", async () => {
        expect(await firstMistake(readSource(variant.file), MIXED_SIZES)).toBeNull();
      });

      it("is as right in the JavaScript that `copy --js` prints", async () => {
        const javaScript = toSource("copy.js", await toJavaScript(readSource(variant.file)));
        expect(await firstMistake(javaScript, [...LEETCODE_SIZES, ...MIXED_SIZES])).toBeNull();
      });

      it("stays right beyond LeetCode's range, to n = 11", async () => {
        expect(await firstMistake(readSource(variant.file), [10, 11], 4 * seconds)).toBeNull();
      });

      if (walkTheWholeTree.some(({ file }) => file === variant.file)) {
        it("visits exactly the published number of nodes", async () => {
          const counting = compile(withNodeCounter(readSource(variant.file)), problem);
          for (const n of sizesInLeetCodeOrder(10)) {
            expect(await solution.request(seconds, "countNodes", counting, n)).toBe(
              expectedNodes(n),
            );
          }
        });
      }
    });
  }
}
