// What `h` says: a little more each time, about the fault or the gap that the latest save has.
import { compact } from "lodash";
import { mayBeSlip } from "../judge/diagnose";
import { lineToName } from "../judge/hint";
import type { SearchResult } from "../judge/repair/search";
import { formatRepair } from "../judge/wording/report";
import { readAuthorship } from "../source/authorship";
import { paragraphs, wrap } from "../terminal/format";
import { displayPath, paint } from "../terminal/output";
import type { Step } from "./course";
import { hintsForPart, hintsOn } from "./pages";
import type { Review } from "./tutor";

async function listHints({ problem, pages }: Step, review: Review): Promise<string[]> {
  const { program, judgement, next, ideas } = review;
  const { gaps, openTodos } = await readAuthorship(program);

  const line = lineToName(judgement, next) ?? ideas?.sighting?.line ?? openTodos[0];
  const gap = gaps.get(line);
  const part = judgement.symptom?.failure?.unknownName ? "names" : next?.finding.part;

  const facts = [problem.id, next?.finding.kind];
  const forStep = hintsOn(pages.at(-1)!, facts, gap?.name);
  if (!part) return forStep;
  // A part's words are for any search. An exercise can say what this very one needs.
  const forFault = hintsForPart(part, facts);
  return gap ? [forFault[0], ...forStep] : forFault;
}

function wordLastResort({ variant }: Step): string {
  const finished = variant && `The finished rung is ${displayPath(variant.file)}.`;
  return wrap(
    compact(["That was the last hint. Press t to watch your own search.", finished]).join("\n"),
  );
}

/** The hints for one step. It remembers those that it has given, from save to save. */
export class Hints {
  private readonly given = new Set<string>();

  constructor(private readonly step: Step) {}

  /** The first that has not been given. After the last they begin again. */
  async next(review: Review, findRepair: () => Promise<SearchResult | undefined>): Promise<string> {
    const hints = await listHints(this.step, review);
    const endsInRepair = mayBeSlip(review.judgement);
    const count = hints.length + Number(endsInRepair);
    const heading = (number: number): string => paint("bold", `Hint ${number} of ${count}`);

    const areAllGiven = hints.every((hint) => this.given.has(hint));
    if (areAllGiven && endsInRepair) {
      const search = await findRepair();
      if (!search) return "The search for a repair was stopped.";
      this.given.clear();
      const repair = `${heading(count)}: the repair\n${formatRepair(review.program, search)}`;
      return paragraphs(repair, !search.repair && wordLastResort(this.step));
    }

    if (areAllGiven) this.given.clear();
    const index = hints.findIndex((hint) => !this.given.has(hint));
    this.given.add(hints[index]);
    const isLast = index + 1 === count;
    return paragraphs(
      `${heading(index + 1)}\n${hints[index]}`,
      isLast && wordLastResort(this.step),
    );
  }
}
