// The commands among npm, pipes and signals.
import { spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../../scripts/kata/problems";
import { COUNTER, counterThat } from "../helpers/attempts";
import { kata, kataJson, start, startKata } from "../helpers/cli";
import { copyOfProject, temporaryFolder } from "../helpers/folders";
import { itOnUnix } from "../helpers/platform";

const cwd = temporaryFolder();
const TABLE = "var totalNQueens = (n) => [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1];";
writeFileSync(path.join(cwd, "table.js"), TABLE);
writeFileSync(path.join(cwd, "wrong.js"), COUNTER.replace("x < n", "x <= n"));

/** Through a shell, because on Windows npm is a batch file. */
const npmRun = (words) =>
  start(`npm run -s --prefix "${ROOT}" ${words}`, [], { cwd, shell: true }).finished;

const npmVersion = spawnSync("npm --version", { shell: true, encoding: "utf8" }).stdout;
/** From version 12, npm itself refuses a flag that no `--` comes before. */
const describeBeforeNpm12 = parseInt(npmVersion) < 12 ? describe : describe.skip;

it("runs the command that the judge suggests, pasted as it is", async () => {
  const root = copyOfProject();
  writeFileSync(path.join(root, "my try.js"), COUNTER.replace("x < n", "x <= n"));
  const { stdout } = await kata(["judge", "my try.js"], { root });
  const [command] = /npm run .*/.exec(stdout);
  const pasted = await start(command, [], { cwd: root, shell: true }).finished;
  expect(pasted.stdout).toMatch(/^ +\+ .*x < n/m);
});

it.each([
  ["judge table.js -- --max-n 11", "Wrong answer at n = 10"],
  ["copy 52 5 -- --js", "function totalNQueens(n) {"],
])("honours the flag in npm run %s", async (call, words) => {
  expect((await npmRun(call)).stdout).toContain(words);
});

describeBeforeNpm12("a flag that npm keeps for itself", () => {
  it.each([
    ["judge table.js --max-n=11 --json", '"n": 10'],
    ["judge wrong.js --reveal", "x < n"],
    ["judge table.js --problem=51", "LeetCode calls solveNQueens"],
    ["copy 52 5 --js", "function totalNQueens(n) {"],
    ["trace --out=page.html", "page.html"],
  ])("is honoured in %s", async (call, words) => {
    expect((await npmRun(call)).stdout).toContain(words);
  });

  it.each([
    ["judge table.js --max-n 11", "npm run judge table.js -- --max-n=11"],
    ["compare 52 --budget 3 --json", "npm run compare 52 -- --budget=3 --json"],
    ["solve 52 8 --fresh", "unknown option '--fresh'"],
  ])("is refused in %s", async (call, words) => {
    const { code, stderr } = await npmRun(call);
    expect(code).toBe(2);
    expect(stderr).toContain(words);
  });
});

describe("where it cannot work, one line names the cause:", () => {
  const oneLine = (words) => ({ code: 2, stdout: "", stderr: expect.stringMatching(words) });

  it.each(["test", "run practice"])("npm %s before npm ci", async (call) => {
    const options = { cwd: copyOfProject({ withDependencies: false }), shell: true };
    const result = await start(`npm -s ${call}`, [], options).finished;
    expect(result).toEqual(oneLine(/^error: .*`npm ci`.*\n$/));
  });

  it("a Node that lacks what we use", async () => {
    writeFileSync(path.join(cwd, "old-node.js"), 'delete require("node:vm").constants;');
    const env = { NODE_OPTIONS: "--require ./old-node.js" };
    const result = await kata(["judge", "table.js"], { cwd, env });
    expect(result).toEqual(oneLine(/^error: Node .* too old.*\n$/));
  });
});

it.each(["copy 52 5", "--help"])("does not wait for the compiler in %s", async (call) => {
  const spy = 'process.on("exit", () => console.error(Object.keys(require.cache).join()));';
  writeFileSync(path.join(cwd, "spy.js"), spy);
  const env = { NODE_OPTIONS: "--require ./spy.js" };
  const { stderr } = await kata(call.split(" "), { cwd, env });
  expect(stderr).toContain("commander");
  expect(stderr).not.toContain("typescript.js");
});

it("ignores what another package's script left in the environment", async () => {
  const env = {
    INIT_CWD: ROOT,
    npm_package_name: "another",
    npm_config_json: "true",
  };
  expect((await kata(["judge", "table.js"], { cwd, env })).stdout).toMatch(/^✓ Accepted/);
});

it.each(["CI", "FORCE_COLOR"])("gives a file's logs as plain text under %s", async (name) => {
  writeFileSync(path.join(cwd, "logs.js"), counterThat("console.log([n, null]);"));
  const { output } = await kataJson(["judge", "logs.js"], { cwd, env: { [name]: "1" } });
  expect(output).toContain("[ 1, null ]\n");
});

it.each([
  ["judge wrong.js", 1],
  ["judge wrong.js --json", 1],
  ["judge table.js", 0],
  ["compare 52 5 1 wrong.js", 1],
])("keeps the exit code of %s when the pipe is closed", async (call, code) => {
  const command = startKata(call.split(" "), { cwd });
  command.child.stdout.destroy();
  const result = await command.finished;
  expect(result.code).toBe(code);
  expect(result.stderr).not.toContain("EPIPE");
});

(existsSync("/dev/full") ? it : it.skip)("says in one line that the disk is full", () => {
  const args = [path.join(ROOT, "scripts", "bin.js"), "solve", "51", "8"];
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, args, { stdio, encoding: "utf8" });
  expect([status, stderr]).toEqual([
    2,
    "error: cannot write the output: no space left on device.\n",
  ]);
});

itOnUnix("ends when npm is terminated", async () => {
  const root = copyOfProject();
  const npm = start("npm", ["run", "practice", "52", "--", "--js", "--fresh"], { cwd: root });
  await npm.waitFor("Nothing to judge yet");
  npm.child.kill("SIGTERM");
  await npm.finished; // our process holds the pipe open for as long as it lives
  expect(readFileSync(path.join(root, "attempts", "52-attempt-1.js"), "utf8")).toContain("(n) {");
});
