// Hands each variant to the shared suite, loaded as every command loads it.
import { memoize, once, sortBy } from "lodash";
import { pasteNotes } from "../../scripts/judge/notes";
import { legalBoards } from "../../scripts/kata/boards";
import {
  ALL_PROBLEMS,
  expectedBoards,
  expectedCount,
  LEETCODE_MAX_N,
} from "../../scripts/kata/problems";
import { listVariants } from "../../scripts/kata/variants";
import { compile } from "../../scripts/runner/compile";
import { withNodeCounter } from "../../scripts/runner/instrument";
import { SECONDS } from "../../scripts/runner/limits";
import { readProgram, toProgram } from "../../scripts/runner/program";
import { SolutionProcess } from "../../scripts/runner/solution-process";
import { toJavaScript } from "../../scripts/runner/to-javascript";

const sorted = (answer) => (Array.isArray(answer) ? sortBy(answer, String) : answer);

const EXPECTED = {
  51: memoize((n) => sorted(expectedBoards(n) ?? [...legalBoards(n)])),
  52: expectedCount,
};

export function describeVariants(defineTests) {
  let solution;
  beforeAll(() => void (solution = new SolutionProcess()));
  afterAll(() => solution.stop());

  for (const { problem, file, stem, kind, number } of ALL_PROBLEMS.flatMap(listVariants)) {
    describe(`problem ${problem.id}, ${stem}`, () => {
      const program = once(() => readProgram(file));
      const runnable = once(() => compile(program(), problem, false));
      const counting = once(() => compile(withNodeCounter(program(), problem), problem, false));
      let [isLoaded, wasStopped] = [false, false];
      beforeEach(() => void (isLoaded = false));

      /** A variant that hangs costs one time limit, and not one for each test. */
      async function run(work) {
        if (wasStopped) throw new Error("Not tried: it had to be stopped in an earlier test.");
        return work().finally(() => (wasStopped = !solution.isAlive));
      }

      async function load(copy) {
        await run(() => solution.load(copy));
        isLoaded = true;
      }

      async function solve(n) {
        if (!isLoaded) await load(runnable());
        await run(() => solution.request(n > LEETCODE_MAX_N ? 4 * SECONDS : SECONDS, "call", n));
        return sorted(await solution.request(SECONDS, "answer"));
      }

      const variant = {
        walksTheWholeTree: kind === "rung" && number <= 5,
        compile: () => compile(program(), problem),
        // A demo call and an older version are untidy, but LeetCode would take them.
        changesBeforePasting: () =>
          pasteNotes(program(), problem).filter((note) => !/your own calls|keep one/.test(note)),
        async loadAsJavaScript() {
          await load(compile(toProgram("copy.js", await toJavaScript(program())), problem));
        },
        countNodes: (n) => run(() => solution.request(SECONDS, "countNodes", counting(), n)),
      };
      defineTests({ problem: problem.id, variant, solve, expected: EXPECTED[problem.id] });
    });
  }
}
