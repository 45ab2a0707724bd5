// test/commands/trace.test.ts does the same for the written page, at more sizes.
import { expectedCount } from "../../scripts/catalog/expected";
import { countNodes } from "../../scripts/comparing/measure";
import { rung } from "../../scripts/generating/rungs";
import { JUDGE_LIMITS } from "../../scripts/running/limits";
import { withProcess } from "../../scripts/running/solution-process";
import { recordLadder } from "../../scripts/tracing/record";

describe("the recordings at n = 6", () => {
  let variants;
  beforeAll(async () => void ({ variants } = await recordLadder(rung(1), 6)));

  it("have the nodes and the solutions that compare finds", () =>
    withProcess(JUDGE_LIMITS.megabytes, async (solution) => {
      expect(variants).toHaveLength(7);
      for (const [index, { calls, answer }] of variants.entries()) {
        const nodes = await countNodes(solution, rung(index + 1), 6, JUDGE_LIMITS.seconds);
        expect([calls.length, answer]).toEqual([nodes, expectedCount(6)]);
      }
    }));

  it("walk one tree in one order for rungs 01 to 05, and its first half for rung 06", () => {
    const walks = variants.map(({ calls }) => calls.map(({ queens }) => queens));
    for (const walk of walks.slice(1, 5)) expect(walk).toEqual(walks[0]);
    expect(walks[5]).toEqual(walks[0].slice(0, Math.ceil(walks[0].length / 2)));
  });
});
