// The judge as a person meets it: the verdict at once, and then the slower help.
import { pickBy } from "lodash";
import { type Checklist, NOTHING_SEEN, type PartName } from "../checklist/checklist";
import { nextStepOf } from "../checklist/examine";
import type { Judgement } from "../judge/findings";
import { examineParts, findHint, type Hint } from "../judge/hint";
import { type Hearing, judge } from "../judge/judge";
import { formatChecklist, formatHint, formatJudgement } from "../judge/wording/report";
import type { Rung } from "../kata/ladder";
import { exerciseNamedBy } from "../source/exercise";
import type { Program } from "../source/program";
import { withProgress } from "../terminal/output";
import { findMissingIdea, profileRuns, rungReached, showsEveryCost } from "./ideas";
import { wordExerciseDone, wordMissingIdea, wordRungReached } from "./wording";

export interface Lesson extends Hearing {
  /** Ends the sentence "To see how, ". */
  howToReveal?: string;
  /** Takes each piece of the report as it is ready. */
  say: (text: string) => Promise<unknown>;
  /** Carries the checklist from one save to the next, so that progress can be told. */
  memory?: { checklist?: Checklist };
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
  hint?: Hint;
  faultyPart?: PartName;
}

export async function tutor(program: Program, lesson: Lesson): Promise<Review> {
  const judgement = await withProgress("Judging", () => judge(program, lesson));
  await lesson.say(formatJudgement(program, judgement));
  const follow = judgement.verdict === "accepted" ? lookForIdea : lookForFault;
  return follow({ program, judgement, isComplete: false }, lesson);
}

async function lookForIdea(review: Review, { memory = {}, signal, say }: Lesson): Promise<Review> {
  const { program, judgement } = review;
  memory.checklist = undefined;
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

async function lookForFault(review: Review, lesson: Lesson): Promise<Review> {
  const { program, judgement } = review;
  const { memory = {}, say } = lesson;
  const examination = await withProgress("Watching", () =>
    examineParts(program, judgement, lesson),
  );
  const parts = formatChecklist(program, examination, memory.checklist);
  // A save that does not even run says nothing of the parts that were at fault before it.
  memory.checklist = { ...NOTHING_SEEN, ...memory.checklist, ...pickBy(examination.checklist) };
  if (parts) await say(`\n${parts}`);

  const hint = await withProgress("Searching", () =>
    findHint(program, judgement, examination, lesson),
  );
  const text = formatHint(program, judgement, examination, hint, lesson.howToReveal);
  if (text) await say(`\n${text}`);
  return { ...review, hint, faultyPart: nextStepOf(examination)?.part ?? undefined };
}
