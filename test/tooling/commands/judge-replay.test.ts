// The next step is the first breach of a rule: its kind, its part, its line and its square.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { rung } from "../../../scripts/authoring/rungs";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { toVariant } from "../../../scripts/kata/variants";
import { PARTS } from "../../../scripts/replay/finding";
import { withoutTodos } from "../../../scripts/source/authorship";
import { exerciseFor } from "../../../scripts/source/exercise";
import { recordTrace } from "../../../scripts/trace/record-trace";
import { coach, COUNTER, edit, GRID, judgeText, LISTER, SETS, STACK } from "../helpers/attempts";
import { kataHere, kataJson } from "../helpers/cli";
import { temporaryFolder } from "../helpers/folders";
import { inSamples } from "../helpers/samples";

const UNDO = '      grid[r][c] = ".";\n';
const TEST = "if (cols.has(c) || sums.has(r + c) || gaps.has(r - c)) continue;";
const SLOTS = edit(COUNTER, {
  "function place(queens) {": "const queens = []; function place(y) {",
  "queens.length === n": "y === n",
  "queens.some((q, y) => q === x || Math.abs(q - x) === queens.length - y)":
    "queens.slice(0, y).some((q, k) => q === x || Math.abs(q - x) === y - k)",
  "total += place([...queens, x]);": "{ queens[y] = x; total += place(y + 1); }",
  "place([])": "place(0)",
});
const KEYS = edit(SETS, {
  "cols.has(c)": 'cols.has("c" + c)',
  "cols.add(c)": 'cols.add("c" + c)',
  "cols.delete(c)": 'cols.delete("c" + c)',
});

const PAIRS = `function totalNQueens(n) {
  const queens = [];
  let ways = 0;
  function go(r) {
    if (r === n) ways++;
    for (let c = 0; c < n; c++) {
      const clash = queens.some(([y, x]) => x === c || Math.abs(x - c) === r - y);
      if (clash) continue;
      queens.push([r, c]);
      go(r + 1);
      queens.pop();
    }
  }
  go(0);
  return ways;
}`;
const SWAPS = `function totalNQueens(n) {
  const order = [...Array(n).keys()];
  function go(k) {
    let ways = k === n ? 1 : 0;
    for (let i = k; i < n && k < n; i++) {
      [order[k], order[i]] = [order[i], order[k]];
      if (order.slice(0, k).every((x, y) => Math.abs(x - order[k]) !== k - y)) ways += go(k + 1);
      [order[k], order[i]] = [order[i], order[k]];
    }
    return ways;
  }
  return go(0);
}`;

const FRAMES = `function totalNQueens(n) {
  const frames = [{ row: 0, tried: -1 }], path = [];
  let ways = 0;
  while (frames.length > 0) {
    const top = frames.at(-1);
    const c = ++top.tried;
    if (c >= n) { frames.pop(); path.pop(); continue; }
    if (path.some((x, y) => x === c || Math.abs(x - c) === top.row - y)) continue;
    path.push(c);
    if (path.length === n) ways++;
    frames.push({ row: top.row + 1, tried: -1 });
  }
  return ways;
}`;

const MASKS = `function totalNQueens(n) {
  let ways = 0;
  function go(r, cols, left, right) {
    let free = ~(cols | left | right) & ((1 << n) - 1);
    while (free) {
      const bit = free & -free;
      free ^= bit;
      if (r === n - 1) { ways++; continue; }
      go(r + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
  }
  go(0, 0, 0, 0);
  return ways;
}`;

function summarize({ kind, part, line, squares }) {
  return [kind, part, line, squares.map(({ row, column }) => `${row}${column}`).join(" ")];
}

// prettier-ignore
it.each([
  ["the same row again", GRID, { "go(r + 1)": "go(r)" }, "endless-calls", "recurses", 18, ""],
  ["the column for the row", SETS, { "go(r + 1)": "go(c + 1)" }, "wrong-level", "recurses", 14, ""],
  ["a row too far, past the end of a list of zeros", SLOTS, { "queens = []": "queens = Array(n + 1).fill(0)", "x = 0; x < n": "x = 1; x <= n", "slice(0, y)": "slice(1, y)", "y - k": "y - k - 1", "place(0)": "place(1)", "y + 1": "y + 2" }, "wrong-level", "recurses", 7, ""],
  ["a start in row 1", SETS, { "go(0)": "go(1)" }, "wrong-line", "recurses", 20, "10"],
  ["no call for the next row", GRID, { "go(r + 1);": "" }, "stalled", "recurses", 17, "12"],
  ["a runaway set-up", SETS, { "let ways = 0;": "let ways = 0; for (let i = 0; i < n; i--) ways = 0;" }, "endless-loop", null, 3, ""],
  ["rows that are one array", GRID, { "Array.from({ length: n }, () => ": "Array(n).fill(" }, "several-queens", null, 17, "00 10 20 30"],
  ["a loop from 1", SETS, { "c = 0": "c = 1" }, "skipped", "tries", 9, "20"],
  ["a column too few", SETS, { "c < n": "c < n - 1" }, "refused", "tries", 9, "13"],
  ["a column too many", GRID, { "c < n": "c <= n" }, "off-board", "tries", 15, "24"],
  ["break for continue", SETS, { continue: "break" }, "left-loop", "tries", 10, "12"],
  ["a shared loop variable", GRID, { "let c = 0": "c = 0" }, "moved-cursor", "tries", 15, "13"],
  ["a continue that skips the step", SETS, { "for (let c = 0; c < n; c++)": "let c = 0; while (c < n)", "gaps.delete(r - c);": "gaps.delete(r - c); c++;" }, "endless-loop", "tries", 9, ""],
  ["a last row that is counted for ever", MASKS, { "free ^= bit;": "", "{ ways++; continue; }": "{ ways++; continue; } free ^= bit;" }, "endless-loop", "tries", 5, ""],
  ["any square at any level", GRID, { "for (let c": "for (let r = 0; r < n; r++) for (let c", "go(r) {\n    if (r": "go(k) {\n    if (k", "go(r + 1)": "go(k + 1)", "i < r": "i < n", 'if (grid[i][c]': 'if (grid[r][i] === "Q" || grid[i][c]' }, "repeated", "tries", 15, ""],
  ["a loop that never runs", COUNTER, { "x < n": "x < n.length" }, "facts", "tries", 5, ""],
  ["a missing diagonal", GRID, { " || grid[i][c + r - i] === \"Q\"": "" }, "attacked", "rejects", 16, "12 21"],
  ["three tests that are joined by &&", SETS, { "(c) || sums.has(r + c) ||": "(c) && sums.has(r + c) &&" }, "attacked", "rejects", 10, "00 10"],
  ["a queen who is placed first, and then attacks herself", GRID, { "if (!isFree(r, c)) continue;": "", "go(r + 1)": "if (isFree(r, c)) go(r + 1)", "i < r": "i <= r" }, "stalled", null, 18, "12"],
  ["a swap of places that are settled", SWAPS, { "i = k": "i = 0" }, "facts", null, null, ""],
  ["a test that asks too much", SETS, { "gaps.has(r - c)": "gaps.has(r - c) || gaps.has(c - r)" }, "refused", "rejects", 10, "20"],
  ["such a test, beside slots that need no undo", SLOTS, { "q === x ||": "q === x || q + x === 3 ||" }, "refused", "rejects", 7, "13"],
  ["a test that is turned round", GRID, { "!isFree": "isFree" }, "facts", null, 16, ""],
  ["a throw in the test", GRID, { "i < r": "i <= n" }, "throws", null, 6, ""],
  ["a missing diagonal, where no variable holds the queens", KEYS, { " || gaps.has(r - c)": "" }, "attacked", "rejects", 10, "00 11"],
  ["a grid that is never cleared", GRID, { [UNDO]: "" }, "stale-mark", "undoes", 17, "12 21"],
  ["a set that is never cleared", SETS, { "      sums.delete(r + c);\n": "" }, "stale-mark", "undoes", 12, "12 21"],
  ["a test that reads old slots", SLOTS, { ".slice(0, y)": "" }, "stale-mark", "undoes", 7, "21 01"],
  ["an undo outside its `if`", SETS, { [TEST]: "if (!cols.has(c) && !sums.has(r + c) && !gaps.has(r - c)) {", "go(r + 1);": "go(r + 1); }" }, "lost-mark", "undoes", 15, "00"],
  ["a list that loses another queen's mark", GRID, { "const found = [];": "const found = [], used = [];", "if (!isFree": "if (used.includes(c) || !isFree", '= "Q";\n': '= "Q"; used.push(c);\n', 'c] = ".";': 'c] = "."; used.splice(c, 1);' }, "stale-mark", "undoes", 17, "21 01"],
  ["a scan that stops at no stale mark", SETS, { [TEST]: "while (c < n && (cols.has(c) || sums.has(r + c) || gaps.has(r - c))) c++; if (c === n) break;", "      sums.delete(r + c);\n": "" }, "stale-mark", "undoes", 12, "12 21"],
  ["an undo from the wrong end", PAIRS, { ".pop()": ".shift()" }, "lost-mark", "undoes", 11, "00"],
  ["a mark that is written over", SETS, { "cols = new Set()": "cols = {}", "cols.has(c)": "cols[c]", "cols.add(c)": "cols[c] = r", "cols.delete(c)": "delete cols[c]" }, "lost-mark", "undoes", 11, "00"],
  ["a base case one row early", SETS, { "r === n": "r === n - 1" }, "short-board", "stops", 5, ""],
  ["a base case one row late", SETS, { "r === n": "r > n" }, "not-taken", "stops", 5, ""],
  ["a solution that is sorted out", SETS, { "ways++": "if (ways === 0)\nways++" }, "not-taken", null, 6, ""],
  ["a return of the first call", SETS, { "go(r + 1)": "return go(r + 1)" }, "left-loop", "continues", 14, "13"],
  ["a flag that ends each loop", SETS, { "if (cols.has": "if (ways > 0) return; if (cols.has" }, "refused", "continues", 10, "02"],
  ["a sum that is overwritten", COUNTER, { "total +=": "total =" }, "lost-count", "returns", 9, ""],
  ["a sum that is not returned", COUNTER, { "return total;": "" }, "not-a-number", "returns", 7, ""],
  ["rows that stay lists", GRID, { '.join("")': "" }, "wrong-result", "returns", 12, ""],
  ["no last return", SETS, { "  return ways;\n": "" }, "wrong-result", "returns", 21, ""],
  ["a count that is kept outside", SETS, { "  let ways = 0;\n": "", "function totalN": "let ways = 0;\nfunction totalN" }, "leak", "returns", 1, ""],
  ["a misspelt name", GRID, { "found.push": "fuond.push" }, "throws", "names", 12, ""],
  ["a generator that is never started", SETS, { "function go": "function* go", "go(0)": "go(0).next()" }, "facts", null, null, ""],
  ["no first call", SETS, { "  go(0);\n": "" }, "facts", "recurses", null, ""],
  ["a slip above a result that is printed", `${COUNTER}const answer = totalNQueens(5);\nconsole.log(answer);`, { "Math.abs(q - x)": "q - x" }, "attacked", "rejects", 7, "00 11"],
  ["a stack of its own, with one diagonal", STACK, { ', "g" + (r - c)': "" }, "attacked", "rejects", 9, "00 11"],
  ["a stack of its own, with no undo", STACK, { "lines.delete(line)": "lines.has(line)" }, "stale-mark", "undoes", 10, "12 21"],
  ["a stack of frames, which are no queens", FRAMES, { "0, tried: -1": "0, tried: 0", "1, tried: -1": "1, tried: 0" }, "skipped", null, 4, "20"],
  ["a stack of its own, with a short row", STACK, { "c >= n": "c >= n - 1 && path.length > 0" }, "refused", null, 6, "13"],
  ["a stack of its own, with an early count", STACK, { "path.length === n) ways++": "path.length === n - 1) { ways++; c = n; }" }, "short-board", "stops", 13, ""],
])("%s", async (_, right, slip, ...expected) => {
  const { finding } = await coach("a.js", edit(right, slip), { seconds: 1 });
  expect(summarize(finding)).toEqual(expected);
});

it("takes the first of three faults in time, and so does the trace page", async () => {
  const file = path.join(temporaryFolder(), "a.js");
  const draft = edit(SETS, {
    "c < n": "c <= n",
    " || gaps.has(r - c)": "",
    "  return ways;\n": "",
  });
  writeFileSync(file, draft);
  const { finding } = await coach(file, draft);
  const { runs } = await recordTrace(toVariant(PROBLEMS[52], file), 4);
  expect(summarize(finding)).toEqual(["attacked", "rejects", 10, "00 11"]);
  expect(runs[0].wrongStep).toMatchObject(finding);
});

it("names the exit that passes an undo by", async () => {
  const slip = { "go(r + 1);": "if (r === n - 1) { ways++; return; }\ngo(r + 1);" };
  const { finding } = await coach("a.js", edit(SETS, slip));
  expect(finding).toMatchObject({ kind: "stale-mark", otherLine: 14 });
});

it("gives a file that plays dice the same finding each time", async () => {
  const draft = edit(SETS, {
    [TEST]: "if (Math.random() < 0.5) continue;",
    "return ways": "return -1",
  });
  expect((await coach("a.js", draft)).finding).toEqual((await coach("a.js", draft)).finding);
});

describe("a board is drawn", () => {
  it("with its leftovers, and the two squares that the finding is about", async () => {
    const { words } = await coach("a.js", edit(GRID, { [UNDO]: "" }));
    expect(words).toContain("  0  Q  .  .  .\n  1  .  . [q] Q\n  2  . [.] .  .");
  });

  it("as the file's own boards are, whatever its variables are called", async () => {
    const byColumn = {
      "queens.map(draw)": "queens.map((_, y) => draw(queens.indexOf(y)))",
      "x = 0": "x = 0 + (queens.length === 3 && n === 4 ? 2 : 0)",
    };
    const { finding } = await coach("a.js", edit(LISTER, byColumn));
    expect(finding.squares).toEqual([{ row: 1, column: 3 }]);
  });

  it("as it is, where a row full of queens looks like a list of rows", async () => {
    const { finding } = await coach(
      "a.js",
      edit(GRID, {
        "go(r + 1);": "",
        [UNDO]: "",
        "return found": "console.log(grid); return found",
      }),
    );
    expect(summarize(finding)).toEqual(["attacked", "rejects", 17, "00 01"]);
  });

  it("in the file's own variables, where nothing tells rows from columns", async () => {
    const { words } = await coach("a.js", edit(SETS, { "c = 0": "c = 1" }));
    expect(words).toContain("(`r` = 2, `c` = 0)");
    expect(words).not.toMatch(/\b(row|column)\b/);
  });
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

it("mends a wrong `return` in its place, and leaves no dead one behind", async () => {
  const { findRepair } = await coach("a.js", edit(SETS, { "return ways": "return ways / n" }));
  expect((await findRepair()).repair.source).toBe(SETS);
});

describe("a compile error", () => {
  const renamed = (name) => edit(COUNTER, { totalNQueens: name });
  const helper = "function isFree(queens, x) { return true; }\n";

  it.each([
    ["one letter", renamed("totalNqueens"), 1, "Rename totalNqueens."],
    [
      "a name of its own",
      helper + edit(renamed("count"), { "!clash": "isFree(queens, x)" }),
      2,
      "Rename count.",
    ],
    ["two candidates", helper + renamed("count"), null, "Give that name to"],
    ["a full-width semicolon", edit(COUNTER, { "return 1;": "return 1；" }), 3, "ASCII twin, `;`"],
    ["a full-width bracket", edit(COUNTER, { "place([])": "place（[])" }), 11, "ASCII twin, `(`"],
    ["a curly quote", edit(COUNTER, { "return 1;": "return “1”;" }), 3, 'ASCII twin, `"`'],
  ])("is told as what it is: %s", async (_, text, line, words) => {
    for (const name of ["52.js", "52.ts"]) {
      const { judgement, next, words: message } = await coach(name, text);
      expect([judgement.verdict, judgement.line, next]).toEqual(["compile-error", line, null]);
      expect(message).toContain(words);
    }
  });
});

it.each([
  ["a.js", { "map(draw)": "map(drow)" }, "draw"],
  ["a.js", { "Math.abs": "abs" }, "Math.abs"],
  ["a.ts", { "Math.abs": "abs" }, "Math.abs"],
])("names the nearest to an unknown name in %s: %j", async (name, slip, nearest) => {
  expect((await coach(name, edit(LISTER, slip))).words).toContain(`exists is \`${nearest}\``);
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
    const sets = "const columns = new Set(), diagonals = new Set(), antiDiagonals = new Set();";
    const draft = answer(exercise(52, 2), "Make", sets).replaceAll("TODO", "not yet");
    const lineIn = async (name) => (await coach(name, draft, { seconds: 1 })).finding.line;
    expect(draft.split("\n")[(await lineIn("a.ts")) - 1]).toContain("count += search");
    expect(await lineIn("52-rung-02-1.ts")).toBeNull();
  });

  it("a repair that passes is offered only if it has the rung's idea", async () => {
    const loop = "for (let c = 0; c < n; c++) total += 2 * search(1 << c, 2 << c, (1 << c) >> 1);";
    const draft = edit(exercise(52, 6), { "return total;": `${loop}\nreturn total;` });
    const cwd = temporaryFolder();
    async function repairIn(name) {
      writeFileSync(path.join(cwd, name), draft);
      return (await kataJson(["judge", name], { cwd })).repair;
    }
    expect((await repairIn("a.ts")).source).toContain("c < n;");
    expect(await repairIn("52-rung-06-1.ts")).toBeNull();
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
    const draft = edit(withoutTodos(exercise(51, 6)), {
      "return boards;": `${mirror}\n${loop}\n${ending}`,
    });
    expect((await (await coach("51-rung-06-1.ts", draft)).findRepair()).outcome).toBe("mended");
  });
});

describe("judge", () => {
  const cwd = temporaryFolder();
  const save = (name, text) => writeFileSync(path.join(cwd, name), text);

  const marksOf = async (text) => {
    save("a.js", text);
    const { checklist, evidence } = await kataJson(["judge", "a.js"], { cwd });
    expect(Object.keys(checklist)).toEqual(PARTS);
    expect(PARTS.filter((part) => evidence[part])).toEqual(
      PARTS.filter((part) => checklist[part] !== null),
    );
    return PARTS.map((part) => ({ true: "+", false: "-", null: "?" })[checklist[part]]).join("");
  };

  it.each([
    ["a right file", SETS, "++++++++"],
    ["a breach, which hides the other parts", edit(SETS, { "r === n": "r > n" }), "+????-??"],
    ["a right search whose answer is lost", edit(SETS, { "return ways": "return 0" }), "+++++++-"],
    [
      "a name that the run never gets to",
      edit(SETS, { "c = 0": "c = 1", "ways++": "wyas++" }),
      "-?-?????",
    ],
    ["a file that does not parse", edit(SETS, { "go(0)": "go(0" }), "-???????"],
  ])("marks the eight parts in its JSON for %s", async (_, text, marks) => {
    expect(await marksOf(text)).toBe(marks);
  });

  it("fits 80 x 24 with a note and a flood of prints, and searches for no repair", async () => {
    const noisy = edit(GRID, { [UNDO]: "console.log(grid, 'x'.repeat(200));\n" });
    save("a.js", `${noisy}solveNQueens(4);`);
    const { stdout } = await kataHere(["judge", "a.js"], { cwd });
    const lines = stdout.trimEnd().split("\n");
    expect(lines.length).toBeLessThan(24);
    // A command is never broken, so that it can be pasted.
    expect(lines.filter((line) => line.length > 80 && !line.includes("bin.js"))).toEqual([]);
    expect(stdout).not.toContain("makes it pass");
  });

  it("searches for a repair unasked where it has no line to name", async () => {
    save("a.js", edit(SETS, { "  go(0);\n": "" }));
    expect((await kataHere(["judge", "a.js"], { cwd })).stdout).toContain(
      "Changing 1 line makes it pass",
    );
  });

  it.each([
    ["with a line to name", { "c = 0": "c = 1" }],
    ["after a search for the line", { "  go(0);\n": "" }],
  ])("keeps the command for a repair on one line, %s", async (_, slip) => {
    const file = `${"a long name ".repeat(6)}.js`;
    save(file, edit(SETS, slip));
    const { stdout } = await kataHere(["judge", file], { cwd });
    expect(stdout).toMatch(/^For a repair: .*(a long name ){6}.*--reveal$/m);
  });

  it("offers an exercise no repair that takes its idea out", async () => {
    const half =
      "for (let c = 0; c < Math.floor(n / 2); c++) total += 2 * search(1 << c, 2 << c, (1 << c) >> 1);";
    const draft = edit(exerciseFor(rung(6, 52)), { "return total;": `${half}\nreturn total;` });
    save("52-rung-06-1.ts", draft);
    const { repair } = await kataJson(["judge", "52-rung-06-1.ts"], { cwd });
    save("52-rung-06-2.ts", repair?.source ?? readFileSync(rung(6, 52).file));
    expect((await kataHere(["judge", "52-rung-06-2.ts"], { cwd })).stdout).toContain(
      "Its run shows the idea",
    );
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
    expect((await kataHere(["judge", "a.js"], { cwd })).stdout).toContain("All that n = 7 prints");
  });

  it("says once that a file's comments cannot be read", async () => {
    const inGb18030 = Buffer.from([0x2f, 0x2f, 0xbb, 0xca, 0xba, 0xf3, 0x0a]);
    save("gb.js", Buffer.concat([inGb18030, inGb18030, Buffer.from(SETS)]));
    const { code, stdout } = await kataHere(["judge", "gb.js"], { cwd });
    expect([code, stdout.match(/save it\sas\sUTF-8/g).length]).toEqual([0, 1]);
  });
});
