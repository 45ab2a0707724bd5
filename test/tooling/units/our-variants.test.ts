// What the docs and the commands promise of our own files, beyond the shared suite's right answers.
import { existsSync } from "node:fs";
import { range } from "lodash";
import { shippedVariants } from "../../../scripts/authoring/rungs";
import { judge } from "../../../scripts/judge/judge";
import { LADDER } from "../../../scripts/kata/ladder";
import { ALL_PROBLEMS, expectedNodes } from "../../../scripts/kata/problems";
import { lessonFile } from "../../../scripts/kata/variants";
import { countNodes } from "../../../scripts/runner/count-nodes";
import { withProcess } from "../../../scripts/runner/solution-process";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";

/** The docs say so of these. */
const WALKS_THE_WHOLE_TREE = /^(0[1-5]-|shortest$)/;
const variants = ALL_PROBLEMS.flatMap(shippedVariants);

describe.each(variants)("problem $problem.id, $stem", ({ problem, stem, file }) => {
  const program = readProgram(file);

  it("is accepted by the judge, with nothing to change before pasting", async () => {
    expect(await judge(program)).toMatchObject({ verdict: "accepted", notes: [] });
  });

  it("is as right in the JavaScript that `copy --js` prints", async () => {
    const copied = toProgram("a.js", await toJavaScript(program));
    expect(await judge(copied)).toMatchObject({ verdict: "accepted", notes: [] });
  });

  if (WALKS_THE_WHOLE_TREE.test(stem)) {
    it("visits the published number of nodes", () =>
      withProcess(async (solution) => {
        for (const n of range(1, 11)) {
          const nodes = await countNodes(solution, program, problem, n);
          expect({ n, nodes }).toEqual({ n, nodes: expectedNodes(n) });
        }
      }));
  }
});

it.each(LADDER)("has a solution and a lesson for $stem", ({ stem }) => {
  expect(variants.map((variant) => variant.stem)).toContain(stem);
  expect(existsSync(lessonFile(stem))).toBe(true);
});
