// The judge as a person meets it: the verdict with its next step, and then the slower help.
import { mayBeSlip } from "../judge/diagnose";
import type { Judgement } from "../judge/findings";
import { lineToName } from "../judge/hint";
import { type Hearing, judge } from "../judge/judge";
import { findNextStep, type NextStep } from "../judge/next-step";
import type { SearchResult } from "../judge/repair/search";
import { formatJudgement } from "../judge/wording/report";
import type { Rung } from "../kata/ladder";
import { exerciseNamedBy } from "../source/exercise";
import type { Program } from "../source/program";
import { withProgress } from "../terminal/output";
import { findMissingIdea, profileRuns, rungReached, showsEveryCost } from "./ideas";
import { wordExerciseDone, wordMissingIdea, wordRungReached } from "./wording";

export interface Lesson extends Hearing {
  /** Says how to ask for a repair. */
  offer?: string;
  /** Takes each piece of the report as it is ready. */
  say: (text: string) => Promise<unknown>;
}

/** What the learner has been told of one save. */
export interface Review {
  program: Program;
  judgement: Judgement;
  /** It is accepted and, if it is an exercise, has its rung's idea. */
  isComplete: boolean;
  /** For a complete file: its exercise's rung, or else the rung that it has come as far as. */
  rung?: Rung;
  /** For a failing file. */
  next: NextStep | null;
  /** Once a repair has been searched for. */
  search?: SearchResult;
}

export async function tutor(program: Program, lesson: Lesson): Promise<Review> {
  const judgement = await withProgress("Judging", () => judge(program, lesson));
  const next = await withProgress("Watching", () =>
    findNextStep(program, judgement, lesson.signal),
  );
  const review = { program, judgement, next, isComplete: false };
  const offer = mayBeSlip(judgement) && !needsRepair(review) ? lesson.offer : "";
  await lesson.say(formatJudgement(program, judgement, next, offer));
  return judgement.verdict === "accepted" ? lookForIdea(review, lesson) : review;
}

/** With no line to name, the search for a repair does not wait to be asked. */
export function needsRepair({ judgement, next }: Review): boolean {
  return mayBeSlip(judgement) && lineToName(judgement, next) === null;
}

async function lookForIdea(review: Review, { signal, say }: Lesson): Promise<Review> {
  const { program, judgement } = review;
  const runs = await withProgress("Counting", () =>
    profileRuns(program, judgement.problem!, signal),
  );

  const wanted = exerciseNamedBy(program.file)?.rung;
  if (!wanted) {
    const rung = rungReached(runs);
    if (rung && showsEveryCost(runs)) await say(wordRungReached(rung));
    return { ...review, isComplete: true, rung };
  }

  const missing = findMissingIdea(wanted, runs);
  if (missing) {
    await say(`\n${wordMissingIdea(wanted, missing, runs!.large.n)}`);
    return review;
  }
  await say(wordExerciseDone(wanted, showsEveryCost(runs)));
  return { ...review, isComplete: true, rung: wanted };
}
