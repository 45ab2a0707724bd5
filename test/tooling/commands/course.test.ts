// What `practice` hands out, and where it sends a learner next.
import path from "node:path";
import { PARTS } from "../../../scripts/replay/finding";
import { ALL_PROBLEMS, problemFile, PROBLEMS } from "../../../scripts/kata/problems";
import { listCourse } from "../../../scripts/kata/variants";
import { exerciseStep, pagesAfter, starterStep } from "../../../scripts/practice/course";
import { findMissingIdea, profileRuns, rungReached } from "../../../scripts/practice/ideas";
import { hintsForPart, hintsOnPage } from "../../../scripts/practice/pages";
import { exerciseFor } from "../../../scripts/source/exercise";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";
import { edit, judgeText } from "../helpers/attempts";
import { ANSWERS } from "../helpers/exercise-answers";

async function verdictsInBothLanguages(text) {
  const javaScript = await toJavaScript(toProgram("a.ts", text));
  const hearing = { maxN: 6 };
  const judgements = [
    await judgeText("a.ts", text, hearing),
    await judgeText("a.js", javaScript, hearing),
  ];
  return judgements.map(({ verdict }) => verdict);
}

/** Writes each answer in the place of its TODO and its stub. The rung's file is not consulted. */
function fillIn(exercise, gaps, answers) {
  let text = exercise.replace(/^ +/gm, "");
  for (const [index, { stub }] of gaps.entries()) {
    const [todo] = /^\/\/ TODO.*\n(\/\/.*\n)*/m.exec(text);
    const given = todo + (stub ?? "").replace(/^ +/gm, "");
    text = edit(text, { [given]: `${answers[index]}\n` });
  }
  return text;
}

/** With no Markdown left in them that a terminal would show. */
function expectThreeHints(hints) {
  const prose = expect.stringMatching(/\w+ \w+/);
  expect(hints).toEqual([prose, prose, expect.stringMatching(/\w/)]);
  expect(hints.join("\n")).not.toMatch(/```|\]\(|<\/?details|^.{81}/m);
}

it.each(PARTS)("the part %s has a question, its idea and a piece of code", (part) => {
  const hints = hintsForPart(part);
  expectThreeHints(hints);
  expect(hints[0]).toMatch(/\?$/);
  expect(hints[2]).toMatch(/^ {2}/);
});

describe.each(ALL_PROBLEMS)("$title", (problem) => {
  it("has a starter that compiles and fails", async () => {
    const { text } = readProgram(problemFile(problem, "starter.ts"));
    expect(await verdictsInBothLanguages(text)).toEqual(["wrong-answer", "wrong-answer"]);
  });

  it("has three hints on its page", () => {
    expectThreeHints(hintsOnPage(starterStep(problem).hintsPage, problem));
  });

  describe.each(listCourse(problem))("$stem", (variant) => {
    const gaps = variant.rung.exercise[problem.id];
    const answers = ANSWERS[variant.stem]?.[problem.id];

    it("has an exercise that fails as given", async () => {
      const exercise = exerciseFor(variant);
      expect(await verdictsInBothLanguages(exercise)).toEqual(["wrong-answer", "wrong-answer"]);
      expect(await toJavaScript(toProgram("a.ts", exercise))).toContain("// TODO: ");
    });

    it("passes with the answers of helpers/exercise-answers.ts, and needs each", async () => {
      if (answers?.length !== gaps.length) {
        throw new Error(`Give ANSWERS["${variant.stem}"][${problem.id}] one answer for each gap.`);
      }
      const exercise = exerciseFor(variant);
      const filled = fillIn(exercise, gaps, answers);
      expect(await verdictsInBothLanguages(filled)).toEqual(["accepted", "accepted"]);
      const runs = await profileRuns(toProgram("a.ts", filled), problem);
      expect(runs.large.nodes).toBeGreaterThan(0);
      expect(findMissingIdea(variant.rung, runs)).toBeNull();

      for (const [index, { stub = "" }] of gaps.entries()) {
        const unfinished = fillIn(exercise, gaps, answers.with(index, stub));
        expect((await judgeText("a.ts", unfinished, { maxN: 6 })).verdict).not.toBe("accepted");
      }
    });

    it("has its own idea and the earlier ones, and no later rung's", async () => {
      const runs = await profileRuns(readProgram(variant.file), problem);
      expect(rungReached(runs)).toBe(variant.rung);
      const later = listCourse(problem).filter(({ number }) => number > variant.number);
      expect(later.filter(({ rung }) => !findMissingIdea(rung, runs))).toEqual([]);
    });

    it("has three hints in its lesson", () => {
      expectThreeHints(hintsOnPage(exerciseStep(variant).hintsPage, problem));
    });
  });
});

it("leads on to the next lesson, and from the last to the interview", () => {
  const course = listCourse(PROBLEMS[52]);
  const next = [...course.slice(1).map(({ stem }) => stem), "interview"];
  expect(course.map(({ rung }) => path.basename(pagesAfter(rung).at(-1), ".md"))).toEqual(next);
});

describe("a grid that is scanned is rung 01", () => {
  const grid = (queen, empty) => `// Unlike a Set.has(x), or mask & -mask << 1.
function totalNQueens(n) {
  const grid = Array.from({ length: n }, () => Array(n).fill(${empty}));
  const isAttacked = (row, column) =>
    grid.some((squares, y) =>
      squares.some((s, x) => s === ${queen} && (x === column || Math.abs(x - column) === row - y)));
  function go(row) {
    if (row === n) return 1;
    let total = 0;
    for (let column = 0; column < n; column++) {
      if (isAttacked(row, column)) continue;
      grid[row][column] = ${queen};
      total += go(row + 1);
      grid[row][column] = ${empty};
    }
    return total;
  }
  return go(0);
}`;

  it.each([
    ['"Q"', '"."'],
    ["true", "false"],
    ["1", "0"],
  ])("with %s for a queen, whatever its comments say", async (queen, empty) => {
    const runs = await profileRuns(toProgram("a.js", grid(queen, empty)), PROBLEMS[52]);
    expect(rungReached(runs).stem).toBe("01-naive-array");
  });
});
