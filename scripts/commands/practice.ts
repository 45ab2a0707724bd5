import { UsageError } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { listCourse, nameRungs, type Variant } from "../kata/variants";
import type { Wishes } from "../practice/attempts";
import { exerciseStep, FAST_STEP, starterStep } from "../practice/course";
import { practise } from "../practice/practice";
import { parseProblem, parseVariant } from "../terminal/arguments";
import { chooseLocale } from "../terminal/reader";

function parseRung(problem: Problem, text: string): Variant {
  const rung = parseVariant(problem, text);
  const course = listCourse(problem);
  if (course.some(({ file }) => file === rung.file)) return rung;
  throw new UsageError(`${rung.name} has no exercise. Choose ${nameRungs(course)}.`);
}

export function run(
  problemText: string | undefined,
  rungText: string | undefined,
  wishes: Wishes,
): Promise<void> {
  chooseLocale(wishes.lang);
  if (problemText === undefined) return practise(wishes);
  const problem = parseProblem(problemText);
  if (rungText === undefined) return practise(wishes, starterStep(problem));
  const isFast = problem === FAST_STEP.problem && rungText.toLowerCase() === "fast";
  if (isFast) return practise(wishes, FAST_STEP);
  return practise(wishes, exerciseStep(parseRung(problem, rungText)));
}
