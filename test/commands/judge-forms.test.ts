// The judge takes a file in whatever form people save it.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { PROBLEMS } from "../../scripts/catalog/problems";
import { readSource } from "../../scripts/loading/read-source";
import { COUNTER, counterThat, edit, judgeText, LISTER } from "../helpers/attempts";
import { temporaryFolder } from "../helpers/folders";

const body = COUNTER.replace("function totalNQueens(n) ", "");
const listerMethod = LISTER.replace("function ", "");

describe("a right solution is accepted with no note", () => {
  it.each([
    ["with implicit any", "a.ts", COUNTER],
    [
      "with its boards reversed",
      "a.ts",
      edit(LISTER, { "return found": "return found.reverse()" }),
    ],
    ["as a var", "a.js", `var totalNQueens = function (n) ${body}`],
    ["as an arrow function", "a.ts", `const totalNQueens = (n: number): number => ${body}`],
    ["in sloppy mode", "a.js", counterThat("undeclared = 010; with (Math) abs(undeclared);")],
    ["with lodash in JavaScript", "a.js", counterThat("n = _.sum([n]);")],
    ["with lodash in TypeScript", "a.ts", counterThat("n = _.sum([n]);")],
    ["with ES2024", "a.ts", counterThat("type Grouping = typeof Object.groupBy;")],
    ["with a cache that does no harm", "a.js", `const seen = [];\n${counterThat("seen.push(n);")}`],
    ["with a timer left running", "a.js", counterThat("setInterval(() => {}, 10);")],
  ])("%s", async (_, fileName, text) => {
    expect(await judgeText(fileName, text)).toMatchObject({ verdict: "accepted", notes: [] });
  });
});

describe("a right solution is accepted with a note on pasting", () => {
  it.each([
    ["a.ts", "export function", `export ${COUNTER}`],
    ["a.ts", "export default function", `export default ${LISTER}`],
    ["a.ts", "export const", `export const totalNQueens = (n) => ${body}`],
    ["a.ts", "export =", `${COUNTER}export = totalNQueens;`],
    ["a.ts", "export {}", `${COUNTER}export {};`],
    ["a.ts", "module.exports", `${COUNTER}module.exports = { totalNQueens };`],
    ["a.ts", "an import of lodash", `import _ from "lodash";\n${counterThat("n = _.sum([n]);")}`],
    ["a.mjs", "export { name }", `${COUNTER}export { totalNQueens };`],
    ["a.mjs", "export { other as name }", `function f(n) ${body}export { f as totalNQueens };`],
    ["a.mjs", "export default name", `${COUNTER}export default totalNQueens;`],
    ["a.mjs", "export default object", `export default { totalNQueens(n) ${body} };`],
    ["52.mjs", "an unnamed default export", `export default (n) => ${body}`],
    ["a.cjs", "module.exports = name", `${COUNTER}module.exports = totalNQueens;`],
    ["a.cjs", "module.exports = function", `module.exports = ${COUNTER}`],
    ["a.cjs", "module.exports.name", `module.exports.totalNQueens = function (n) ${body}`],
    ["a.cjs", "exports.name", `exports.totalNQueens = (n) => ${body}`],
    ["a.js", "class Solution", `class Solution { ${listerMethod} }`],
    ["a.js", "a static method", `class Solution { static ${listerMethod} }`],
    ["a.ts", "an exported class", `export default class Solution { public ${listerMethod} }`],
    ["a.js", "a PriorityQueue of its own", `class PriorityQueue {}\n${COUNTER}`],
  ])("%s with %s", async (fileName, _, text) => {
    const { verdict, notes } = await judgeText(fileName, text);
    expect(verdict).toBe("accepted");
    expect(notes[0]).toMatch(/^Before you paste/);
  });
});

describe("a file saved by an editor plug-in on Windows is accepted", () => {
  const text = [
    "/*\n * @lc app=leetcode.cn id=51 lang=typescript\n * [51] N 皇后\n */",
    "这一行不会提交",
    `// @lc code=start\n// 逐行放置皇后\n${LISTER}// @lc code=end`,
    "throw new Error();",
  ]
    .join("\n")
    .replaceAll("\n", "\r\n");
  const utf16 = (characters) => Buffer.from(characters, "utf16le");

  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${text}`)],
    ["UTF-16 LE", utf16(`\ufeff${text}`)],
    ["UTF-16 BE", utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 without a BOM", utf16(text)],
  ])("in %s", async (_, bytes) => {
    const file = path.join(temporaryFolder(), "51.n-皇后 (1).ts");
    writeFileSync(file, bytes);
    const source = readSource(file);
    expect(source.text).toContain("// 逐行放置皇后\n");
    expect((await judgeText(file, source.text)).verdict).toBe("accepted");
  });
});

describe("the problem", () => {
  const both = LISTER + COUNTER;

  it("is 52 when the file defines both functions, and a note says so", async () => {
    const { problem, notes } = await judgeText("a.ts", both);
    expect(problem.id).toBe(52);
    expect(notes[0]).toContain("--problem 51");
  });

  it("is the @lc header's, before the functions'", async () => {
    const header = "// @lc app=leetcode id=51 lang=typescript\n";
    expect((await judgeText("a.ts", header + both)).problem.id).toBe(51);
  });

  it("is the chosen one, before all else", async () => {
    const { verdict, message } = await judgeText("a.ts", COUNTER, { problem: PROBLEMS[51] });
    expect(verdict).toBe("compile-error");
    expect(message).toContain("LeetCode calls solveNQueens, but the file defines totalNQueens");
  });
});
