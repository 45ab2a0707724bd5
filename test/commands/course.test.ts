// What `practice` hands out, and where it sends a learner next.
import { ALL_PROBLEMS, problemFile, PROBLEMS } from "../../scripts/kata/problems";
import { listCourse } from "../../scripts/kata/variants";
import { lessonAfter, nearestRung } from "../../scripts/practice/course";
import { exerciseFor } from "../../scripts/source/exercise";
import { readProgram, toProgram } from "../../scripts/source/program";
import { toJavaScript } from "../../scripts/source/to-javascript";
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

describe.each(ALL_PROBLEMS)("$title", (problem) => {
  it("has a starter that compiles and fails", async () => {
    const { text } = readProgram(problemFile(problem, "starter.ts"));
    expect(await verdictsInBothLanguages(text)).toEqual(["wrong-answer", "wrong-answer"]);
  });

  describe.each(listCourse(problem))("$stem", (variant) => {
    const gaps = variant.rung.exercise[problem.id];
    const answers = ANSWERS[variant.stem]?.[problem.id];

    it("has an exercise that fails as given", async () => {
      const exercise = exerciseFor(variant);
      expect(await verdictsInBothLanguages(exercise)).toEqual(["wrong-answer", "wrong-answer"]);
      expect(await toJavaScript(toProgram("a.ts", exercise))).toContain("// TODO: ");
    });

    it("passes with the answers of test/helpers/exercise-answers.ts, and needs each", async () => {
      if (answers?.length !== gaps.length) {
        throw new Error(`Give ANSWERS["${variant.stem}"][${problem.id}] one answer for each gap.`);
      }
      const exercise = exerciseFor(variant);
      const filled = fillIn(exercise, gaps, answers);
      expect(await verdictsInBothLanguages(filled)).toEqual(["accepted", "accepted"]);

      for (const [index, { stub = "" }] of gaps.entries()) {
        const unfinished = fillIn(exercise, gaps, answers.with(index, stub));
        expect((await judgeText("a.ts", unfinished, { maxN: 6 })).verdict).not.toBe("accepted");
      }
    });

    it("is known by the `sign` in its row of ladder.ts, and has no later rung's", async () => {
      const nearest = await nearestRung(readProgram(variant.file), problem);
      expect(nearest.stem).toBe(variant.stem);
    });
  });
});

it("leads on to the next lesson, and from the last to the interview", () => {
  const course = listCourse(PROBLEMS[52]);
  const next = [...course.slice(1).map(({ stem }) => stem), "interview"];
  expect(course.map(({ rung }) => lessonAfter(rung))).toEqual(next);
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
    const { stem } = await nearestRung(toProgram("a.js", grid(queen, empty)), PROBLEMS[52]);
    expect(stem).toBe("01-naive-array");
  });
});
