// The judge as a person meets it: the verdict with its next step or, for a right file, its idea.
import { mayBeSlip } from "../judge/diagnose";
import type { Judgement } from "../judge/findings";
import { lineToName } from "../judge/hint";
import { type Ideas, readIdeas } from "../judge/idea/ideas";
import { type Hearing, judge } from "../judge/judge";
import { findNextStep, type NextStep } from "../judge/next-step";
import type { SearchResult } from "../judge/repair/search";
import { wordIdeas } from "../judge/wording/idea";
import { formatJudgement } from "../judge/wording/report";
import type { Program } from "../source/program";
import { wrap } from "../terminal/format";
import { withProgress } from "../terminal/output";

/** What is known of one save. */
export interface Review {
  program: Program;
  judgement: Judgement;
  /** For a failing file. */
  next: NextStep | null;
  /** For an accepted one. */
  ideas?: Ideas;
  /** Once a repair has been searched for. */
  search?: SearchResult;
}

export async function reviewFile(
  program: Program,
  hearing: Hearing,
  readsIdeas = true,
): Promise<Review> {
  const { signal } = hearing;
  return withProgress("Judging", async () => {
    const judgement = await judge(program, hearing);
    const next = await findNextStep(program, judgement, signal);
    if (judgement.verdict !== "accepted" || !readsIdeas) return { program, judgement, next };
    const ideas = await readIdeas(program, judgement.problem!, signal);
    return { program, judgement, next, ideas };
  });
}

/** With no line to name, the search for a repair does not wait to be asked. */
export function needsRepair({ judgement, next }: Review): boolean {
  return mayBeSlip(judgement) && lineToName(judgement, next) === null;
}

/** `offer` says how to ask for a repair. */
export function formatReview(review: Review, offer: string): string {
  const { program, judgement, next, ideas } = review;
  const isOffered = mayBeSlip(judgement) && !needsRepair(review);
  const afterword = ideas ? wrap(wordIdeas(program, ideas)) : "";
  return formatJudgement(program, judgement, next, isOffered ? offer : afterword);
}
