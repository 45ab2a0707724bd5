// The judge takes a file in whatever form people save it.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { judge } from "../../../scripts/judge/judge";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { readProgram } from "../../../scripts/source/program";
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
    ["with the browser's names", "a.ts", `class Node {}\nlet top, name;\n${COUNTER}`],
    ["with a variable called exports", "a.js", `const exports = [];\nexports.push(1);\n${COUNTER}`],
    ["with lodash taken apart", "a.ts", `const { sum } = _;\n${counterThat("n = sum([n]);")}`],
    ["with a lodash type", "a.ts", counterThat("const seen: _.Dictionary<number> = {};")],
    [
      "with Node's globals",
      "a.ts",
      counterThat("console.assert(performance.now() && structuredClone(n));"),
    ],
    [
      "between leetgo's markers",
      "a.ts",
      `nonsense\n// @lc code=begin\n${COUNTER}// @lc code=end\nnonsense`,
    ],
    [
      "between JetBrains' markers",
      "a.js",
      `nonsense\n//leetcode submit region begin(x)\n${COUNTER}//leetcode submit region end(x)\nnonsense`,
    ],
    ["with endless work in a timer", "a.js", counterThat("setTimeout(() => { for (;;); });")],
    [
      "with endless work in a promise",
      "a.js",
      counterThat("Promise.resolve().then(() => { for (;;); });"),
    ],
    [
      "with patched prototypes",
      "a.js",
      `Array.prototype.filter = String.prototype.indexOf = Object.prototype.toJSON = null;\n${LISTER}`,
    ],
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
    [
      "a.js",
      "a prototype",
      `function Solution() {}\nSolution.prototype.totalNQueens = function (n) ${body}`,
    ],
    ["a.js", "a demo call", `${COUNTER}console.log(totalNQueens(4));`],
    ["a.js", "two versions", COUNTER + COUNTER],
    ["a.js", "a PriorityQueue of its own", `class PriorityQueue {}\n${COUNTER}`],
  ])("%s with %s", async (fileName, _, text) => {
    const { verdict, wordedNotes } = await judgeText(fileName, text);
    expect(verdict).toBe("accepted");
    expect(wordedNotes[0]).toMatch(/^Before you paste/);
  });
});

describe("a file saved by an editor plug-in on Windows is accepted", () => {
  const text = [
    "/*\n * @lc app=leetcode.cn id=51 lang=typescript\n * [51] N 皇后\n */",
    "皇后 皇后",
    `// @lc code=start\n// 皇后\n${LISTER}// @lc code=end`,
    "throw new Error();",
  ]
    .join("\n")
    .replaceAll("\n", "\r\n");
  const utf16 = (characters) => Buffer.from(characters, "utf16le");
  const GB_BYTES = { 皇: "\xbb\xca", 后: "\xba\xf3" };
  const gb18030 = (characters) =>
    Buffer.from(
      characters.replace(/[皇后]/g, (each) => GB_BYTES[each]),
      "latin1",
    );

  function saveAs(bytes) {
    const file = path.join(temporaryFolder(), "51.n-皇后 (1).ts");
    writeFileSync(file, bytes);
    return file;
  }

  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${text}`)],
    ["GB 18030", gb18030(text)],
    ["UTF-16 LE", utf16(`\ufeff${text}`)],
    ["UTF-16 BE", utf16(`\ufeff${text}`).swap16()],
  ])("in %s", async (_, bytes) => {
    const file = saveAs(bytes);
    expect((await judge(readProgram(file))).verdict).toBe("accepted");
  });

  it("or else is told how to save it", async () => {
    expect(() => readProgram(saveAs(utf16(text)))).toThrow("UTF-16 without a byte-order mark");
    const { file, saved } = readProgram(saveAs(gb18030(`let 皇后;\n${LISTER}`)));
    const named = await judgeText(file, saved);
    expect(named.message).toContain("Save it as UTF-8");
  });
});

describe("the problem", () => {
  const both = LISTER + COUNTER;

  it("is 52 when the file defines both functions, and a note says so", async () => {
    const { problem, wordedNotes } = await judgeText("a.ts", both);
    expect(problem.id).toBe(52);
    expect(wordedNotes[0]).toContain("--problem 51");
  });

  it("is the @lc header's, before the functions'", async () => {
    const header = "// @lc app=leetcode id=51 lang=typescript\n";
    expect((await judgeText("a.ts", header + both)).problem.id).toBe(51);
  });

  it("is the chosen one, before all else", async () => {
    const { verdict, message } = await judgeText("a.ts", COUNTER, { problem: PROBLEMS[51] });
    expect(verdict).toBe("compile-error");
    expect(message).toContain("It defines totalNQueens, which is for problem 52");
  });
});
