import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expectedNodes, PROBLEMS } from "../../../scripts/kata/problems";
import { listVariants } from "../../../scripts/kata/variants";
import { COUNTER, counterThat } from "../helpers/attempts";
import { kata, kataHere, kataJson, start } from "../helpers/cli";
import { copyOfProject, removeVariants, temporaryFolder } from "../helpers/folders";

describe("compare", () => {
  it("shows both problems in 80 columns, with no colour off a terminal", async () => {
    const { code, stdout } = await kata(["compare", "--budget", "1"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^51\. [^]*^52\. [^]*^05 bitmask +✓ +166,926 .*× +\d+% +[█-▏]+$/m);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(stdout).not.toContain("\x1b");
  });

  it("gives its figures as JSON", async () => {
    expect(await kataJson(["compare", "52", "8", "4", "5"])).toContainEqual(
      expect.objectContaining({
        problem: 52,
        variant: "bitmask",
        n: 8,
        correct: true,
        nodes: expectedNodes(8),
        medianMs: expect.any(Number),
        spread: expect.any(Number),
        speedUp: expect.any(Number),
        uncertainty: expect.any(Number),
        megabytes: expect.any(Number),
        remark: null,
      }),
    );
  });
});

describe("compare with named variants", () => {
  it("takes a learner's file beside a rung, with or without n", async () => {
    const cwd = temporaryFolder();
    writeFileSync(path.join(cwd, "mine.mjs"), `export ${COUNTER}`);
    for (const [size, n] of [
      [["7"], 7],
      [[], 11],
    ]) {
      expect(
        await kataJson(["compare", "52", ...size, "mine.mjs", "bitmask"], { cwd }),
      ).toMatchObject([
        { variant: "mine.mjs", n, correct: true, nodes: expectedNodes(n) },
        { variant: "bitmask", n },
      ]);
    }
  });

  it("shows the diff of two rungs, except as JSON", async () => {
    const call = ["compare", "52", "6", "5", "6"];
    expect((await kataHere(call)).stdout).toMatch(/^- +return search\(0, 0, 0\);$/m);
    expect(await kataJson(call)).toHaveLength(2);
  });
});

it.each([
  ["52 14-8", "runs backwards. Type 8-14"],
  ["52 8-19", "from 1 to 18"],
  ["52 8-", "whole number"],
  ["52 8 5 --course", "chooses the variants itself"],
])("refuses compare %s", async (call, words) => {
  const { code, stderr } = await kataHere(["compare", ...call.split(" ")]);
  expect(code).toBe(2);
  expect(stderr).toContain(words);
});

describe("stray files in the solutions folder", () => {
  const root = copyOfProject();
  const inFolder = (name) => path.join(root, "solutions/0052-n-queens-ii", name);
  beforeAll(() => {
    for (const name of ["05-bitmask copy.ts", "05-bitmask.js", "00-bitmask.ts", "types.d.ts"]) {
      writeFileSync(inFolder(name), "var totalNQueens = function(n) { var unused; return 0 }");
    }
    mkdirSync(inFolder("old.ts"));
  });

  it.each(["5", "bitmask", "05-bitmask"])("do not take over %s", async (name) => {
    expect((await kata(["copy", "52", name], { root })).stdout).toContain("free & -free");
  });

  it("are no variants if they are folders or declarations", async () => {
    const { stderr } = await kata(["copy", "52", "unknown"], { root });
    expect(stderr).toContain("bitmask copy");
    expect(stderr).not.toMatch(/ old|types/);
  });

  it.each([
    ["eslint/bin/eslint.js", "--no-warn-ignored"],
    ["prettier/bin/prettier.cjs", "--check"],
  ])("pass %s if they are JavaScript", async (tool, flag) => {
    const args = [path.join(root, "node_modules", tool), flag, inFolder("05-bitmask.js")];
    expect((await start(process.execPath, args, { cwd: root }).finished).code).toBe(0);
  });
});

describe("a learner's files in the solutions folder", () => {
  const root = copyOfProject();
  const add = (name, text) =>
    writeFileSync(path.join(root, "solutions/0052-n-queens-ii", name), text);

  beforeAll(() => add("09-mine.ts", `${COUNTER}console.log(totalNQueens(4));`));

  it("stand beside the course's rungs, and no others do", async () => {
    const { stdout } = await kata(["compare", "--course"], { root });
    expect(stdout).toMatch(/^05 bitmask +visit only free squares +166,926 /m);
    expect(stdout).toMatch(/^09 mine +your own +166,926 /m);
    expect(stdout).not.toMatch(/^(07 |08 |shortest|fastest)/m);
    // Of 24 lines, the last is the shell's prompt.
    expect(stdout.trimEnd().split("\n").length).toBeLessThan(24);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });

  describe("that are wrong", () => {
    beforeAll(() => {
      // Two rungs are company enough.
      const others = listVariants(PROBLEMS[52]).filter(({ number }) => ![1, 5].includes(number));
      removeVariants(root, others);
      add("10-bad-count.ts", counterThat("if (n === 7) return 39;"));
      add(
        "11-bad-leak.ts",
        `const seen = [];\n${counterThat("if (seen[n]) return 0; seen[n] = 1;")}`,
      );
      add("12-bad-hang.ts", counterThat("while (n === 3);"));
      add("13-bad-types.ts", counterThat("const size: string = 8;"));
      add("14-slow.ts", counterThat("while (n === 10);"));
    });

    it("are not run at the larger sizes of a range, once they are over the budget", async () => {
      const call = ["compare", "52", "10-11", "slow", "5", "--budget", "1"];
      expect(await kataJson(call, { root })).toMatchObject([
        { variant: "slow", n: 10, correct: null, remark: "over 1 s" },
        { variant: "bitmask", n: 10, correct: true },
        { variant: "slow", n: 11, correct: null, remark: "not run" },
        { variant: "bitmask", n: 11, correct: true },
      ]);
    });

    it("are marked in the comparison, which goes on past a slow one", async () => {
      const { code, stdout } = await kata(["compare", "52", "10", "--budget", "1"], { root });
      expect(code).toBe(1);
      expect(stdout).toMatch(/^09 mine +✓ +35,539 /m);
      expect(stdout).toContain("10 bad-count: wrong answer at n = 7");
      expect(stdout).toMatch(/^ {2}npm run judge \S+10-bad-count\.ts -- --max-n=10$/m);
      expect(stdout).toContain("11 bad-leak: wrong answer at n = ");
      expect(stdout).toContain("12 bad-hang: time limit at n = 3");
      expect(stdout).toContain("13 bad-types: compile error");
      expect(stdout).toMatch(/14 slow +\? .* over 1 s/);
    });
  });
});
