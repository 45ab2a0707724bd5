// What `h` says: a little more each time, about the fault or the gap that the latest save has.
import { isEqual } from "lodash";
import { mayBeSlip } from "../judge/diagnose";
import { lineToName } from "../judge/hint";
import type { SearchResult } from "../judge/repair/search";
import { topicOf } from "../judge/wording/next-step";
import { formatRepair } from "../judge/wording/report";
import { paragraphs, wrap } from "../terminal/format";
import { displayPath, paint } from "../terminal/output";
import type { Step } from "./course";
import { hintsOn, readPart } from "./pages";
import type { Review } from "./tutor";

function listHints({ problem, pages }: Step, review: Review): string[] {
  const { judgement, next, ideas } = review;
  const { gaps, openTodos, explanation, symptom } = judgement;
  const line = lineToName(judgement, next) ?? ideas?.sighting?.line ?? openTodos[0];
  const gap = gaps.get(line);
  // A name that an open TODO is to declare is no fault yet.
  const isUnwritten = explanation?.kind === "untouched" || explanation?.kind === "unfinished";
  const lacksName = symptom?.failure?.unknownName && !isUnwritten;
  const part = lacksName ? "names" : next && topicOf(next);

  const facts = [problem.id, next?.finding.kind];
  const forStep = hintsOn(pages.at(-1)!, facts, gap);
  if (!part) return forStep;
  // A part's words are for any search. An exercise can say what this very one needs.
  const forFault = readPart(part, facts).hints;
  return gap === undefined ? forFault : [forFault[0], ...forStep];
}

function wordLastResort({ variant }: Step): string {
  const finished = variant ? ` The finished rung is ${displayPath(variant.file)}.` : "";
  return wrap(`That was the last hint.${finished}`);
}

/** The hints for one step. They go on from save to save, and start again for another fault. */
export class Hints {
  private hints: string[] = [];
  private given = 0;

  constructor(private readonly step: Step) {}

  async next(review: Review, findRepair: () => Promise<SearchResult | undefined>): Promise<string> {
    const hints = listHints(this.step, review);
    const count = hints.length + Number(mayBeSlip(review.judgement));
    if (!isEqual(hints, this.hints) || this.given >= count) this.given = 0;
    this.hints = hints;

    const heading = paint("bold", `Hint ${this.given + 1} of ${count}`);
    const hint = hints.at(this.given);
    const search = hint ? undefined : await findRepair();
    if (!hint && !search) return "The search for a repair was stopped.";
    this.given++;
    const text = search ? `: the repair\n${formatRepair(review.program, search)}` : `\n${hint}`;
    const isAtAnEnd = this.given === count && !search?.repair;
    return paragraphs(heading + text, isAtAnEnd && wordLastResort(this.step));
  }
}
