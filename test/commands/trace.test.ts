import { readFileSync } from "node:fs";
import path from "node:path";
import { expectedBoards, expectedCount } from "../../scripts/catalog/expected";
import { toBoard } from "../../scripts/checking/boards";
import { kata, kataJson } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

const cwd = temporaryFolder();

async function recordingsInPage(problem, n) {
  const { stdout } = await kata(["trace", problem, "1", String(n), "--out", "a/b.html"], { cwd });
  const page = readFileSync(path.resolve(cwd, stdout.trim()), "utf8");
  return JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(page)[1]).variants;
}

describe.each(["51", "52"])("trace %s", (problem) => {
  it.each([1, 5, 8])("has the nodes and the solutions of compare at n = %i", async (n) => {
    const [recordings, compared] = await Promise.all([
      recordingsInPage(problem, n),
      kataJson(["compare", problem, String(n)]),
    ]);
    expect(recordings).toHaveLength(7);
    for (const { stem, calls, answer } of recordings) {
      const { nodes, correct } = compared.find(({ variant }) => variant === stem.slice(3));
      expect([stem, calls.length, correct, answer]).toEqual([stem, nodes, true, expectedCount(n)]);

      const reached = calls.filter(({ queens }) => queens.length === n);
      const boards = reached.map(({ queens }) => toBoard(queens));
      expect(expectedBoards(n)).toEqual(expect.arrayContaining(boards));
      if (!stem.endsWith("symmetry")) expect(boards).toHaveLength(answer);
    }
  });

  it("walks one tree in one order for rungs 01 to 05, and its first half for rung 06", async () => {
    const recordings = await recordingsInPage(problem, 6);
    const walks = recordings.map(({ calls }) => calls.map(({ queens }) => queens));
    for (const walk of walks.slice(1, 5)) expect(walk).toEqual(walks[0]);
    expect(walks[5]).toEqual(walks[0].slice(0, Math.ceil(walks[0].length / 2)));
  });
});
