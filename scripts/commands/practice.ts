import type { Command } from "commander";
import { UsageError } from "../kata/errors";
import { type Problem, problemFile, PROBLEMS } from "../kata/problems";
import { lessonFile, listCourse, nameRungs, type Variant } from "../kata/variants";
import { openAttempt } from "../practice/attempts";
import { KEYS, practise } from "../practice/practice";
import { exerciseFor, seriesOf } from "../source/exercise";
import { readProgram, toProgram } from "../source/program";
import { toJavaScript } from "../source/to-javascript";
import { parseProblem, parseVariant, PROBLEM_HELP } from "../terminal/arguments";
import { displayPath, paint, print } from "../terminal/output";

const LABEL_WIDTH = "Statement and hints: ".length;

export function addPractice(program: Command): void {
  program
    .command("practice")
    .description("open an attempt, or one rung's exercise, and judge it at every save")
    .argument("<problem>", PROBLEM_HELP)
    .argument("[rung]", `${nameRungs(listCourse(PROBLEMS[52]))}, or a rung's name`)
    .option("--js", "practise in JavaScript")
    .option("--fresh", "start another attempt, and keep the old ones")
    .action(practice);
}

function parseRung(problem: Problem, text: string): Variant {
  const rung = parseVariant(problem, text);
  const course = listCourse(problem);
  if (course.some(({ file }) => file === rung.file)) return rung;
  throw new UsageError(`${rung.name} has no exercise. Choose ${nameRungs(course)}.`);
}

async function practice(
  problemText: string,
  rungText: string | undefined,
  options: { js?: boolean; fresh?: boolean },
): Promise<void> {
  const problem = parseProblem(problemText);
  const variant = rungText === undefined ? undefined : parseRung(problem, rungText);
  const start = variant
    ? toProgram("exercise.ts", exerciseFor(variant))
    : readProgram(problemFile(problem, "starter.ts"));
  const given = options.js ? await toJavaScript(start) : start.text;
  const series = variant ? seriesOf(variant) : `${problem.id}-attempt`;
  const { file, isNew } = openAttempt(series, given, options);

  const reading = variant ? lessonFile(variant.stem) : problemFile(problem, "README.md");
  await print((isNew ? "New attempt:" : "Resuming:").padEnd(LABEL_WIDTH) + paint("bold", file));
  await print(
    (variant ? "Lesson:" : "Statement and hints:").padEnd(LABEL_WIDTH) + displayPath(reading),
  );
  await print(`Open the attempt in your editor. Each save is judged here.\n${KEYS}`);
  practise(file, problem, variant?.rung);
}
