// The search for a repair, as a person waits for it.
import { lineToName, searchForRepair } from "../judge/hint";
import type { Hearing } from "../judge/judge";
import type { SearchResult } from "../judge/repair/search";
import { wordPlace, wordSearch } from "../judge/wording/hint";
import { asPlainText, wrap } from "../terminal/format";
import { withProgress } from "../terminal/output";
import type { Review } from "./tutor";

export function mend(
  { program, judgement, next }: Review,
  { maxN, signal }: Hearing,
  howToStop: string,
): Promise<SearchResult> {
  let percent = 0;
  const onProgress = (share: number): void => {
    percent = Math.round(100 * share);
  };
  return withProgress(
    () => `Searching for a repair, ${percent}% (${howToStop})`,
    () => searchForRepair(program, judgement, next, { maxN, signal, onProgress }),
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
