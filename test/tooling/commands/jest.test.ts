// `npm test`, as someone uses it who knows Jest.
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { template } from "lodash";
import { ALL_PROBLEMS } from "../../../scripts/kata/problems";
import { listVariants } from "../../../scripts/kata/variants";
import { COUNTER, counterThat, edit, judgeText } from "../helpers/attempts";
import { start } from "../helpers/cli";
import { copyOfProject, removeVariants, temporaryFolder } from "../helpers/folders";

const JEST = require.resolve("jest/bin/jest");
const MAX_LINES = 60;

const root = copyOfProject();
// Not every way to install leaves one.
rmSync(path.join(root, "package-lock.json"));
const cache = `--cacheDirectory=${temporaryFolder()}`;
const inFolder = (name) => path.join(root, "solutions/0052-n-queens-ii", name);
const passesIn = (output) => output.match(/^PASS \S+/gm) ?? [];

function startJest(args, { inColour = false, cwd = root } = {}) {
  // Left to itself on Windows, or where CI is set, Jest colours its code frames even in a pipe.
  const env = { FORCE_COLOR: inColour ? "1" : "0" };
  return start(process.execPath, [JEST, cache, ...args], { cwd, env });
}

const runJest = (...args) => startJest(args).finished;

/** Runs `work` while a file has this text, and then puts back what was there. */
async function withFile(file, text, work, original = null) {
  writeFileSync(file, text);
  try {
    return await work();
  } finally {
    if (original === null) rmSync(file);
    else writeFileSync(file, original);
  }
}

it.each([
  [["05-bitmask"], 2],
  [["-t", "problem 51, 05-bitmask"], 1],
  [["--findRelatedTests", "solutions/0052-n-queens-ii/05-bitmask.ts"], 1],
])("narrows the run with %j", async (args, files) => {
  expect(passesIn((await runJest(...args)).stderr)).toHaveLength(files);
});

it("runs every variant again after a change to the suite", async () => {
  const { stdout } = await runJest("--listTests", "--findRelatedTests", "test/shared-suite.ts");
  expect(stdout.trim().split("\n")).toHaveLength(ALL_PROBLEMS.flatMap(listVariants).length);
});

it("measures the coverage of a solution's own lines", async () => {
  const text = counterThat("if (n > 99) {\n    return 0;\n  }");
  // Jest would compile all the other variants too, only to say that they did not run.
  const cwd = copyOfProject();
  removeVariants(cwd, ALL_PROBLEMS.flatMap(listVariants));
  writeFileSync(path.join(cwd, "solutions/0052-n-queens-ii/09-mine.ts"), text);
  const { stdout } = await startJest(["--coverage", "--coverageReporters=text"], { cwd }).finished;
  expect(stdout).toMatch(/09-mine\.ts .*\| 3 *$/m);
  expect(stdout).not.toMatch(/scripts|harness/);
});

it("notices a broken rung while it watches", async () => {
  const file = inFolder("05-bitmask.ts");
  const original = readFileSync(file, "utf8");
  const watcher = startJest(["--watchAll", "--no-watchman", "0052.*05-bitmask"]);
  try {
    await watcher.waitFor("Ran all test suites", "stderr");
    const broken = edit(original, { "return 1": "return 2" });
    const printed = await withFile(
      file,
      broken,
      () => watcher.waitFor("Tests:", "stderr"),
      original,
    );
    expect(printed).toContain("FAIL");
  } finally {
    await watcher.stop();
  }
});

it("fails a rung that forgets an undo in one screen, with a line for each other file", async () => {
  const file = path.join(root, "solutions/0051-n-queens/02-set-based.ts");
  const original = readFileSync(file, "utf8");
  const broken = edit(original, { "columns.delete(column);": "" });
  const mine = `${COUNTER}console.log(totalNQueens(4));`;
  const run = () => withFile(inFolder("09-mine.ts"), mine, runJest);
  const { code, stderr } = await withFile(file, broken, run, original);
  expect(code).toBe(1);
  expect(passesIn(stderr)).toHaveLength(ALL_PROBLEMS.flatMap(listVariants).length);
  expect(stderr).toMatch(/^PASS .*09-mine\.ts/m);
  expect(stderr.split("\n").length).toBeLessThanOrEqual(MAX_LINES);
  const failures = stderr.match(/● (?!Console).*/g);
  expect(failures).toEqual([expect.stringMatching(/02-set-based › .* n = 4$/)]);
  expect(stderr).toMatch(/npm run judge \S+02-set-based\.ts/);
});

it("tells a failure in colour with the same words", async () => {
  const text = counterThat('console.log("try", n);\n  (null as any).x();');
  const run = () => startJest(["09-mine"], { inColour: true }).finished;
  const { stderr } = await withFile(inFolder("09-mine.ts"), text, run);
  const words = stripVTControlCharacters(stderr);
  expect(words).not.toBe(stderr);
  expect(words).toMatch(/n = 1 \| try 1\n[^]*npm run judge [^]*> 3 \| +\(null as any\)/);
});

describe("a wrong variant fails once, under its name, while the others still run", () => {
  const WRONG = {
    "10-bad-count.ts": [counterThat("if (n >= 7) return 39;"), /n = 7\n[^]*Expected: 40\n/],
    "11-bad-leak.ts": [
      `const seen = [];\n${counterThat("if (seen[n]) return 0; seen[n] = 1;")}`,
      /keeps no state[^]*calls with n = 4, 1, .*, 9, 4:/,
    ],
    "12-bad-hang.ts": [counterThat("while (n >= 3);"), /n = 3\n\s*No answer within 5 s/],
    "13-bad-memory.js": [
      counterThat("for (const all = []; ; ) all.push(new Float64Array(1e7).fill(1));"),
      /n = 1\n\s*Used more than 512 MB/,
    ],
    "14-bad-types.ts": [counterThat("const size: string = 8;"), /TS2322[^]*> 2 \|/],
    "15-bad-throw.ts": [
      counterThat('for (let i = 0; i < 1000; i++) console.log("try", i);\n  (null as any).x();'),
      /n = 1 \| try 0\n[^]*> 3 \| +\(null as any\)/,
    ],
    "16-bad-throw.js": [`\nexport ${counterThat("null.x();")}`, /> 3 \| +null\.x/],
    "17-bad-table.js": [counterThat("if (n > 10) return 0;"), /at n = 11\n[^]*--max-n 11/],
    "18-bad-exit.js": [counterThat("process.exit(0);"), /process\.exit\(0\) ended the program/],
    "19-bad-module.mjs": [`export ${counterThat("if (n === 6) return 5;")}`, /n = 6\n/],
    "20-bad-main.js": [
      `${counterThat("if (n === 6) return 5;")}if (require.main === module) process.exit(0);`,
      /n = 6\n/,
    ],
    "21-bad-later.js": [
      `${counterThat("if (n === 6) return 5;")}(async () => { await 0; process.exit(0); })();`,
      /n = 6\n/,
    ],
    "22-bad-caught.js": [counterThat("try { process.exit(0); } catch {} return 5;"), /n = 1\n/],
  };
  let report;

  beforeAll(async () => {
    for (const [name, [text]] of Object.entries(WRONG)) writeFileSync(inFolder(name), text);
    report = (await runJest("bad-", "shortest")).stderr;
    for (const name of Object.keys(WRONG)) rmSync(inFolder(name));
  });

  it.each(Object.keys(WRONG))("%s", (name) => {
    const sections = report.split(/^(?=PASS|FAIL|Test Suites)/m);
    const own = sections.filter((section) => section.includes(name));
    expect(own).toEqual([expect.stringMatching(WRONG[name][1])]);
    expect(own[0].match(/●/g)).toHaveLength(1);
    expect(own[0]).toMatch(/npm run judge /);
    expect(own[0].split("\n").length).toBeLessThanOrEqual(MAX_LINES / 2);
    expect(passesIn(report)).toHaveLength(3);
  });
});

it("passes the odd files that the judge accepts", async () => {
  const RIGHT = {
    "30-odd-timer.js": `${COUNTER}setInterval(() => {}, 10);`,
    "31-odd-namespace.ts": `namespace Kit { export const one = 1; }\n${counterThat("Kit.one;")}`,
    "32-odd-zero.js": counterThat("if (n === 2) return -0;"),
    "33-odd-export.mjs": `export ${COUNTER}`,
    "34-odd-exports.cjs": `${COUNTER}module.exports = { totalNQueens };`,
  };
  for (const [name, text] of Object.entries(RIGHT)) {
    expect([name, (await judgeText(name, text)).verdict]).toEqual([name, "accepted"]);
    writeFileSync(inFolder(name), text);
  }
  const { code, stdout, stderr } = await runJest("odd-");
  for (const name of Object.keys(RIGHT)) rmSync(inFolder(name));
  expect([code, passesIn(stderr).length]).toEqual([0, Object.keys(RIGHT).length]);
  // For the last two alone: an `export` in a namespace can be pasted.
  expect((stdout + stderr).match(/remove `export`/g)).toHaveLength(2);
});

it("stops in a learner's attempt as F5 runs it, in a folder behind a symlink", async () => {
  mkdirSync(path.join(root, "attempts"));
  const text = counterThat("const ownName: number = 10 * n;\n  debugger;");
  writeFileSync(path.join(root, "attempts", "52-attempt-1.ts"), text);
  const link = path.join(temporaryFolder(), "link");
  symlinkSync(root, link, "junction");
  const relativeFile = path.join("attempts", "52-attempt-1.ts");
  const values = { workspaceFolder: link, relativeFile, file: path.join(link, relativeFile) };
  const fillIn = (_, value) => (typeof value === "string" ? template(value)(values) : value);
  const launch = JSON.parse(readFileSync(path.join(root, ".vscode/launch.json"), "utf8"), fillIn);
  const [{ program, args, cwd, env }] = launch.configurations;
  const inspect = ["inspect", "--port=0", program, cache, ...args];
  const session = start(process.execPath, inspect, { cwd, env });
  try {
    await session.waitFor("Break on start");
    session.child.stdin.write("cont\n");
    expect(await session.waitFor("debugger;")).toMatch(/break in .*link.attempts.52-[^]*ownName/);
    session.child.stdin.write("exec 'ownName is ' + ownName\n");
    await session.waitFor("ownName is 40");
  } finally {
    session.child.stdin.end();
    await session.finished;
  }
});
