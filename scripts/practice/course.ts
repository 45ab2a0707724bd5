// The steps that `practice` can open, and the way that the course takes through them.
import { COURSE, INTERVIEW_RUNG, type Rung } from "../kata/ladder";
import { type Problem, problemFile, PROBLEMS } from "../kata/problems";
import {
  labelOf,
  lessonFile,
  listCourse,
  LISTING_PAGE,
  taskPageOf,
  type Variant,
} from "../kata/variants";
import { exerciseFor, FAST_SERIES, seriesOf } from "../source/exercise";
import { readProgram, toProgram } from "../source/program";
import { toJavaScript } from "../source/to-javascript";
import { readerLocale } from "../terminal/reader";

export interface Step {
  problem: Problem;
  /** The rung whose exercise it is. Without one, it starts from the blank page. */
  variant?: Variant;
  /** Names the step, and its files before their number. */
  series: string;
  title: string;
  /** To read, in order, by their English files. The last has the step's task, its hints and its question. */
  pages: string[];
}

export interface CoursePart {
  title: string;
  steps: Step[];
}

export const FAST_STEP: Step = {
  problem: PROBLEMS[52],
  series: FAST_SERIES,
  title: "problem 52, fast, from the blank page",
  pages: [lessonFile("fast-from-memory")],
};

function pagesOf({ primer, stem }: Rung): string[] {
  return (primer ? [primer, stem] : [stem]).map(lessonFile);
}

export function exerciseStep(variant: Variant): Step {
  const { problem, rung } = variant;
  const title = `problem ${problem.id}, rung ${labelOf(variant)}`;
  const listing = problem.id === 51 ? [LISTING_PAGE] : [];
  const isAboutListing = taskPageOf(variant) === LISTING_PAGE;
  const pages = isAboutListing ? listing : [...listing, ...pagesOf(rung!)];
  return { problem, variant, series: seriesOf(variant), title, pages };
}

export function starterStep(problem: Problem): Step {
  const title = `problem ${problem.id}, from the blank page`;
  const pages = [problemFile(problem, "README.md")];
  return { problem, series: `${problem.id}-attempt`, title, pages };
}

export function listParts(): CoursePart[] {
  const counting = listCourse(PROBLEMS[52]);
  const listing = listCourse(PROBLEMS[51]).filter(({ number }) => number === INTERVIEW_RUNG);
  const route = [...counting.filter(({ number }) => number! <= INTERVIEW_RUNG), ...listing];
  const faster = counting.filter(({ number }) => number! > INTERVIEW_RUNG);
  return [
    {
      title: "The interview's route",
      steps: [...route.map(exerciseStep), starterStep(PROBLEMS[51])],
    },
    { title: "Making it fast", steps: [...faster.map(exerciseStep), FAST_STEP] },
  ];
}

export async function startingText({ problem, variant }: Step, isJs: boolean): Promise<string> {
  const start = variant
    ? toProgram("exercise.ts", exerciseFor(variant, readerLocale()))
    : readProgram(problemFile(problem, "starter.ts"));
  return isJs ? toJavaScript(start) : start.text;
}

/** What to read after a rung, or at the very start. */
export function pagesAfter(rung: Rung | undefined): string[] {
  const next = COURSE[rung ? COURSE.indexOf(rung) + 1 : 0];
  return next ? pagesOf(next) : [lessonFile("interview")];
}
