// The search for a repair, as a person waits for it. That of an exercise must keep the rung's idea.
import { lineToName, searchForRepair } from "../judge/hint";
import type { Hearing } from "../judge/judge";
import type { SearchResult } from "../judge/repair/search";
import { wordPlace, wordSearch } from "../judge/wording/hint";
import { exerciseNamedBy } from "../source/exercise";
import type { Program } from "../source/program";
import { asPlainText, wrap } from "../terminal/format";
import { withProgress } from "../terminal/output";
import { findMissingIdea, profileRuns } from "./ideas";
import type { Review } from "./tutor";

export function mend(
  { program, judgement, next }: Pick<Review, "program" | "judgement" | "next">,
  { maxN, signal }: Hearing,
  howToStop: string,
): Promise<SearchResult> {
  const rung = exerciseNamedBy(program.file)?.rung;
  async function keepsIdea(changed: Program): Promise<boolean> {
    if (!rung) return true;
    const isSandboxed = true;
    const runs = await profileRuns(changed, judgement.problem!, signal, isSandboxed);
    return !findMissingIdea(rung, runs);
  }

  let percent = 0;
  const onProgress = (share: number): void => {
    percent = Math.round(100 * share);
  };
  return withProgress(
    () => `Searching for a repair, ${percent}% (${howToStop})`,
    () => searchForRepair(program, judgement, next, { maxN, signal, keepsIdea, onProgress }),
  );
}

/** Where the repair is, for a learner who has not asked to see it. */
export function formatPlace(
  { program, judgement, next }: Review,
  search: SearchResult,
  offer: string,
): string {
  const { repair, outcome } = search;
  if (!repair) return wrap(wordSearch(outcome));
  const place = wordPlace(program, repair, lineToName(judgement, next, search));
  const prose = wrap(asPlainText(`${place}\n${repair.families[0].question}`));
  return `${prose}\n${asPlainText(offer)}`;
}
