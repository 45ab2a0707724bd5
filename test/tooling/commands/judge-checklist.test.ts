// Each part of a search is judged alone, and every sentence about it is read from the run.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { rung } from "../../../scripts/authoring/rungs";
import { faultyParts } from "../../../scripts/checklist/checklist";
import { nextStepOf } from "../../../scripts/checklist/examine";
import { wordChecklist } from "../../../scripts/judge/wording/checklist";
import { wordHint } from "../../../scripts/judge/wording/hint";
import { exerciseFor } from "../../../scripts/source/exercise";
import { coach, COUNTER, edit, GRID, judgeText, LISTER, SETS } from "../helpers/attempts";
import { kataHere, kataJson } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";
import { inSamples } from "../helpers/samples";

const UNDO = '      grid[r][c] = ".";\n';

describe("one slip marks one part, on a line where it was seen", () => {
  // prettier-ignore
  it.each([
    ["the same row again", GRID, { "go(r + 1)": "go(r)" }, "recurses", 18, "`r` = 0 makes one with `r` = 0"],
    ["no first call", SETS, { "  go(0);\n": "" }, "recurses", null, "without ever calling it"],
    ["a start in row 1", SETS, { "go(0)": "go(1)" }, "recurses", 20, "no queen is ever put on row 0"],
    ["a runaway set-up", SETS, { "let ways = 0;": "let ways = 0; for (let i = 0; i < n; i--) ways = 0;" }, "recurses", 3, "round and round"],
    ["a loop from 1", SETS, { "c = 0": "c = 1" }, "tries", 9, "never tries row 2, column 0"],
    ["a column too many", GRID, { "c < n": "c <= n" }, "tries", 15, "puts a queen on row 2, column 4"],
    ["break for continue", SETS, { continue: "break" }, "tries", 10, "ends the loop at row 1, column 0"],
    ["a continue that skips the step", SETS, { "for (let c = 0; c < n; c++)": "let c = 0; while (c < n)", "gaps.delete(r - c);": "gaps.delete(r - c); c++;" }, "tries", 9, "`c` is 0, turn after turn"],
    ["a missing diagonal", GRID, { " || grid[i][c + r - i] === \"Q\"": "" }, "rejects", 16, "`isFree(2, 1)` returned true with a queen on row 1, column 2"],
    ["a test that asks too much", SETS, { "sums.has(r + c)": "sums.has(r + c) || sums.has(c)" }, "rejects", 10, "No queen attacks row"],
    ["a test that is turned round", GRID, { "!isFree": "isFree" }, "rejects", 16, "`isFree(0, 0)` returned true"],
    ["a throw in the test", GRID, { "i < r": "i <= n" }, "rejects", 6, "This line throws TypeError"],
    ["a grid that is never cleared", GRID, { [UNDO]: "" }, "undoes", 18, "`grid` still has the queen on row 1, column 2"],
    ["a set that is never cleared", SETS, { "      cols.delete(c);\n": "" }, "undoes", 14, "`cols` was {0} before a square was tried, and is {0, 2}"],
    ["a base case one row early", SETS, { "r === n": "r === n - 1" }, "stops", 5, "only 3 queens"],
    ["a base case one row late", SETS, { "r === n": "r > n" }, "stops", null, "A call gets all 4 queens"],
    ["a return of the first call", SETS, { "go(r + 1)": "return go(r + 1)" }, "continues", 14, "leave their loops"],
    ["a sum that is overwritten", COUNTER, { "total +=": "total =" }, "returns", null, "takes 2 boards here"],
    ["rows that stay lists", GRID, { '.join("")': "" }, "returns", null, "A board comes back as"],
  ])("%s", async (_, right, slip, part, line, words) => {
    const { checklist } = await coach("a.js", edit(right, slip));
    expect(faultyParts(checklist)).toEqual([part]);
    expect(checklist[part]).toMatchObject({ line, seen: expect.stringContaining(words) });
  });
});

describe("a slip that upsets other parts too is laid at the right door", () => {
  const LONG_TEST = `function hits(queensThatStand, columnToTest, rowToLookAt) {
    if (rowToLookAt < 0) return false;
    const sideways = Math.abs(queensThatStand[rowToLookAt] - columnToTest);
    if (sideways === 0 || sideways === queensThatStand.length - rowToLookAt) return true;
    hits(queensThatStand, columnToTest, rowToLookAt - 1);
    return false;
  }`;
  const FROM_BELOW = `function totalNQueens(n) {
    const fits = (rest, c) => rest.every((q, r) => q !== c && Math.abs(q - c) !== rest.length - r);
    function boards(k) {
      if (k === 0) return [[]];
      return boards(k - 1).flatMap((rest) => _.range(n).filter((c) => c < n && fits(rest, c)).map((c) => [...rest, c]));
    }
    return boards(n).length;
  }`;
  const MEMO = {
    "let ways = 0;": "const known = new Map();",
    "ways++;\n      return;": "return 1;",
    "for (let c": "if (known.has(r)) return known.get(r);\n    let ways = 0;\n    for (let c",
    "go(r + 1);": "ways += go(r + 1);",
    "    }\n  }\n  go(0);\n  return ways;":
      "    }\n    known.set(r, ways);\n    return ways;\n  }\n  return go(0);",
  };

  // prettier-ignore
  it.each([
    ["an undo outside its `if`", SETS, { "if (cols.has(c) || sums.has(r + c) || gaps.has(r - c)) continue;": "if (!cols.has(c) && !sums.has(r + c) && !gaps.has(r - c)) {", "go(r + 1);": "go(r + 1); }" }, ["undoes"]],
    ["rows that are one array", GRID, { 'Array.from({ length: n }, () => Array(n).fill("."))': 'Array(n).fill(Array(n).fill("."))' }, []],
    ["a memo with too short a key", SETS, MEMO, ["continues", "returns"]],
    ["such a memo that counts its hits", SETS, { ...MEMO, "return known.get(r);": "{ hits++; return known.get(r); }", "function totalN": "let hits = 0;\nfunction totalN" }, ["continues", "returns"]],
    ["a row that is filled, with no next one", GRID, { "go(r + 1);": "", [UNDO]: "" }, ["recurses"]],
    ["the wrong row, in a list that is written over", SETS, { "let ways = 0;": "let ways = 0; const at = Array(n).fill(0);", "ways++;": "ways += at.length / n;", "go(r + 1);": "at[r] = c; go(c + 1);", " || sums.has(r + c) || ": " && sums.has(r + c) && " }, ["recurses"]],
    ["the wrong key, out of a short loop", SETS, { "c < n": "c < n - 1", "cols.delete(c)": "cols.delete(r)", "cols.add(c);": "cols.add(c); rows.push(c);", "gaps.delete(r - c);": "gaps.delete(r - c); rows.pop();", "let ways = 0;": "let ways = 0; const rows = [];" }, ["tries", "undoes"]],
    ["a loop from 1 that counts by a global size", SETS, { "function totalNQueens(n) {": "let size = 0;\nfunction totalNQueens(n) { size = n;", "if (r === n) {\n      ways++;\n      return;\n    }": "", "go(r + 1);": "if (r + 1 === size) ways++; else go(r + 1);", "c = 0": "c = 1" }, ["tries"]],
    ["a loop variable that is declared outside", GRID, { "let c = 0": "c = 0", "function go": "let c;\nfunction go" }, ["tries"]],
    ["a row that is raised in the call", GRID, { "go(r + 1)": "go(r++)", "i < r": "i < n" }, ["recurses"]],
    ["a loop variable that is not declared", SETS, { "let c = 0": "c = 0" }, ["names", "tries"]],
    ["what `push` returns, as an argument", COUNTER, { "[...queens, x]": "queens.push(x)" }, []],
    ["a queen that is never stored", GRID, { 'grid[r][c] = "Q";': "" }, []],
    ["a flag that ends each loop", SETS, { "if (cols.has": "if (ways > 0) return;\nif (cols.has" }, ["continues"]],
    ["a break, and a test that skips row 0", GRID, { continue: "break", "i = 0": "i = 1" }, ["tries", "rejects"]],
    ["a list that is reversed in place", COUNTER, { "return 1;": "return queens.reverse() && 1;", "total += place([...queens, x]);": "{ queens.push(x); total += place(queens); queens.pop(); }" }, ["undoes"]],
    ["a recursive test that drops its result", COUNTER, { "function place": `${LONG_TEST}\nfunction place`, "queens.some((q, y) => q === x || Math.abs(q - x) === queens.length - y)": "hits(queens, x, queens.length - 1)" }, ["rejects"]],
    ["boards that are built on the way back", FROM_BELOW, { "c < n": "c < k" }, []],
    ["an answer that is kept outside, beside a slip", SETS, { "c = 0": "c = 1", "  let ways = 0;\n": "", "function totalN": "let ways = 0;\nfunction totalN" }, ["tries", "returns"]],
  ])("%s", async (_, right, slip, parts) => {
    const { judgement, checklist } = await coach("a.js", edit(right, slip));
    expect(judgement.verdict).not.toBe("accepted");
    expect(faultyParts(checklist)).toEqual(parts);
  });

  it.each(["known.get(r)!", "(known.get(r) as number)", "known.get(r) ?? 0"])(
    "and `return %s` takes no board",
    async (lookUp) => {
      const draft = edit(SETS, { ...MEMO, "return known.get(r);": `return ${lookUp};` });
      expect((await coach("a.ts", draft)).checklist.stops.works).toBe(true);
    },
  );

  it("but still says that the rows are one array", async () => {
    const draft = edit(GRID, { "Array.from({ length: n }, () => ": "Array(n).fill(" });
    expect((await coach("a.js", draft)).words).toContain("a queen appear in 4 rows of `grid`");
  });
});

it("does not say that every square is tried, where half of the first row is", async () => {
  const draft = edit(SETS, {
    "c < n": "c < (r === 0 ? n >> 1 : n)",
    "return ways": "return 2 * ways",
  });
  expect((await coach("a.js", draft)).checklist.tries).toBeNull();
});

it("does not say that there is nothing to undo, where calls mark a shared list as they begin", async () => {
  const draft = `function totalNQueens(n) {
    const queens = [];
    let ways = 0;
    function go(row, col) {
      if (queens.some((q, r) => q === col || Math.abs(q - col) === row - r)) return;
      queens.push(col);
      if (row === n - 1) ways += 2;
      else for (let c = 0; c < n; c++) go(row + 1, c);
      queens.pop();
    }
    for (let c = 0; c < n; c++) go(0, c);
    return ways;
  }`;
  const copying = edit(COUNTER, { "return 1": "return 2" });
  expect(JSON.stringify((await coach("a.js", draft)).checklist)).not.toContain("nothing to undo");
  expect(JSON.stringify((await coach("a.js", copying)).checklist)).toContain("nothing to undo");
});

it("does not say which diagonal, where the file's rows may run the other way", async () => {
  const upwards = edit(COUNTER, {
    "place(queens) {": "place(queens, r) {",
    "queens.length === n": "r < 0",
    "x]);": "x], r - 1);",
    "place([])": "place([], n - 1)",
    "Math.abs(q - x)": "q - x",
  });
  expect((await coach("a.js", upwards)).checklist.rejects.seen).toMatch(/share a diagonal\.$/);
});

it.each([
  ["Look at line 17:", { 'grid[r][c] = "Q"': 'grid[r][c] == "Q"' }],
  [
    "Look just below line 3:",
    { "  const found = [];\n": "", "function solveN": "const found = [];\n\nfunction solveN" },
  ],
])("says whether a repair changes a line or adds one: %s", async (words, slip) => {
  const { program, judgement, examination, findRepair } = await coach("a.js", edit(GRID, slip));
  expect(wordHint(program, judgement, examination, await findRepair())).toContain(words);
});

it("marks three faults at once, and makes the first the next step", async () => {
  const draft = edit(SETS, {
    "c < n": "c <= n",
    " || gaps.has(r - c)": "",
    "  return ways;\n": "",
  });
  const { checklist, words } = await coach("a.js", draft);
  expect(faultyParts(checklist)).toEqual(["tries", "rejects", "returns"]);
  expect(words).toMatch(
    /works +names, recurses, stops, continues\n.*faulty +tries, rejects, returns\n/,
  );
  expect(words).toMatch(/Next: tries\.[^]*\?\nRead: .*parts\.md, under "tries"$/);
});

it("draws a changed grid, and marks the cell", async () => {
  const { words } = await coach("a.js", edit(GRID, { [UNDO]: "" }));
  expect(words).toContain("  1  .  . [Q] .");
  expect(words).not.toContain("[[");
});

it.each([
  [
    "a list that is never popped",
    { "cols.add(c);": "cols.add(c); path.push(c);" },
    "`cols` is as it was, so the two disagree",
  ],
  [
    "a grid that is given the wrong cell",
    {
      "cols.add(c);": 'cols.add(c); path.push(c); grid[r][r] = "Q";',
      "cols.delete(c);": 'cols.delete(c); path.pop(); grid[r][r] = ".";',
      "path.map(": 'grid.map((row) => row.indexOf("Q")).map(',
    },
    "`grid` has none there",
  ],
])("finds that two variables disagree: %s", async (_, slip, words) => {
  const draw = 'path.map((x) => ".".repeat(x) + "Q" + ".".repeat(n - x - 1))';
  const lister = edit(SETS, {
    totalNQueens: "solveNQueens",
    "ways = 0": 'ways = [], path = [], grid = _.times(n, () => Array(n).fill("."))',
    "ways++": `ways.push(${draw})`,
  });
  expect((await coach("a.js", edit(lister, slip))).words).toContain(words);
});

it.each([
  [
    "greedy",
    edit(GRID, {
      "  go(0);":
        'for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) if (isFree(r, c)) { grid[r][c] = "Q"; break; }',
    }),
  ],
  [
    "stops at the first solution",
    edit(GRID, {
      "      return;": "      return true;",
      "go(r + 1);": "if (go(r + 1)) return true;",
    }),
  ],
  [
    "any square at any level",
    edit(SETS, {
      "for (let c": "for (let r = 0; r < n; r++) for (let c",
      "go(r) {\n    if (r": "go(k) {\n    if (k",
      "go(r + 1)": "go(k + 1)",
    }),
  ],
  ["prints what it should return", edit(GRID, { "found.push": "console.log" })],
])("names the approach: %s", async (approach, text) => {
  expect((await coach("a.js", text)).words).toContain(approach);
});

it("says which parts a save has mended, though it still fails", async () => {
  const oneSlip = edit(SETS, { "  return ways;\n": "" });
  const earlier = await coach("a.js", edit(oneSlip, { "c < n": "c <= n" }));
  const { program, examination } = await coach("a.js", oneSlip);
  expect(wordChecklist(program, examination, earlier.checklist)).toMatch(
    /^This save mends tries\./,
  );
});

describe("a file with no search", () => {
  const formula = (step) => `function totalNQueens(n) {
    let product = 1, choices = n;
    while (choices > 0) { product *= choices; choices -= ${step}; }
    return product;
  }`;

  it("is told that it does not recurse", async () => {
    const { checklist } = await coach("a.js", formula(3));
    expect(faultyParts(checklist)).toEqual(["recurses"]);
  });

  it("is sent to the lesson, with no mark, if its loop might be going back a row", async () => {
    const { checklist, words } = await coach("a.js", formula(1));
    expect(faultyParts(checklist)).toEqual([]);
    expect(words).toMatch(/No search was seen.*under "recurses"/);
  });
});

it("does not say that a search recurses well, where it may start a row late", async () => {
  const draft = edit(COUNTER, {
    "place(queens)": "place(queens, row = 1)",
    "queens.length === n)": "row === n)",
    "[...queens, x]": "[...queens, x], row + 1",
  });
  expect((await coach("a.js", draft)).checklist.recurses).toBeNull();
});

describe("the repair knows the shape of a search", () => {
  const counters = readFileSync(inSamples("styles", "52-grid-attack-counters.js"), "utf8");

  // prettier-ignore
  it.each([
    ["a counter that a parameter hides", SETS, { "function go(r)": "function go(r, ways)", "go(r + 1)": "go(r + 1, ways)", "go(0)": "go(0, ways)" }, "function go(r) {", "a variable without a declaration or a first value"],
    ["the column for the row", SETS, { "go(r + 1)": "go(c + 1)" }, "go(r + 1);", "a search that loses its place"],
    ["a helper that never counts down", counters, { ", -1)": ", 1)" }, "dfs(r + 1);\n      shade(r, c, -1);", "a missing undo"],
  ])("and mends %s", async (_, right, slip, mended, family) => {
    const { findRepair } = await coach("a.js", edit(right, slip));
    const { repair } = await findRepair();
    expect(repair.source).toContain(mended);
    expect(repair.families.map(({ name }) => name)).toEqual([family]);
  });
});

it("says so where a set of rows is drawn as columns", async () => {
  const turned = edit(SETS, { "r === n": "r === n - 1" })
    .replaceAll("cols", "rows")
    .replace(/\b[rc]\b/g, (name) => (name === "r" ? "c" : "r"));
  expect((await coach("a.js", turned)).words).toContain("So your rows are the columns here.");
});

it("mends a wrong `return` in its place, and leaves no dead one behind", async () => {
  const { findRepair } = await coach("a.js", edit(SETS, { "return ways": "return ways / n" }));
  expect((await findRepair()).repair.source).toBe(SETS);
});

describe("names", () => {
  it.each(["a.js", "a.ts"])(
    "lists all the unknown ones of %s, each with the nearest",
    async (name) => {
      const draft = edit(LISTER, {
        "map(draw)": "map(drow)",
        "Math.abs": "abs",
        "x < n": "x < n - 1",
      });
      const { checklist, words } = await coach(name, draft);
      expect(checklist.names.seen).toMatch(
        /`drow` on line 5 .*`draw`[^]*`abs` on line 7 .*`Math.abs`/,
      );
      expect(faultyParts(checklist)).toEqual(["names", "tries"]);
      expect(words).toContain("as it runs with `draw` for `drow`");
    },
  );

  it("finds a misspelt property, which JavaScript lets pass", async () => {
    const draft = edit(GRID, { "r === n": "r === grid.lenght" });
    expect((await coach("a.js", draft)).checklist.names.seen).toMatch(/`lenght`.*`length`/);
  });

  it("takes no implicit global for unknown, and no unused helper for a fault", async () => {
    const draft = `${edit(SETS, { "let ways": "ways", "ways++": "ways += 2" })}function spare() {}`;
    const { checklist, advice } = await coach("a.js", draft);
    expect(faultyParts(checklist)).toEqual(["returns"]);
    expect(advice).toContain("never calls `spare`");
  });

  it("never changes a verdict", async () => {
    const { judgement, checklist } = await coach(
      "a.js",
      edit(SETS, { "let ways = 0;": "let ways = 0; if (n < 0) missing();" }),
    );
    expect([judgement.verdict, faultyParts(checklist)]).toEqual(["accepted", []]);
  });
});

it.each([
  ["let q = 1, attacked = 2; if (q & attacked === 0) n++;", "`===` is applied before `&`"],
  ['const rows: string[] = [""]; rows[0][0] = "Q";', "A string cannot be changed in place"],
  ["const k = 0; k++;", "Declare it with `let`"],
])("explains the compiler's error for %s", async (statement, words) => {
  expect(
    (await judgeText("a.ts", edit(SETS, { "let ways": `${statement} let ways` }))).message,
  ).toContain(words);
});

describe("a call at the top level", () => {
  const endless = edit(SETS, { "c++": "c += 0" });
  it.each([
    ["is not blamed for an endless solution", "a.js", `${endless}totalNQueens(4);`, null],
    ["is blamed where it is stale", "a.js", `${SETS}console.log(nQueens(4));`, "demo"],
    [
      "is blamed where it is stale, in TypeScript",
      "a.ts",
      `${SETS}const all = nQueens(4);\nconsole.log(all);`,
      "demo",
    ],
    [
      "is not blamed where the solution is wrong too",
      "a.js",
      `${edit(SETS, { "c = 0": "c = 1" })}nQueens(4);`,
      null,
    ],
  ])("%s", async (_, name, text, kind) => {
    expect((await judgeText(name, text, { seconds: 1 })).explanation?.kind ?? null).toBe(kind);
  });
});

describe("in an exercise", () => {
  const exercise = (problem, number) => exerciseFor(rung(number, problem));
  const answer = (text, todo, code) => text.replace(RegExp(`// TODO: ${todo}.*`), code);

  it("no line that was supplied is named", async () => {
    const test =
      "if (columns.has(column) || diagonals.has(row - column) || antiDiagonals.has(row + column)) continue;";
    const marks =
      "columns.add(column); diagonals.add(row - column); antiDiagonals.add(row + column);";
    const draft = answer(answer(exercise(52, 2), "Name", `${test} //`), "Mark", marks);
    const lineIn = async (name) => nextStepOf((await coach(name, draft)).examination).fault.line;
    expect(draft.split("\n")[(await lineIn("a.ts")) - 1]).toContain("count += search");
    expect(await lineIn("52-rung-02-1.ts")).toBeNull();
  });

  it("both shifts that lack their brackets are mended", async () => {
    const body =
      "for (let q = 1; q <= allColumns; q *= 2) if (!(q & (columns | diagonals | antiDiagonals))) count += search(columns | q, diagonals | q << 1, antiDiagonals | q >> 1);";
    const { findRepair } = await coach(
      "52-rung-04-1.ts",
      edit(exercise(52, 4), { "return count;": `${body}\nreturn count;` }),
    );
    expect((await findRepair()).repair.source).toContain(
      "(diagonals | q) << 1, (antiDiagonals | q) >> 1",
    );
  });

  it.each([
    "return boards.concat(boards.map(mirror));",
    "boards.concat(boards.map(mirror));\nreturn boards;",
  ])("mirror images that are made too late are mended: %s", async (ending) => {
    const loop =
      "for (let c = 0; c < n / 2; c++) { queens.push(c); search(1 << c, 2 << c, (1 << c) >> 1); queens.pop(); }";
    const mirror = 'const mirror = (board) => board.map((row) => [...row].reverse().join(""));';
    const draft = edit(exercise(51, 6), { "return boards;": `${mirror}\n${loop}\n${ending}` });
    expect((await (await coach("51-rung-06-1.ts", draft)).findRepair()).outcome).toBe("mended");
  });
});

describe("judge", () => {
  const cwd = temporaryFolder();
  const save = (name, text) => writeFileSync(path.join(cwd, name), text);

  it("has all eight parts in its JSON, each with its evidence", async () => {
    save("a.js", edit(SETS, { "r === n": "r > n" }));
    const { checklist, evidence } = await kataJson(["judge", "a.js"], { cwd });
    const works = { names: true, recurses: true, tries: true, rejects: true, undoes: true };
    expect(checklist).toEqual({ ...works, stops: false, continues: null, returns: null });
    expect(Object.keys(evidence).filter((part) => evidence[part])).toEqual([
      ...Object.keys(works),
      "stops",
    ]);
  });

  it.each([
    ["a.js", "var solveNQueens = function(n) {\n    \n};"],
    ["a.ts", "function totalNQueens(n: number): number {\n    \n};"],
  ])("tells an untouched starter, %s, where to begin", async (name, text) => {
    save(name, text);
    const { stdout } = await kataHere(["judge", name], { cwd });
    expect(stdout).toMatch(/^Nothing to judge yet[^]*Begin with[^]*parts\.md/);
    expect(stdout).not.toContain("✗");
  });

  it("offers the rest of the prints from the size at which it cut them", async () => {
    const prints = "if (n === 7) console.log('a\\n'.repeat(30)); else console.log(n); go(0);";
    save("a.js", edit(SETS, { "go(0);": prints }));
    expect((await kataHere(["judge", "a.js"], { cwd })).stdout).toContain("all that n = 7 prints");
  });

  it("says once that a file's comments cannot be read", async () => {
    const inGb18030 = Buffer.from([0x2f, 0x2f, 0xbb, 0xca, 0xba, 0xf3, 0x0a]);
    save("gb.js", Buffer.concat([inGb18030, inGb18030, Buffer.from(SETS)]));
    const { code, stdout } = await kataHere(["judge", "gb.js"], { cwd });
    expect([code, stdout.match(/save it\sas\sUTF-8/g).length]).toEqual([0, 1]);
  });
});
