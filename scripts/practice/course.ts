// The steps that `practice` can open, and the way that the course takes through them.
import { COURSE, type Rung } from "../kata/ladder";
import { type Problem, problemFile, PROBLEMS } from "../kata/problems";
import { labelOf, lessonFile, listCourse, type Variant } from "../kata/variants";
import { exerciseFor, seriesOf } from "../source/exercise";
import { readProgram, toProgram } from "../source/program";
import { toJavaScript } from "../source/to-javascript";
import type { Wishes } from "./attempts";

export interface Step {
  problem: Problem;
  /** The rung whose exercise it is. Without one, it is the problem from its blank starter. */
  variant?: Variant;
  /** Names the step, and its files before their number. */
  series: string;
  title: string;
  /** The pages to read, in order. */
  pages: string[];
  /** The page that has its three hints. */
  hintsPage: string;
}

/** After problem 52: the rung that an interview expects, and the one that it asks for next. */
const LISTING_RUNGS = [2, 5];

function pagesOf({ primer, stem }: Rung): string[] {
  return (primer ? [primer, stem] : [stem]).map(lessonFile);
}

export function exerciseStep(variant: Variant): Step {
  const { problem, stem } = variant;
  const title = `problem ${problem.id}, rung ${labelOf(variant)}`;
  // The lessons count boards, so one more page says how to list them.
  const listing = problem.id === 51 ? [lessonFile("listing-and-counting")] : [];
  const pages = [...pagesOf(variant.rung!), ...listing];
  return { problem, variant, series: seriesOf(variant), title, pages, hintsPage: lessonFile(stem) };
}

export function starterStep(problem: Problem): Step {
  const statement = problemFile(problem, "README.md");
  const title = `problem ${problem.id}, from the blank starter`;
  const pages = problem.id === 51 ? [statement, lessonFile("interview")] : [statement];
  return { problem, series: `${problem.id}-attempt`, title, pages, hintsPage: statement };
}

export function listSteps(): Step[] {
  const counting = listCourse(PROBLEMS[52]);
  const listing = listCourse(PROBLEMS[51]).filter(({ number }) => LISTING_RUNGS.includes(number!));
  return [...[...counting, ...listing].map(exerciseStep), starterStep(PROBLEMS[51])];
}

export async function startingText({ problem, variant }: Step, { js }: Wishes): Promise<string> {
  const start = variant
    ? toProgram("exercise.ts", exerciseFor(variant))
    : readProgram(problemFile(problem, "starter.ts"));
  return js ? toJavaScript(start) : start.text;
}

/** What to read after a rung, or at the very start. */
export function pagesAfter(rung: Rung | undefined): string[] {
  const next = COURSE[rung ? COURSE.indexOf(rung) + 1 : 0];
  return next ? pagesOf(next) : [lessonFile("interview")];
}
