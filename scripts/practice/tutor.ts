// The judge as a person meets it: the verdict at once, and then the slower help.
import { pickBy } from "lodash";
import { type Checklist, NOTHING_SEEN } from "../checklist/checklist";
import { examineParts, findHint, type Hint } from "../judge/hint";
import { type Hearing, judge } from "../judge/judge";
import { formatChecklist, formatHint, formatJudgement } from "../judge/wording/report";
import type { Rung } from "../kata/ladder";
import type { Problem } from "../kata/problems";
import { lessonFile, shortLabelOf } from "../kata/variants";
import type { Program } from "../source/program";
import { displayPath, print, withProgress } from "../terminal/output";
import { lessonAfter, nearestRung } from "./course";

export interface Lesson extends Hearing {
  /** Ends the sentence "To see how, ". */
  howToReveal?: string;
  /** Set for an exercise, where there is no need to work out which rung it is nearest to. */
  rung?: Rung;
  /** Carries the checklist from one save to the next, so that progress can be told. */
  memory?: { checklist?: Checklist };
}

/** Returns the hint that it has printed, or null for a file that is accepted. */
export async function tutor(program: Program, lesson: Lesson): Promise<Hint | null> {
  const { memory = {} } = lesson;
  const judgement = await withProgress("Judging", () => judge(program, lesson));
  await print(formatJudgement(program, judgement));
  if (judgement.verdict === "accepted") {
    memory.checklist = undefined;
    await print(await whatToReadNext(program, judgement.problem!, lesson.rung));
    return null;
  }

  const examination = await withProgress("Watching", () =>
    examineParts(program, judgement, lesson),
  );
  const parts = formatChecklist(program, examination, memory.checklist);
  // A save that does not even run says nothing of the parts that were at fault before it.
  memory.checklist = { ...NOTHING_SEEN, ...memory.checklist, ...pickBy(examination.checklist) };
  if (parts) await print(`\n${parts}`);

  const hint = await withProgress("Searching", () =>
    findHint(program, judgement, examination, lesson),
  );
  const text = formatHint(program, judgement, examination, hint, lesson.howToReveal);
  if (text) await print(`\n${text}`);
  return hint;
}

async function whatToReadNext(program: Program, problem: Problem, known?: Rung): Promise<string> {
  const rung = known ?? (await nearestRung(program, problem));
  const advice = `Read next: ${displayPath(lessonFile(lessonAfter(rung)))}`;
  return known ? advice : `Yours is nearest to rung ${shortLabelOf(rung)}. ${advice}`;
}
