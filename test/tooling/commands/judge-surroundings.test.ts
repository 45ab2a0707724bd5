// What lies around a solution in a real file, and files that are too much to compile.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { COUNTER, counterThat, edit, judgeText, LISTER } from "../helpers/attempts";
import { kata } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

const LEAKING = `let sum = 0;\n${edit(COUNTER, { "return place([])": "return (sum += place([]))" })}`;

describe("a demo call", () => {
  it.each([
    "console.log(totalNQueens(6));",
    "const shown = totalNQueens(6);",
    "function main() { totalNQueens(6); }\nmain();",
    "[5, 6].forEach((n) => totalNQueens(n));",
  ])("does not hide leaked state: %s", async (demo) => {
    expect((await judgeText("a.js", LEAKING + demo)).cause).toBe("leaked-state");
  });

  it("is blamed for its own time", async () => {
    const demos = "totalNQueens(4);\ntotalNQueens(20);\ntotalNQueens(5);";
    const judgement = await judgeText("a.js", COUNTER + demos, { seconds: 1 });
    expect(judgement).toMatchObject({ verdict: "time-limit", n: null, line: 14 });
  });
});

describe("the message names the cause", () => {
  const tests =
    'describe("it", () => {\n  it("counts", () => expect(totalNQueens(4)).toBe(2));\n});';
  const marked = (text) => `const twice = (x) => x;\n// @lc code=start\n${text}// @lc code=end`;
  const twice = edit(LISTER, { "function solveNQueens(n)": "const solveNQueens = (n) =>" });

  it.each([
    ["leftover tests", "a.ts", COUNTER + tests, /line 13.*remove it/],
    ["leftover tests", "a.js", COUNTER + tests, /line 13.*remove it/],
    ["a helper outside the markers", "a.ts", marked(counterThat("twice(n);")), /line 1, outside/],
    ["a helper outside the markers", "a.js", marked(counterThat("twice(n);")), /line 1, outside/],
    ["a preloaded queue", "a.ts", counterThat("new Queue<number>();"), /datastructures-js/],
    ["a required queue", "a.js", counterThat('require("@datastructures-js/queue");'), /preloads/],
    ["two versions", "a.js", twice + twice, /line 1 and again on line 14/],
    ["two versions", "a.ts", LISTER + LISTER, /line 1 and again on line 14/],
    [
      "a flood of logs",
      "a.js",
      edit(COUNTER, { "let total": "console.log(queens);\nlet total" }),
      /Right for.*console\.log/s,
    ],
  ])("%s in %s", async (_, name, text, words) => {
    const { message, wordedNotes } = await judgeText(name, text);
    expect([message, ...wordedNotes].join("\n")).toMatch(words);
    expect(message).not.toContain("@types");
  });

  it.each([
    "new Set().union(new Set());",
    "[n].values().map(String);",
    "Object.groupBy([], String);",
  ])("Node 22, unless this Node can run %s", async (statement) => {
    expect((await judgeText("a.js", counterThat(statement))).message).toMatch(/Node 22|^Right/);
  });
});

it.each([
  "for (const x of new Set(_.range(n))) x.toFixed();",
  "for (const x of new Set(structuredClone([n]))) x.toFixed();",
  'if (typeof window !== "undefined") window.alert(n);',
])("right TypeScript may use what LeetCode has: %s", async (statement) => {
  expect((await judgeText("a.ts", counterThat(statement))).verdict).toBe("accepted");
});

it("patched prototypes do not hide a wrong board", async () => {
  const patch =
    "Array.prototype[Symbol.iterator] = function* () {};\nArray.prototype.map = () => [];";
  const text = `${patch}\nvar solveNQueens = (n) => Array([1, 0, 0, 2][n - 1]).fill(Array(n).fill("Q"));`;
  expect((await judgeText("a.js", text, { maxN: 4 })).verdict).toBe("wrong-answer");
});

describe("a monstrous file gets a verdict or a refusal", () => {
  const cwd = temporaryFolder();
  const branches = Array.from({ length: 2000 }, (_, i) => `if (n === ${i + 99}) return ${i};`);

  it.each([
    ["sum.ts", counterThat(`const sum = ${Array(5000).fill("n").join(" + ")};`)],
    ["nested.ts", counterThat(`const nest = ${"[".repeat(1000)}${"]".repeat(1000)};`)],
    ["nested.js", counterThat(`return ${"[".repeat(50_000)}${"]".repeat(50_000)};`)],
    ["branches.ts", counterThat(branches.join("\nelse "))],
    ["wrong-sum.js", counterThat(`return ${Array(5000).fill("n").join(" + ")};`)],
    ["blank.mjs", `${"\n".repeat(200_000)}export ${COUNTER}`],
  ])("%s", async (name, text) => {
    writeFileSync(path.join(cwd, name), text);
    const { stdout, stderr } = await kata(["judge", name], { cwd });
    expect(stdout || stderr).toMatch(/^(✓|✗|error: cannot parse)/);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
