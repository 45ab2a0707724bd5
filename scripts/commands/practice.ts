import type { Command } from "commander";
import { UsageError } from "../kata/errors";
import { type Problem, PROBLEMS } from "../kata/problems";
import { listCourse, nameRungs, type Variant } from "../kata/variants";
import type { Wishes } from "../practice/attempts";
import { exerciseStep, starterStep } from "../practice/course";
import { practise } from "../practice/practice";
import { parseProblem, parseVariant, PROBLEM_HELP } from "../terminal/arguments";

export function addPractice(program: Command): void {
  program
    .command("practice")
    .description("take the course, or open one attempt or exercise, judged at every save")
    .argument("[problem]", `${PROBLEM_HELP}; by default the course's first open step`)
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

function practice(
  problemText: string | undefined,
  rungText: string | undefined,
  wishes: Wishes,
): Promise<void> {
  if (problemText === undefined) return practise(wishes);
  const problem = parseProblem(problemText);
  if (rungText === undefined) return practise(wishes, starterStep(problem));
  return practise(wishes, exerciseStep(parseRung(problem, rungText)));
}
