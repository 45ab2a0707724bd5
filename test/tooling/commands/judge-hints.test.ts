// The search for a repair.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { judge } from "../../../scripts/judge/judge";
import { formatRepair } from "../../../scripts/judge/wording/report";
import { toProgram } from "../../../scripts/source/program";
import { coach, COUNTER, counterThat, edit, GRID, LISTER, SETS } from "../helpers/attempts";
import { kataHere, kataJson } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

const FORGETFUL = edit(SETS, { "      cols.delete(c);\n": "" });
const PERMUTING = `function totalNQueens(n) {
  const orders = [];
  function grow(xs) {
    if (xs.length === n) orders.push(xs.slice());
    for (let x = 0; x < n; x++) {
      if (xs.includes(x)) continue;
      xs.push(x);
      grow(xs);
      xs.pop();
    }
  }
  grow([]);
  const all = [];
  all.push(...orders);
  return all.filter((xs) => xs.every((a, i) => xs.every((b, j) => i >= j || Math.abs(a - b) !== j - i))).length;
}
`;

async function hintFor({ file, saved }) {
  return (await coach(file, saved, { seconds: 1 })).findRepair();
}

describe("the search undoes exactly the slip", () => {
  it.each([
    ["a bound", SETS, { "c < n": "c <= n" }],
    ["an operator", SETS, { "cols.has(c) ||": "cols.has(c) &&" }],
    ["the wrong variable", SETS, { "cols.delete(c)": "cols.delete(r)" }],
    ["a missing undo", SETS, { "      sums.delete(r + c);\n": "" }],
    ["a missing first call", SETS, { "  go(0);\n": "" }],
    ["a missing test", SETS, { " || gaps.has(r - c)": "" }],
    ["return for continue", SETS, { continue: "return" }],
    ["no first value", SETS, { "ways = 0": "ways" }],
    [
      "a surplus statement",
      SETS,
      { "      go(r + 1);\n": "      go(r + 1);\n      cols.clear();\n" },
    ],
    ["an overwritten sum", COUNTER, { "total +=": "total =" }],
    ["an endless loop", COUNTER, { "x++": "x--" }],
    ["a runtime error", LISTER, { "n - x - 1": "n - x - 2" }],
    ["the same slip twice", SETS, { "cols.has(c)": "cols[c]", "gaps.has(r - c)": "gaps[r - c]" }],
    ["two slips", LISTER, { '"Q"': '"q"', "x = 0": "x = 1" }],
    ["a misspelt name and a slip", GRID, { "found.push": "fuond.push", "c = 0": "c = 1" }],
    [
      "three slips, part by part",
      GRID,
      { "c = 0": "c = 1", "r === n": "r === n - 1", 'c] = "."': 'c] == "."' },
    ],
  ])("%s", async (_, right, slip) => {
    const { repair } = await hintFor(toProgram("a.js", edit(right, slip)));
    expect(repair.source).toBe(right);
  });
});

it("blames a huge spread for a full stack, and not the search before it", async () => {
  const { judgement, next, findRepair } = await coach("a.js", PERMUTING, { seconds: 30 });
  expect((await findRepair()).repair.source).toContain(
    "for (const item of orders) all.push(item);",
  );
  expect([judgement.line, next]).toEqual([14, null]);
});

it.each([
  'process.stdout.write("row " + r + "\\n");',
  "const time = performance.now();",
  "const time = process.hrtime.bigint();",
])("gives the same repair with %s in the file", async (statement) => {
  const noisy = (text) => edit(text, { "go(r + 1);": `${statement} go(r + 1);` });
  expect((await hintFor(toProgram("a.js", noisy(FORGETFUL)))).repair.source).toBe(noisy(SETS));
});

describe("a repair", () => {
  it("keeps what lies outside the markers, and the line ends", async () => {
    const saved = (text) =>
      `top\n// @lc code=start\n${text}// @lc code=end\nend\n`.replaceAll("\n", "\r\n");
    const { repair } = await hintFor(toProgram("a.ts", saved(FORGETFUL)));
    expect([repair.source, repair.lines]).toEqual([saved(SETS), [16]]);
  });

  it.each(["'", '"'])("writes its strings in the file's own quotes: %s", async (quote) => {
    const right = LISTER.replaceAll('"', quote);
    const { repair } = await hintFor(
      toProgram("a.ts", edit(right, { [`Q${quote}`]: `q${quote}` })),
    );
    expect(repair.source).toBe(right);
  });

  it("counts each line that it adds", async () => {
    const forgetful = edit(FORGETFUL, {
      "      sums.delete(r + c);\n": "",
      "      gaps.delete(r - c);\n": "",
    });
    expect((await hintFor(toProgram("a.js", forgetful))).repair).toMatchObject({
      lines: [14],
      size: 3,
    });
  });

  it("must pass the type check", async () => {
    const typed = edit(COUNTER, {
      "let total = 0": "let total: 1 | 2 | 3 = 1",
      "total += place([...queens, x])": "total = (total + place([...queens, x])) as 1",
    });
    const { repair } = await hintFor(toProgram("a.ts", typed));
    expect(repair.source).not.toContain("3 = 0");
    expect((await judge(toProgram("a.ts", repair.source))).verdict).toBe("accepted");
  });

  it("must hold up to n = 9, however small --max-n is", async () => {
    async function repairOf(counts) {
      const { findRepair } = await coach("a.js", `const totalNQueens = (n) => [${counts}][n - 1];`);
      return (await findRepair({ maxN: 4 })).repair;
    }
    expect(await repairOf("1, 0, 0, 1, 10, 4, 40, 92, 352")).not.toBeNull();
    expect(await repairOf("1, 0, 0, 1, 10, 4")).toBeNull();
  });

  it.each([
    ['require("fs")'],
    ['globalThis.process?.getBuiltinModule("fs")'],
    ['module.constructor.constructor("return globalThis.process")()?.getBuiltinModule("fs")'],
  ])("never lets changed code reach %s", async (fs) => {
    const witness = path.join(temporaryFolder(), "written");
    const write = `if (place([]) === 2 && n === 4) ${fs}?.writeFileSync(${JSON.stringify(witness)}, "");`;
    await hintFor(toProgram("a.js", edit(counterThat(write), { "return 1": "return 0" })));
    expect(existsSync(witness)).toBe(false);
  });
});

describe("a search that finds no repair says", () => {
  const searchIn = async (text, wishes) => (await coach("a.js", text)).findRepair(wishes);

  it("that the file is over its limit of size", async () => {
    const padding = "var unused = [1, 2, 3].map((x) => x + 1);\n".repeat(400);
    const search = await searchIn(FORGETFUL + padding);
    expect(search.outcome).toBe("too-large");
    expect(formatRepair(toProgram("a.js", FORGETFUL), search)).toContain("limit of 3,000 syntax");
  });

  it("that its work is done, after the same work each time, and shows its progress", async () => {
    const hopeless = edit(SETS, {
      "return ways": "return ways * ways * 7 + 3",
      "c < n": "c * c < n + 7",
      "r === n": "r * 3 === n + 8",
      "r - c)) continue": "r * c)) break",
      "r + 1": "r * r + 5",
    });
    const [first, second] = [[], []];
    for (const shares of [first, second]) {
      const { outcome } = await searchIn(hopeless, { onProgress: (share) => shares.push(share) });
      expect(outcome).toBe("out-of-work");
    }
    expect(second).toEqual(first);
    expect(first.at(-1)).toBeGreaterThan(0.9);
  });

  it("that none was found, only once it has tried every change", async () => {
    expect((await searchIn("const totalNQueens = (n) => 7;")).outcome).toBe("not-found");
  });
});

describe("judge", () => {
  const cwd = temporaryFolder();
  beforeAll(() => writeFileSync(path.join(cwd, "a.js"), FORGETFUL));

  it("asks first, shows the repair only with --reveal, and never edits the file", async () => {
    const { stdout } = await kataHere(["judge", "a.js"], { cwd });
    expect(stdout).toMatch(/^✗ Wrong answer[^]*line 11 \|[^]*`cols` was[^]*\?[^]*--reveal/);
    expect(stdout).not.toContain("cols.delete");
    expect((await kataHere(["judge", "a.js", "--reveal"], { cwd })).stdout).toMatch(
      /\+ +cols\.delete/,
    );
    expect(readFileSync(path.join(cwd, "a.js"), "utf8")).toBe(FORGETFUL);
  });

  it("offers the repair as a whole command", async () => {
    const { stdout } = await kataHere(["judge", "a.js", "--max-n", "10"], { cwd });
    expect(stdout).toMatch(/: node .*bin\.js'? judge a\.js --reveal --max-n 10$/m);
  });

  it("has the line and the repair in its JSON", async () => {
    const json = await kataJson(["judge", "a.js"], { cwd });
    expect([json.line, json.repair]).toEqual([14, { lines: [14], source: SETS }]);
  });
});
