// What the judge says about each kind of mistake.
import { COUNTER, counterThat, edit, judgeText, LISTER } from "../helpers/attempts";

const BOTH_DIAGONALS = "Math.abs(q - x) === queens.length - y";

/** Searches the first row's columns below `end`, and doubles the count. */
const mirrored = (end) =>
  edit(COUNTER, {
    "x < n": `x < (queens.length === 0 ? ${end} : n)`,
    "return place([])": "return 2 * place([])",
  });

describe("a wrong answer gets its smallest n and its cause", () => {
  it.each([
    [
      "a counter outside the function",
      `let sum = 0;\n${edit(COUNTER, { "return place([])": "return (sum += place([]))" })}`,
      [1, "leaked-state", "passes Run, fails Submit"],
    ],
    [
      "boards outside the function",
      `const found = [];\n${edit(LISTER, { "const found = [];": "" })}`,
      [1, "leaked-state", "On a fresh load n = 1 is right"],
    ],
    [
      "a global that sloppy mode made",
      edit(COUNTER, { "return place([])": "return sum = (this.sum ?? 0) + place([])" }),
      [1, "leaked-state", "Expected 1, got 3"],
    ],
    [
      "only the diagonal checked",
      edit(COUNTER, { [BOTH_DIAGONALS]: "x - q === queens.length - y" }),
      [2, "unchecked-diagonal", "12657"],
    ],
    [
      "only the anti-diagonal checked",
      edit(COUNTER, { [BOTH_DIAGONALS]: "q - x === queens.length - y" }),
      [2, "unchecked-diagonal", "only one of the two diagonals"],
    ],
    ["the middle column doubled", mirrored("n / 2"), [1, "middle-column", "Too high"]],
    ["the middle column dropped", mirrored("n >> 1"), [1, "middle-column", "Too low"]],
    [
      "diagonals checked against the previous row only",
      edit(LISTER, { [BOTH_DIAGONALS]: `(y === queens.length - 1 && ${BOTH_DIAGONALS})` }),
      [5, "attacking-queens", "diagonal"],
    ],
    [
      "the first row's last column skipped",
      edit(LISTER, { "x < n": "x < (queens.length === 0 && n > 1 ? n - 1 : n)" }),
      [5, "missing-boards", "2 missing"],
    ],
    [
      "every board twice",
      edit(LISTER, { "return found": "return [...found, ...found]" }),
      [1, "duplicate-board", "1 duplicate"],
    ],
    [
      "rows as character arrays",
      edit(LISTER, { "map(draw)": "map((x) => [...draw(x)])" }),
      [1, "malformed-board", "each row as a string"],
    ],
    ["a wrong symbol", edit(LISTER, { '"Q"': '"X"' }), [1, "malformed-board", "'X'"]],
    ["rows too long", edit(LISTER, { "n - x - 1": "n - x" }), [1, "malformed-board", "length 2"]],
    [
      "no return",
      edit(COUNTER, { "return place([])": "place([])" }),
      [1, "wrong-type", "undefined"],
    ],
    [
      "a count for problem 51",
      edit(LISTER, { "return found": "return found.length" }),
      [1, "wrong-type", "totalNQueens"],
    ],
    [
      "boards for problem 52",
      edit(LISTER, { solveNQueens: "totalNQueens" }),
      [1, "wrong-type", "solveNQueens"],
    ],
    [
      "column numbers for rows",
      edit(LISTER, { ".map(draw)": "" }),
      [1, "malformed-board", "its queen's column"],
    ],
    ["async", `async ${COUNTER}`, [1, "wrong-type", "Promise"]],
  ])("%s", async (_, text, [n, cause, words]) => {
    const judgement = await judgeText("a.js", text);
    expect(judgement).toMatchObject({ verdict: "wrong-answer", n, cause });
    expect(judgement.message).toContain(words);
  });

  it("draws two attacking queens and the line between them", async () => {
    const text = `const solveNQueens = (n) => n === 4 ? [[".Q..", "...Q", "Q...", ".Q.."]] : real(n);
      ${edit(LISTER, { solveNQueens: "real" })}`;
    expect((await judgeText("a.js", text)).message).toContain(
      ["  0  . [Q] .  .", "  1  .  |  .  Q", "  2  Q  |  .  .", "  3  . [Q] .  ."].join("\n"),
    );
  });
});

describe("no cause is named without the evidence", () => {
  it.each([
    ["one size matches one unchecked diagonal", counterThat("if (n === 4) return 7;"), 4],
    ["one size matches a doubled middle", counterThat("if (n === 5) return 12;"), 5],
    [
      "state leaks, but a fresh load is wrong too",
      `let sum = 0;\n${edit(COUNTER, { "place([]);": "(sum += place([]) + (n === 6));" })}`,
      1,
    ],
  ])("%s", async (_, text, n) => {
    const judgement = await judgeText("a.js", text);
    expect(judgement).toMatchObject({ verdict: "wrong-answer", n, cause: null });
    expect(judgement.message).toMatch(/Expected \d+, got \d+/);
  });

  it("a lookup table passes until the sizes go further", async () => {
    const table = "const totalNQueens = (n) => [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1] ?? 0;";
    expect((await judgeText("a.js", table)).verdict).toBe("accepted");
    expect(await judgeText("a.js", table, { maxN: 11 })).toMatchObject({ n: 10, cause: null });
  });
});

describe("an error points at the learner's own line", () => {
  it.each([
    ["a type error", "a.ts", counterThat("const size: string = 8;"), "compile-error", "TS2322"],
    ["a syntax error", "a.js", counterThat("let = = 1;"), "compile-error", "SyntaxError"],
    ["an undeclared name", "a.ts", counterThat("size = n;"), "compile-error", "'size'"],
    [
      "a misspelt entry function",
      "a.js",
      `\n${edit(COUNTER, { totalNQueens: "totalNqueen" })}`,
      "compile-error",
      "Rename totalNqueen.",
    ],
    ["a throw", "a.ts", counterThat("([] as number[][])[0][n] = 1;"), "runtime-error", "TypeError"],
    [
      "a throw in lodash",
      "a.js",
      counterThat("_.once(n);"),
      "runtime-error",
      "Expected a function",
    ],
    [
      "endless recursion",
      "a.ts",
      counterThat("totalNQueens(n);"),
      "runtime-error",
      "Maximum call stack",
    ],
    ["an early exit", "a.js", counterThat("process.exit(0);"), "runtime-error", "process.exit(0)"],
  ])("%s", async (name, fileName, text, verdict, words) => {
    const judgement = await judgeText(fileName, text);
    expect(judgement).toMatchObject({ verdict, cause: null });
    expect(judgement.message).toContain(words);
    expect(judgement.message).not.toMatch(/scripts|node_modules|^\s+at /m);
    // A stack overflows at the call or on entering the function, as chance has it.
    expect(name === "endless recursion" ? [1, 2] : [2]).toContain(judgement.line);
  });
});

describe("the judge survives", () => {
  /** For the tests of memory, in which a busy machine's clock must not come first. */
  const UNHURRIED = { seconds: 60 };

  it.each([
    ["an endless loop", counterThat("while (true);"), "time-limit"],
    ["an endless loop at the top level", `${COUNTER}while (true);`, "time-limit"],
    ["a process that kills itself", counterThat("process.kill(process.pid);"), "runtime-error"],
  ])("%s", async (_, text, verdict) => {
    expect((await judgeText("a.js", text, { seconds: 1 })).verdict).toBe(verdict);
  });

  it("endless printing, of which it keeps the start", async () => {
    const text = counterThat("while (true) console.log('again');");
    const { verdict, logs } = await judgeText("a.js", text, { seconds: 1 });
    expect([verdict, logs[0].text.length]).toEqual(["time-limit", 2000]);
  });

  it.each([
    ["on the heap", "Array(1e6).fill(n)"],
    ["in typed arrays", "new Uint8Array(1e7).fill(n)"],
  ])("runaway memory %s", async (_, block) => {
    const text = counterThat(`for (const all = []; ; ) all.push(${block});`);
    expect((await judgeText("a.js", text, UNHURRIED)).verdict).toBe("memory-limit");
  });

  it("and leaves room for a search through stored permutations", async () => {
    const text = `const permutations = (xs) => xs.length === 0 ? [[]] :
        xs.flatMap((x) => permutations(xs.filter((y) => y !== x)).map((rest) => [x, ...rest]));
      const distinct = (xs) => new Set(xs).size === xs.length;
      const totalNQueens = (n) => permutations([...Array(n).keys()]).filter(
        (xs) => distinct(xs.map((x, y) => x + y)) && distinct(xs.map((x, y) => x - y))).length;`;
    expect((await judgeText("a.js", text, UNHURRIED)).verdict).toBe("accepted");
  });
});

describe("a solution that works but does too much is not called endless", () => {
  it("when it runs out of time", async () => {
    const slow = counterThat(
      "for (const end = Date.now() + [50, 1e5][n - 6]; Date.now() < end; );",
    );
    const { verdict, n, message } = await judgeText("a.js", slow, { seconds: 1 });
    expect([verdict, n]).toEqual(["time-limit", 7]);
    expect(message).toContain("It is right up to n = 6");
  });
});
