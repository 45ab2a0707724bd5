// Reads every caption as a learner would, and holds it against a board that is kept here.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { at, memoize, range, sum } from "lodash";
import { imagesOf } from "../../../scripts/kata/images";
import { expectedCount, expectedNodes, PROBLEMS } from "../../../scripts/kata/problems";
import { listVariants, toVariant } from "../../../scripts/kata/variants";
import { AS_READ } from "../../../scripts/recording/board/holder";
import { counterpartOf } from "../../../scripts/trace/page/counterpart";
import { recordTrace, tracedRungs } from "../../../scripts/trace/record-trace";
import { Story } from "../../../scripts/trace/story";
import { COUNTER, edit, GRID, SETS } from "../helpers/attempts";
import { temporaryFolder } from "../helpers/folders";
import { inSamples } from "../helpers/samples";

const hits = (queens, row, column) =>
  [0, queens.length - row].includes(Math.abs(queens[row] - column));
const isFree = (queens, column) => !queens.some((_, row) => hits(queens, row, column));
const wholly = memoize((pattern) => RegExp(`^${pattern}$`));
const valueOf = (term) =>
  term
    .split("/")
    .map(Number)
    .reduce((a, b) => a / b);

/** The captions that the recording, or the rules of the puzzle, contradict. */
function falseCaptions(story) {
  const { n, frames, timeline } = story;
  const { calls, names, check } = story.run.recording;
  const answer = check.count;
  const lineAt = (step) => timeline.siteAt(step).line;
  const roots = calls.filter(({ parent }) => parent === -1);
  const queens = [];
  const tried = [[]]; // for each row, the columns from which a queen has come back
  const worths = [];
  let passes = 0;
  let solutions = 0;
  let allowed = null;

  const untried = () => range(n).filter((c) => isFree(queens, c) && !tried.at(-1).includes(c));
  const reasons = {
    "this solution is found, and there may be others": () => queens.length === n,
    "every square of row (\\d) is attacked": (row) =>
      row === queens.length && range(n).every((column) => !isFree(queens, column)),
    "every free square of row (\\d) has been tried": (row) =>
      row === queens.length && untried().length === 0 && tried.at(-1).length > 0,
    "this pass allows no (?:other )?free square in row (\\d)": (row) =>
      row === queens.length && untried().every((column) => !(allowed[row] & (1 << column))),
  };
  let frame;
  const isLookingAt = (column) => {
    const { name, isBit } = story.board.holder.column;
    return timeline.valueAt(frame.step, name) === (isBit ? 1 << column : column);
  };
  // Each sentence that the story may say, with its test. A test also plays the move on our board.
  const claims = {
    ".*Press Play\\.": () => frame === frames[0],
    "Line (\\d+) runs next\\.": (line) => lineAt(frame.step) === line,
    "The call has returned to line (\\d+)\\.": (line) =>
      lineAt(frame.step) === line &&
      calls[timeline.callAt(frame.step - 1)].lastStep === frame.step - 1,
    "Pass (\\d+) of (\\d+) starts on an empty board\\. Reserved .*: (.*)\\.": (pass, all, list) => {
      allowed = timeline.valueAt(frame.step, "allowed");
      tried[0] = [];
      const squares = [...list.matchAll(/(\d), (\d)/g)];
      const areReserved = squares.every(([, row, column]) => allowed[row] === 1 << column);
      return pass === ++passes && all === roots.length && squares.length >= 3 && areReserved;
    },
    "Place a queen on row (\\d), column (\\d): no queen attacks it\\.": (row, column) => {
      const isLegal = row === queens.length && isFree(queens, column);
      queens.push(column);
      tried.push([]);
      return isLegal;
    },
    "Reject row (\\d), column (\\d): the queen on row (\\d), column (\\d) attacks it\\.": (
      row,
      column,
      by,
      byColumn,
    ) =>
      row === queens.length &&
      hits(queens, by, column) &&
      queens[by] === byColumn &&
      isLookingAt(column),
    "Dead end: (.*)\\.": (why) =>
      tried.at(-1).length === 0 && queens.length < n && holds(reasons, why),
    "Solution (\\d+)! The board is full, and no queen is attacked\\.(?: It counts for (.*?):.*)?": (
      number,
      worth,
    ) => {
      worths.push(valueOf(`${worth ?? 1}`));
      return number === ++solutions && queens.length === n;
    },
    "Take back the queen on row (\\d), column (\\d): (.*)\\.": (row, column, why) => {
      const isDue = holds(reasons, why);
      tried.pop();
      tried.at(-1).push(column);
      return queens.pop() === column && row === queens.length && isDue;
    },
    "Done\\. The answer is 0: (\\d) queens cannot be placed on this board\\.": (count) =>
      count === n && answer === 0,
    "Done\\. The answer is ([1-9]\\d*)\\.": (total) =>
      total === answer && (solutions === total || calls.length === 0),
    "Done\\. The search reached (\\d+) solutions?, and symmetry makes the answer (.*) = (\\d+)\\.":
      (reached, terms, total) => {
        const products = terms.split(" + ").map((term) => term.split(" × ").map(valueOf));
        const added = sum(products.map(([count, worth = 1]) => count * worth));
        const totals = [added, sum(worths), answer].map(Math.round);
        return reached === solutions && reached < total && totals.every((each) => each === total);
      },
  };

  return frames.flatMap((each) => {
    frame = each;
    const isTrue = holds(claims, frame.caption) && `${frame.path}` === `${queens}`;
    const variable =
      story.run.isRung && names.includes("queens") && story.valueAt(frame, "queens", true);
    const placed = `[${queens.join(", ")}]`;
    if (!isTrue) return `step ${frame.step}: ${frame.caption}`;
    if (!variable || `[${variable.join(", ")}]` === placed) return [];
    return `step ${frame.step}: the variable \`queens\` is ${variable}, but the board has ${placed}`;
  });
}

/** Finds the sentence's pattern, and puts its numbers to the test. An unknown sentence is false. */
function holds(tests, sentence) {
  for (const pattern in tests) {
    const parts = wholly(pattern).exec(sentence)?.slice(1);
    if (parts) {
      return tests[pattern](...parts.map((part) => (/^\d+$/.test(part) ? Number(part) : part)));
    }
  }
  return false;
}

/** Those of every traced rung, and last that of the named variant. Each is recorded once. */
const storiesOf = memoize(
  async (problem, name, n) => {
    const variant = listVariants(PROBLEMS[problem]).find((each) => each.name === name);
    return (await recordTrace(variant, n)).runs.map((run) => new Story(run));
  },
  (...key) => key.join(),
);

async function storyOfFile(text, n) {
  const file = path.join(temporaryFolder(), "mine.js");
  writeFileSync(file, text);
  const [run] = (await recordTrace(toVariant(PROBLEMS[52], file), n)).runs;
  // So that the captions speak of rows and columns, as the patterns above do.
  if (run.holder) run.holder.turn ??= AS_READ;
  return new Story(run);
}

const captionsOf = ({ frames }, kind) =>
  frames.filter((frame) => frame.kind === kind).map(({ caption }) => caption);

describe.each([51, 52])("the story of problem %i", (problem) => {
  it.each(range(1, 9))("is true of every rung, and of the shortest, at n = %i", async (n) => {
    const stories = await storiesOf(problem, "shortest", n);
    expect(stories).toHaveLength(tracedRungs(PROBLEMS[problem]).length + 1);
    for (const story of stories) {
      const { label, recording } = story.run;
      expect([label, falseCaptions(story).slice(0, 3), recording.check.count]).toEqual([
        label,
        [],
        expectedCount(n),
      ]);
      const linesRun = new Set(recording.sites.map(({ line }) => line));
      expect(new Set(story.frames.map(({ line }) => line))).toEqual(linesRun);
    }

    const told = (kind, label) =>
      captionsOf(
        stories.find(({ run }) => run.label.startsWith(label)),
        kind,
      );
    const wholeTree = told("place", "01");
    expect(wholeTree).toHaveLength(expectedNodes(n) - 1);
    for (const label of ["02", "03", "04", "05", "shortest"]) {
      expect([label, told("place", label)]).toEqual([label, wholeTree]);
    }
    const leftHalf = told("place", "06");
    expect(leftHalf.length).toBeGreaterThanOrEqual(wholeTree.length / 2);
    expect(leftHalf).toEqual(wholeTree.slice(0, leftHalf.length));

    // Rungs 01 to 04 look at every square of an unfinished board, and 05 to 07 only at free ones.
    const attacked = n * (expectedNodes(n) - expectedCount(n)) - wholeTree.length;
    const rejections = (label) => told("reject", label).length;
    expect(["01", "02", "03", "04"].map(rejections)).toEqual(Array(4).fill(attacked));
    expect(["05", "06", "07"].map(rejections)).toEqual([0, 0, 0]);
  });
});

it("shows every line of attack given up when a queen comes back", async () => {
  const story = (await storiesOf(51, "shortest", 4))[1];
  const frame = story.frames.find(({ kind }) => kind === "take-back");
  const values = ["queens", "columns", "antiDiagonals"].map((name) =>
    story.valueAt(frame, name, false),
  );
  expect(values).toEqual([[0], { set: [0] }, { set: [0] }]);
});

describe("the check of the captions", () => {
  it.each([
    ["reject", "the queen on row 0", "the queen on row 1"],
    ["place", "column 0", "column 1"],
    ["dead-end", "row 2", "row 3"],
    ["take-back", "every square of row 2 is attacked", "every free square of row 2 has been tried"],
    ["end", "2", "3"],
  ])("notices a false %s", async (kind, truth, lie) => {
    const story = await storyOfFile(COUNTER, 4);
    expect(falseCaptions(story)).toEqual([]);
    const frame = story.frames.find((each) => each.kind === kind);
    frame.caption = edit(frame.caption, { [truth]: lie });
    expect(falseCaptions(story)).toContain(`step ${frame.step}: ${frame.caption}`);
  });
});

describe("symmetry", () => {
  it.each([1, 2, 3, 4, 7])("is told truly of shortest-mirror at n = %i", async (n) => {
    const story = (await storiesOf(52, "shortest-mirror", n)).at(-1);
    expect(falseCaptions(story)).toEqual([]);
    expect(captionsOf(story, "place")[0]).toContain("row 0, column 0");
  });

  it("adds up in a learner's mirror search", async () => {
    const mirrored = edit(COUNTER, {
      "x < n;": "x < (queens.length ? n : n / 2);",
      "total += ": "total += (queens.length || 2 * x + 1 === n ? 1 : 2) * ",
    });
    const story = await storyOfFile(mirrored, 7);
    expect(falseCaptions(story)).toEqual([]);
    expect(captionsOf(story, "end")[0]).toContain("17 × 2 + 6 = 40");
  });

  it("is not claimed for a count that is right by luck", async () => {
    const lucky = edit(SETS, {
      "ways++;": "ways += 2;",
      "go(r + 1);": "go(r + 1); if (ways > 0) return;",
    });
    const story = await storyOfFile(lucky, 4);
    expect([story.run.outcome, captionsOf(story, "end")[0]]).toEqual([
      "right",
      expect.not.stringContaining("symmetry"),
    ]);
  });

  it.each([5, 6, 7])("takes every solution at n = %i to an image of it in rung 07", async (n) => {
    const [from, to] = at(await storiesOf(52, "shortest", n), [4, 6]);
    for (const frame of from.frames.filter(({ kind }) => kind === "solution")) {
      const { kind, path } = counterpartOf(frame, from, to).frame;
      expect([kind, imagesOf(frame.path)]).toEqual(["solution", expect.arrayContaining([path])]);
    }
  });

  it("gives a solution of rung 07 what the code adds for it", async () => {
    const worthsIn = (story) =>
      captionsOf(story, "solution").map((caption) => valueOf(/counts for (.*?):/.exec(caption)[1]));
    const lister = (await storiesOf(51, "shortest", 8))[6];
    expect(worthsIn(lister).filter(Boolean).sort()).toEqual([4, ...Array(11).fill(8)]);

    const counter = (await storiesOf(52, "shortest", 8))[6];
    const solutions = counter.frames.filter(({ kind }) => kind === "solution");
    const tiedEdges = solutions.map(({ path: queens }) => {
      const edges = [queens[0], queens[7], queens.indexOf(0), queens.indexOf(7)];
      return queens[0] === 0 ? 1 : edges.filter((at) => Math.min(at, 7 - at) === queens[0]).length;
    });
    expect(worthsIn(counter)).toEqual(tiedEdges.map((ties) => 8 / ties));
  });
});

describe("a right file that goes its own way", () => {
  it("has no leftovers where each board is a list of its own", async () => {
    const queue = readFileSync(inSamples("styles", "52-queue-of-lists.js"), "utf8");
    const { board } = await storyOfFile(queue, 4);
    expect(board.scenes).not.toHaveLength(0);
    expect(board.scenes.filter(({ standing, chosen }) => standing.length > chosen.length)).toEqual(
      [],
    );
  });

  it("gets no board where the list's order is not that of the rows", async () => {
    const middleOut = edit(COUNTER, {
      "function place":
        "const rows = _.sortBy(_.range(n), (r) => Math.abs(r - n / 2));\nfunction place",
      "queens.length - y": "Math.abs(rows[queens.length] - rows[y])",
    });
    const story = await storyOfFile(middleOut, 4);
    expect([story.run.outcome, story.board]).toEqual(["right", null]);
  });
});

describe("a file that goes astray", () => {
  it("has no board in a list of squares that it only prints", async () => {
    const logged = `var totalNQueens = function (n) {
      const log = [];
      for (let a = 0; a < n; a++) for (let b = 0; b < n; b++) log.push(a + "-" + b);
      console.log(log.join(" "));
      return n;
    };`;
    expect((await storyOfFile(logged, 4)).board).toBeNull();
    const read = edit(logged, { "return n": "return log.length" });
    expect((await storyOfFile(read, 4)).board).not.toBeNull();
  });

  it("has its squares rejected on the line of the test, and not of an undo behind it", async () => {
    const slip = { "continue;": "{} else {", "go(r + 1);": "go(r + 1); }" };
    const { frames } = await storyOfFile(edit(SETS, slip), 4);
    expect(frames.find(({ kind }) => kind === "reject").line).toBe(10);
  });

  it("is never told that attacking queens are a solution", async () => {
    const story = await storyOfFile(edit(COUNTER, { "Math.abs(q - x)": "q - x" }), 4);
    expect(captionsOf(story, "solution")).toHaveLength(2);
    expect(story.frames.find(({ kind }) => kind === "wrong").square).toEqual({ row: 1, column: 1 });
    expect(captionsOf(story, "end")[0]).toMatch(/wrong: it gives 7 solutions, and should give 2/);
  });

  it("keeps its queens on the board where it throws", async () => {
    const story = await storyOfFile(edit(COUNTER, { "return 1;": "return missing;" }), 4);
    expect(story.frames.at(-1)).toMatchObject({
      caption: "The run ends on line 3. ReferenceError: missing is not defined",
      path: [1, 3, 0, 2],
    });
  });

  it("ends on the line of a helper that throws", async () => {
    const story = await storyOfFile(edit(GRID, { solveN: "totalN", "i < r": "i <= n" }), 4);
    expect(story.frames.at(-1)).toMatchObject({
      line: 6,
      caption: expect.stringContaining("on line 6"),
    });
  });

  it.each([
    [
      "a set-up loop",
      { "let ways = 0;": "let ways = [];\nfor (let i = 0; i < n; i--) ways.push(i);" },
      4,
    ],
    [
      "a loop that skips its step",
      { "for (let c = 0; c < n; c++)": "let c = 0;\nwhile (c < n)" },
      10,
    ],
  ])("is stopped early in %s, which is marked", async (_, slip, line) => {
    const { frames } = await storyOfFile(edit(SETS, slip), 6);
    expect(frames.slice(-2)).toMatchObject([
      { kind: "wrong", line },
      { kind: "end", line },
    ]);
    expect(frames.length).toBeLessThan(3000);
  });

  it("is drawn in its own columns when its loop starts at 1", async () => {
    const story = await storyOfFile(edit(SETS, { "c = 0": "c = 1" }), 4);
    expect(captionsOf(story, "place")[0]).toContain("row 0, column 1");
  });

  it("takes back no queen that its grid keeps", async () => {
    const story = await storyOfFile(edit(GRID, { solveN: "totalN", 'grid[r][c] = ".";': "" }), 4);
    expect(captionsOf(story, "take-back")).toEqual([]);
    expect(story.sceneAt(story.frames.at(-1).step).standing).toHaveLength(6);
  });

  it("is shown one queen when it stays in one row, and none when it places none", async () => {
    const stays = await storyOfFile(edit(GRID, { solveN: "totalN", "go(r + 1)": "go(r)" }), 4);
    const idles = await storyOfFile(edit(GRID, { solveN: "totalN", 'grid[r][c] = "Q";': "" }), 4);
    expect([stays, idles].map((story) => captionsOf(story, "place").length)).toEqual([1, 0]);
  });

  it("rejects no square that it counts, and finds no dead end in a board that it takes", async () => {
    const inLoop = { "if (cols.has": "if (r === n - 1) { ways++; continue; }\nif (cols.has" };
    const counting = await storyOfFile(edit(SETS, inLoop), 4);
    const rejected = counting.frames.filter(({ kind }) => kind === "reject");
    expect(new Set(rejected.map(({ square }) => square.row))).toEqual(new Set([1, 2]));

    const early = await storyOfFile(edit(SETS, { "r === n": "r === n - 1" }), 4);
    const deadEnds = early.frames.filter(({ kind }) => kind === "dead-end");
    expect(deadEnds.map(({ path }) => path.length)).toEqual([2, 2]);
  });

  it("is not called wrong for being too long to record", async () => {
    const slow = edit(COUNTER, { "let total": "for (let i = 0; i < 1e3; i++) i;\nlet total" });
    const story = await storyOfFile(slow, 6);
    expect(captionsOf(story, "wrong")).toEqual([]);
    expect(captionsOf(story, "end")[0]).toMatch(/limit of 120,?000 steps.* the right answer/);
  });
});
