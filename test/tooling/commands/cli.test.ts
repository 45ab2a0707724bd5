// What holds for every command, and the small commands.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expectedBoards, expectedCount } from "../../../scripts/kata/problems";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { checkAnswer } from "../../../scripts/kata/check-answer";
import { parseProblem, parseVariant } from "../../../scripts/terminal/arguments";
import { COUNTER, counterThat } from "../helpers/attempts";
import { kata, kataHere, kataJson, startKata } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

const cwd = temporaryFolder();
const save = (name, content) => writeFileSync(path.join(cwd, name), content);

describe("arguments", () => {
  it.each(["51", "0051", "n-queens", "N-Queens"])("take %s for problem 51", (text) => {
    expect(parseProblem(text).id).toBe(51);
  });

  it.each(["bitmask", "BITMASK", "5", "05", "05-bitmask"])("take %s for rung 05", (text) => {
    expect(parseVariant(PROBLEMS[52], text).stem).toBe("05-bitmask");
  });

  it.each(["compare", "solve", "copy", "practice", "interview", "judge", "trace"])(
    "are explained by %s --help",
    async (command) => {
      const { code, stdout } = await kataHere([command, "--help"]);
      expect(code).toBe(0);
      expect(stdout).toContain(`Usage: n-queens-kata ${command}`);
    },
  );
});

describe("a wrong call gets exit code 2 and a line or two", () => {
  beforeAll(() => {
    mkdirSync(path.join(cwd, "folder.ts"));
    save("empty.ts", "\n");
    save("binary.ts", Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0, 0, 0]));
    save("huge.ts", " ".repeat(1024 * 1024) + COUNTER);
    save("attempt.py", "pass");
    save("counter.js", COUNTER);
  });

  it.each([
    ...["0", "-3", "4.5", "8x", "32"].map((n) => [`solve 52 ${n}`, "from 1 to 18"]),
    ["solve 51 15", "from 1 to 14"],
    ["copy 51 counter.js", "is for problem 52"],
    ["solve 53 8", "51 (n-queens) or 52"],
    ["solve 52 8 bitmsk", "naive-array, set-based"],
    ["solve 52", "missing required argument 'n'"],
    ["copy 51 meet-in-the-middle", "problem 51 has no variant"],
    ["compare --fast", "--budget"],
    ["interview 53", "51"],
    ["practice --js --ts", "cannot be used with"],
    ["practice 52 7", "Choose 01 to 06"],
    ["solve 52 8 missing.js", "no such file"],
    ["conquer", "compare, solve"],
    ["trace 52 5 9", "too many to follow"],
    ["trace 52 8", "rungs 01 to 07"],
    ["trace --out attempt.ts", ".html"],
    ["judge missing.ts", "no such file"],
    ["judge folder.ts", "is a folder"],
    ["judge empty.ts", "is empty"],
    ["judge binary.ts", "binary file"],
    ["judge huge.ts", "1 MB"],
    ["judge attempt.py", ".ts, .js, .mjs or .cjs"],
  ])("%s", async (call, words) => {
    const { code, stdout, stderr } = await kataHere(call.split(" "), { cwd });
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(words);
    expect(stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(2);
  });
});

it("takes the `--` that pnpm passes on, and keeps one that guards a file's name", async () => {
  save("-dash.js", COUNTER);
  expect((await kataHere(["copy", "52", "5", "--", "--js"])).stdout).toContain("totalNQueens(n) {");
  expect((await kataHere(["copy", "52", "--", "-dash.js"], { cwd })).stdout).toBe(COUNTER);
});

describe("solve", () => {
  it("draws boards side by side", async () => {
    expect((await kataHere(["solve", "51", "4", "bitmask"])).stdout).toContain(
      ". Q . .    . . Q .",
    );
  });

  it("prints LeetCode's return value as JSON", async () => {
    expect(await kataJson(["solve", "51", "6", "1"])).toEqual(expectedBoards(6));
    expect(await kataJson(["solve", "51", "3"])).toEqual([]);
    expect(await kataJson(["solve", "52", "8"])).toBe(92);
  });

  it("loses no board of a long answer", async () => {
    expect(checkAnswer(51, 12, await kataJson(["solve", "51", "12"])).fault).toBeNull();
  });

  it("runs a learner's file at one size, with its logs on standard error", async () => {
    save("mine.js", counterThat("console.log('size', n);"));
    const { stdout, stderr } = await kataHere(["solve", "52", "6", "mine.js"], { cwd });
    expect([stdout, stderr.split("\n")[0]]).toEqual(["4\n", "size 6"]);
  });

  it("ends quietly when its reader stops reading", async () => {
    const solving = startKata(["solve", "51", "12"]);
    await solving.waitFor("#1");
    solving.child.stdout.destroy();
    const { code, stderr } = await solving.finished;
    const withoutProgress = stderr.replace(/^Solving .*\n/gm, "");
    expect([code, withoutProgress]).toEqual([0, ""]);
  });

  describe.each(["eightfold-symmetry", "meet-in-the-middle", "fastest"])("with %s", (variant) => {
    it.each([12, 13, 14, 15])("gives the published count at n = %i", async (n) => {
      expect(await kataJson(["solve", "52", String(n), variant])).toBe(expectedCount(n));
    });
  });
});

describe("fastest", () => {
  it.each([16, 17, 18])("is the default, and gives the published count at n = %i", async (n) => {
    const { stdout, stderr } = await kataHere(["solve", "52", String(n)]);
    expect([Number(stdout), stderr]).toEqual([
      expectedCount(n),
      expect.stringContaining("fastest"),
    ]);
  });

  it.each([0, 19, 8.5])("throws at n = %d, rather than miscount", async (n) => {
    const { stdout } = await kataHere(["copy", "52", "fastest", "--js"]);
    expect(() => new Function(`${stdout}; totalNQueens(${n})`)()).toThrow("from 1 to 18");
  });

  it("means rung 07 for problem 51", () => {
    expect(parseVariant(PROBLEMS[51], "fastest").number).toBe(7);
  });
});

describe("copy", () => {
  it("prints the file byte for byte", async () => {
    const file = readFileSync(parseVariant(PROBLEMS[51], "5").file, "utf8");
    expect(await kata(["copy", "51", "5"])).toEqual({ code: 0, stdout: file, stderr: "" });
  });

  it("drops the types for --js, and keeps comments and blank lines", async () => {
    const { stdout } = await kataHere(["copy", "52", "5", "--js"]);
    expect(stdout).toContain("\n\n  function search(columns, diagonals, antiDiagonals) {\n");
    expect(stdout).toContain("free & -free; // the lowest set bit");
  });
});

describe("solve, on LeetCode's sizes,", () => {
  it("stops an endless file at the judge's limit, and shows what it printed", async () => {
    save("endless.js", counterThat("console.log('on my way'); for (;;);"));
    const { code, stderr } = await kataHere(["solve", "52", "6", "endless.js"], { cwd });
    expect(code).toBe(1);
    expect(stderr).toMatch(/on my way[^]*No answer within 5 s/);
  });
});

describe("judge", () => {
  it("shows an accepted attempt its output by size, and the next lesson", async () => {
    save("my 皇后.ts", counterThat("console.log('size', n);"));
    const { code, stdout } = await kataHere(["judge", "my 皇后.ts"], { cwd });
    expect(code).toBe(0);
    expect(stdout).toMatch(/Accepted[^]*n = 4 \| size 4[^]*Read next: .*02-set-based\.md/);
  });

  it("keeps the attempt's output out of the JSON's way, and exits with 1", async () => {
    save("wrong.js", counterThat("console.log('{'); console.error('}'); return 0;"));
    const { code, stdout } = await kata(["judge", "wrong.js", "--json"], { cwd });
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      problem: 52,
      verdict: "wrong-answer",
      n: 1,
      cause: null,
      output: expect.stringMatching(/^{\n}\n/),
      message: expect.stringContaining("Expected 1, got 0"),
    });
  });
});
