import { expectedBoards, expectedCount } from "../../scripts/catalog/expected";
import { ALL_PROBLEMS } from "../../scripts/catalog/problems";
import { toBoard } from "../../scripts/checking/boards";
import { countNodes } from "../../scripts/comparing/measure";
import { JUDGE_LIMITS } from "../../scripts/running/limits";
import { SolutionProcess } from "../../scripts/running/solution-process";
import { record, traceableRungs } from "../../scripts/tracing/record";

const SIZES = [1, 2, 5, 8];

let solution;
beforeAll(() => void (solution = new SolutionProcess(JUDGE_LIMITS.megabytes)));
afterAll(() => solution.stop());

describe.each(ALL_PROBLEMS)("the trace of $title", (problem) => {
  it.each(traceableRungs(problem))(
    "has the nodes and solutions that compare finds for $name",
    async (rung) => {
      for (const n of SIZES) {
        const { calls, answer } = await record(solution, rung, n);
        expect(calls).toHaveLength(await countNodes(solution, rung, n, JUDGE_LIMITS.seconds));
        expect(answer).toBe(expectedCount(n));

        const reached = calls.filter(({ queens }) => queens.length === n);
        const boards = reached.map(({ queens }) => toBoard(queens));
        expect(expectedBoards(n)).toEqual(expect.arrayContaining(boards));
        if (!rung.name.endsWith("symmetry")) expect(boards).toHaveLength(answer);
      }
    },
  );

  it("walks one tree in one order for rungs 01 to 05, and its first half for rung 06", async () => {
    const walks = [];
    for (const rung of traceableRungs(problem).slice(0, 6)) {
      walks.push((await record(solution, rung, 6)).calls.map(({ queens }) => queens));
    }
    const mirrored = walks.pop();
    for (const walk of walks) expect(walk).toEqual(walks[0]);
    expect(mirrored).toEqual(walks[0].slice(0, Math.ceil(walks[0].length / 2)));
  });
});
