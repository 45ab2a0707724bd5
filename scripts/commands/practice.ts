import type { Command } from "commander";
import { openAttempt } from "../judge/attempts";
import { exerciseFor } from "../judge/course";
import { KEYS, practise } from "../judge/practice";
import { type Problem, problemFile } from "../kata/problems";
import { LAST_COURSE_RUNG, lessonFile, type Variant } from "../kata/variants";
import { UsageError } from "../runner/errors";
import { readProgram, toProgram } from "../runner/program";
import { toJavaScript } from "../runner/to-javascript";
import { parseProblem, parseVariant, PROBLEM_HELP } from "../terminal/arguments";
import { displayPath, paint, print } from "../terminal/output";

export function addPractice(program: Command): void {
  program
    .command("practice")
    .description("open an attempt, or one rung's exercise, and judge it at every save")
    .argument("<problem>", PROBLEM_HELP)
    .argument("[rung]", `1 to ${LAST_COURSE_RUNG}, or a rung's name`)
    .option("--js", "practise in JavaScript")
    .option("--fresh", "start another attempt, and keep the old ones")
    .action(practice);
}

function parseRung(problem: Problem, text: string): Variant {
  const rung = parseVariant(problem, text);
  if (rung.kind === "rung" && rung.number! <= LAST_COURSE_RUNG) return rung;
  throw new UsageError(`${rung.name} has no exercise. Choose 1 to ${LAST_COURSE_RUNG}.`);
}

async function practice(
  problemText: string,
  rungText: string | undefined,
  options: { js?: boolean; fresh?: boolean },
): Promise<void> {
  const problem = parseProblem(problemText);
  const rung = rungText === undefined ? undefined : parseRung(problem, rungText);
  const start = rung
    ? toProgram("exercise.ts", exerciseFor(rung))
    : readProgram(problemFile(problem, "starter.ts"));
  const given = options.js ? await toJavaScript(start) : start.text;
  const series = `${problem.id}-${rung ? `rung-0${rung.number}` : "attempt"}`;
  const { file, isNew } = openAttempt(series, given, options);

  const reading = rung ? lessonFile(rung.stem) : problemFile(problem, "README.md");
  await print((isNew ? "New attempt:" : "Resuming:").padEnd(21) + paint("bold", file));
  await print((rung ? "Lesson:" : "Statement and hints:").padEnd(21) + displayPath(reading));
  await print(`Open the attempt in your editor. Each save is judged here.\n${KEYS}`);
  practise(file, problem, rung && { rung: rung.number!, given });
}
