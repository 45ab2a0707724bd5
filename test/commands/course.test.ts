// What `practice` hands out, and where it sends a learner next.
import { exerciseFor, lessonAfter, nearestRung } from "../../scripts/practice/course";
import { ALL_PROBLEMS, problemFile } from "../../scripts/kata/problems";
import { LAST_COURSE_RUNG, listRungs } from "../../scripts/kata/variants";
import { readProgram, toProgram } from "../../scripts/source/program";
import { toJavaScript } from "../../scripts/source/to-javascript";
import { judgeText } from "../helpers/attempts";

async function verdictsInBothLanguages(text) {
  const javaScript = await toJavaScript(toProgram("a.ts", text));
  const hearing = { maxN: 6 };
  const judgements = [
    await judgeText("a.ts", text, hearing),
    await judgeText("a.js", javaScript, hearing),
  ];
  return judgements.map(({ verdict }) => verdict);
}

/** Writes the rung's own lines in the place of each TODO, and touches nothing else. */
function fillIn(exercise, rung) {
  const given = exercise.split(
    /^ *\/\/ TODO.*\n(?: *\/\/.*\n)*(?:.*(?:free = 0;\n.*\n.*|return (?:0|\[]|boards);)\n)?/m,
  );
  const escaped = given.map((text) => text.replace(/\W/g, "\\$&"));
  const [, ...answers] = RegExp(`^${escaped.join("([^]+?)")}$`).exec(rung);
  return given.map((text, index) => text + (answers[index] ?? "")).join("");
}

describe.each(ALL_PROBLEMS)("$title", (problem) => {
  it("has a starter that compiles and fails", async () => {
    const { text } = readProgram(problemFile(problem, "starter.ts"));
    expect(await verdictsInBothLanguages(text)).toEqual(["wrong-answer", "wrong-answer"]);
  });

  describe.each(listRungs(problem).slice(0, LAST_COURSE_RUNG))("$stem", (rung) => {
    const program = readProgram(rung.file);

    it("has an exercise that fails as given, and passes once filled in", async () => {
      const exercise = exerciseFor(rung);
      expect(await verdictsInBothLanguages(exercise)).toEqual(["wrong-answer", "wrong-answer"]);
      expect(await toJavaScript(toProgram("a.ts", exercise))).toContain("// TODO: ");
      const filled = fillIn(exercise, program.text);
      expect(await verdictsInBothLanguages(filled)).toEqual(["accepted", "accepted"]);
    });

    it("leads on to the next lesson, and from the last to the interview", async () => {
      const next = rung.number < LAST_COURSE_RUNG ? `0${rung.number + 1}-` : "interview";
      expect(lessonAfter(await nearestRung(program, problem))).toContain(next);
    });
  });
});
