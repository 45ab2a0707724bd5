// What `practice` hands out, and where it sends a learner next.
import { readFileSync } from "node:fs";
import path from "node:path";
import { diffLines } from "diff";
import stringWidth from "string-width";
import { readIdeas } from "../../../scripts/judge/idea/ideas";
import { KINDS, PARTS } from "../../../scripts/replay/finding";
import { LOCALES, twinOf } from "../../../scripts/kata/locales";
import { ALL_PROBLEMS, problemFile, PROBLEMS } from "../../../scripts/kata/problems";
import { lessonFile, listCourse } from "../../../scripts/kata/variants";
import {
  exerciseStep,
  FAST_STEP,
  listParts,
  pagesAfter,
  starterStep,
} from "../../../scripts/practice/course";
import { hintsOn, questionsOn, readPart, taskOn } from "../../../scripts/practice/pages";
import { readAuthorship } from "../../../scripts/source/authorship";
import { exerciseFor, seriesOf } from "../../../scripts/source/exercise";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";
import { chooseLocale } from "../../../scripts/terminal/reader";
import { edit, judgeText } from "../helpers/attempts";
import { ANSWERS } from "../helpers/exercise-answers";
import { inSamples } from "../helpers/samples";

async function verdictsInBothLanguages(text) {
  const javaScript = await toJavaScript(toProgram("a.ts", text));
  const hearing = { maxN: 6 };
  const judgements = [
    await judgeText("a.ts", text, hearing),
    await judgeText("a.js", javaScript, hearing),
  ];
  return judgements.map(({ verdict }) => verdict);
}

/** Answers each gap, or leaves it where the answer is null. The rung's file is not consulted. */
function fillIn(exercise, gaps, answers, place = (todo, answer) => answer) {
  let rest = exercise.replace(/^ +/gm, "");
  let done = "";
  for (const [index, { stub }] of gaps.entries()) {
    const { 0: todo, index: start } = /^\/\/ TODO.*\n(\/\/.*\n)*/m.exec(rest);
    const given = todo + (stub ? `${stub.replace(/^ +/gm, "")}\n` : "");
    const answer = answers[index];
    done += rest.slice(0, start) + (answer === null ? given : place(todo, `${answer}\n`, index));
    rest = edit(rest.slice(start), { [given]: "" });
  }
  return done + rest;
}

/** With no Markdown left in them that a terminal would show. */
function expectPlainTexts(texts, atLeast) {
  expect(texts.length).toBeGreaterThanOrEqual(atLeast);
  for (const text of texts) expect(text).toMatch(/\p{L}/u);
  expect(texts.join("\n")).not.toMatch(/```|\]\(|<\/?details|<!--|\*\*/);
  expect(texts.flatMap((text) => text.split("\n")).filter((row) => stringWidth(row) > 80)).toEqual(
    [],
  );
}

function expectTaskAndQuestion({ pages, problem }) {
  const [{ question, answer }] = questionsOn(pages.at(-1), [problem.id]);
  expectPlainTexts([taskOn(pages.at(-1), [problem.id]), question, answer], 3);
  expect(question).toMatch(/[?？]/);
}

/** The lines of `after` that `before` does not have, without their margins. */
function linesAdded(before, after) {
  const added = diffLines(before, after).filter((part) => part.added);
  return added.flatMap(({ value }) => value.split("\n").map((line) => line.trim())).filter(Boolean);
}

const linesLeftOut = (variant) => linesAdded(exerciseFor(variant), readProgram(variant.file).text);

describe("the interview's route", () => {
  const exercises = listParts()[0].steps.flatMap(({ variant }) => variant ?? []);
  const answer = readProgram(exercises.at(-1).file).text;
  // What the blank page lacks, less the function's own two lines, which LeetCode gives.
  const lines = linesAdded("", answer.slice(answer.indexOf("function"))).slice(1, -1);
  const unwritten = (steps) => lines.filter((line) => !steps.flatMap(linesLeftOut).includes(line));

  it("has every line of problem 51's rung 02 written once, and needs each step for that", () => {
    expect(exercises.map(seriesOf)).toEqual(["52-rung-01", "52-rung-02", "51-rung-02"]);
    expect(unwritten(exercises)).toEqual([]);
    for (const index of exercises.keys()) {
      expect(unwritten(exercises.toSpliced(index, 1))).not.toEqual([]);
    }
  });

  it("leaves out more at each step", () => {
    const counts = [...exercises.map((each) => linesLeftOut(each).length), lines.length];
    for (const [index, count] of counts.slice(1).entries()) {
      expect(count).toBeGreaterThan(counts[index]);
    }
  });
});

describe.each(listParts().flatMap(({ steps }) => steps))("the page of $title", (step) => {
  const page = readFileSync(step.pages.at(-1), "utf8");

  it("shows the missing lines only after the learner's turn, but for the worked example", () => {
    const variant = step.variant ?? listCourse(step.problem)[step === FAST_STEP ? 4 : 1];
    const beforeTurn = page.slice(0, page.indexOf("## Your turn"));
    const statements = linesLeftOut(variant).filter((line) => line.endsWith(";"));
    const shown = statements.filter((line) => beforeTurn.includes(line));
    expect(shown).toEqual(step.series === "52-rung-01" ? statements : []);
  });
});

describe.each(ALL_PROBLEMS)("$title", (problem) => {
  it("has a starter that compiles and fails", async () => {
    const { text } = readProgram(problemFile(problem, "starter.ts"));
    expect(await verdictsInBothLanguages(text)).toEqual(["wrong-answer", "wrong-answer"]);
  });

  describe.each(listCourse(problem))("$stem", (variant) => {
    const gaps = variant.rung.exercise[problem.id];
    const answers = ANSWERS[variant.stem]?.[problem.id];
    const exercise = exerciseFor(variant);
    const name = `${seriesOf(variant)}-1`;

    it.each(LOCALES)("starts unsolved in %s, with each TODO in JavaScript too", async (locale) => {
      const exercise = exerciseFor(variant, locale);
      expect(await verdictsInBothLanguages(exercise)).not.toContain("accepted");
      const javaScript = await toJavaScript(toProgram("a.ts", exercise));
      const { untouched, openTodos } = await readAuthorship(toProgram(`${name}.js`, javaScript));
      expect([untouched, openTodos.length]).toEqual(["exercise", gaps.length]);
    });

    it("passes with the answers of helpers/exercise-answers.ts, and needs each", async () => {
      if (answers?.length !== gaps.length) {
        throw new Error(`Give ANSWERS["${variant.stem}"][${problem.id}] one answer for each gap.`);
      }
      const filled = fillIn(exercise, gaps, answers);
      expect(await verdictsInBothLanguages(filled)).toEqual(["accepted", "accepted"]);
      expect((await readIdeas(toProgram(`${name}.ts`, filled), problem)).hasIdea).toBe(true);

      for (const index of gaps.keys()) {
        const unfinished = fillIn(exercise, gaps, answers.with(index, null));
        const { explanation, line } = await judgeText(
          `${name}.js`,
          await toJavaScript(toProgram("a.ts", unfinished)),
          { maxN: 6, seconds: 1 },
        );
        expect(explanation.kind).toBe(gaps.length === 1 ? "untouched" : "unfinished");
        expect(line === null).toBe(gaps.length === 1);
      }
    });

    it.each([
      ["in the place of", (todo, answer) => answer],
      ["below", (todo, answer) => todo + answer],
      ["below or in the place of", (todo, answer, index) => (index % 2 ? "" : todo) + answer],
      ["in the place of or below", (todo, answer, index) => (index % 2 ? todo : "") + answer],
    ])("knows its open gaps, whichever are answered %s their TODOs", async (_, place) => {
      for (const given of LOCALES.map((locale) => exerciseFor(variant, locale))) {
        for (let answered = 0; answered < 2 ** gaps.length; answered++) {
          const some = answers.map((answer, index) => (answered & (1 << index) ? answer : null));
          const text = fillIn(given, gaps, some, place);
          const authorship = await readAuthorship(toProgram(`${name}.ts`, text));
          const open = authorship.openTodos.map((line) => authorship.gaps.get(line));
          expect(open).toEqual([...gaps.keys()].filter((index) => some[index] === null));
        }
      }
    });

    it("has its own idea and the earlier ones, and no later rung's", async () => {
      const { text } = readProgram(variant.file);
      expect((await readIdeas(toProgram("a.ts", text), problem)).reached).toBe(variant.rung);
      for (const later of listCourse(problem).filter(({ number }) => number > variant.number)) {
        const program = toProgram(`${seriesOf(later)}-1.ts`, text);
        expect((await readIdeas(program, problem)).hasIdea).toBe(false);
      }
    });
  });
});

describe.each(LOCALES)("the pages in %s", (locale) => {
  beforeAll(() => chooseLocale(locale));
  afterAll(() => chooseLocale("en"));

  it.each(PARTS)("the part %s has its idea and a piece of code, and asks nothing again", (part) => {
    const page = readFileSync(twinOf(lessonFile("parts"), locale), "utf8");
    const [, question] = page.split(`## ${part}\n`)[1].split("\n");
    for (const kind of KINDS) {
      const { hints } = readPart(part, [kind, 51]);
      expectPlainTexts(hints, 2);
      expect(hints.at(-1)).toMatch(/^ {2}/);
      expect(hints.join("").replace(/\s/g, "")).not.toContain(question.replace(/\s/g, ""));
    }
  });

  it.each([...ALL_PROBLEMS.map(starterStep), FAST_STEP])(
    "$title has a task, hints and a question",
    (step) => {
      expectTaskAndQuestion(step);
      expectPlainTexts(hintsOn(step.pages.at(-1), [step.problem.id]), 3);
    },
  );

  it.each(ALL_PROBLEMS.flatMap(listCourse).map(exerciseStep))(
    "$title has a task, a question, and hints for each gap",
    (step) => {
      const { problem, variant, pages } = step;
      expectTaskAndQuestion(step);
      for (const gap of variant.rung.exercise[problem.id].keys()) {
        const hints = hintsOn(pages.at(-1), [problem.id], gap);
        expectPlainTexts(hints, 2);
        expect(hints.join()).not.toContain("TODO");
      }
    },
  );
});

it.each([
  ["52-rung-01-1.ts", 23],
  ["52-rung-02-1.ts", 14],
  ["51-rung-02-1.ts", 22],
])("%s, begun with an earlier release's gaps, is told of its first TODO", async (name, line) => {
  const { text } = readProgram(inSamples("stored", name.replace("rung", "gaps")));
  expect(await judgeText(name, text, { maxN: 5 })).toMatchObject({
    line,
    explanation: { kind: "unfinished" },
  });
});

it("tells a compile error in an answer before the gaps that are left", async () => {
  const draft = edit(exerciseFor(listCourse(PROBLEMS[52])[2]), {
    "// TODO: Set": "colums[0] = 1; //",
  });
  const { verdict, explanation } = await judgeText("52-rung-03-1.ts", draft);
  expect([verdict, explanation]).toEqual(["compile-error", null]);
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
    const { reached } = await readIdeas(toProgram("a.js", grid(queen, empty)), PROBLEMS[52]);
    expect(reached.stem).toBe("01-naive-array");
  });
});
