import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { COUNTER } from "../helpers/attempts";
import { kataHere } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";

let cwd;
beforeEach(() => void (cwd = temporaryFolder()));
const trace = (...args) => kataHere(["trace", ...args], { cwd });
const write = (name, text) => writeFileSync(path.join(cwd, name), text);
const read = (name) => readFileSync(path.join(cwd, name), "utf8");

describe("trace", () => {
  it("prints where the page is, and says what it traced and how to choose n", async () => {
    expect(await trace("52", "4")).toMatchObject({
      code: 0,
      stdout: "n-queens-trace.html\n",
      stderr: expect.stringMatching(
        /Traced 04-bitmask-functional at n = 6. For n = 4, use: node .* trace 52 bitmask 4\n/,
      ),
    });
  });

  it("takes a learner's file, makes the folders, and replaces its own page", async () => {
    write("mine.js", COUNTER);
    for (const n of ["4", "5"]) {
      const { code, stdout } = await trace("52", "mine.js", n, "--out", "a/b/c.html");
      expect([code, stdout.trim()]).toEqual([0, path.join("a", "b", "c.html")]);
      expect(read("a/b/c.html")).toContain(`N-Queens II, n = ${n}`);
    }
  });

  it.each([
    ["an empty file", ""],
    [
      "a page of version 1.0",
      '<!doctype html>\n<title>N-Queens, step by step</title>\n<script id="data" type="application/json">{}</script>',
    ],
  ])("replaces %s", async (_, text) => {
    write("page.html", text);
    expect((await trace("52", "1", "1", "--out", "page.html")).code).toBe(0);
    expect(read("page.html")).toContain("N-Queens II, n = 1");
  });

  it("leaves someone else's page, and a folder, alone", async () => {
    write("cv.html", "<title>N-Queens, step by step</title>");
    mkdirSync(path.join(cwd, "folder.html"));
    for (const out of ["cv.html", "folder.html"]) {
      const { code, stderr } = await trace("--out", out);
      expect([code, stderr]).toEqual([2, expect.stringContaining("not a page that trace wrote")]);
    }
    expect(read("cv.html")).toBe("<title>N-Queens, step by step</title>");
  });

  it.each([
    ["52 8", "trace 52 bitmask 8"],
    ["51 8", "trace 51 bitmask 8"],
    ["52 08 4", "rungs 01 to 07"],
    ["52 fastest", "rungs 01 to 07"],
    ["52 5 9", "from 1 to 8"],
    ["--out mine.js", "ends in .html"],
  ])("refuses `trace %s` in two lines", (call, reason) => expectNoPage(call, 2, reason));

  it.each([
    ["52 broken.js", "broken.js, line 1: SyntaxError"],
    ["51 mine.js", "solveNQueens"],
  ])("exits with 1 for the failing file of `trace %s`", (call, reason) =>
    expectNoPage(call, 1, reason),
  );

  async function expectNoPage(call, exitCode, reason) {
    write("mine.js", COUNTER);
    write("broken.js", "function totalNQueens(n) { return ) }");
    const { code, stdout, stderr } = await trace(...call.split(" "));
    expect([code, stdout, stderr]).toEqual([exitCode, "", expect.stringContaining(reason)]);
    expect(stderr.trimEnd().split("\n").length).toBeLessThanOrEqual(2);
    expect(existsSync(path.join(cwd, "n-queens-trace.html"))).toBe(false);
  }
});
