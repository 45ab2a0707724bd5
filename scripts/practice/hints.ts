// What `h` says: a little more each time.
import { mayBeSlip } from "../judge/diagnose";
import type { SearchResult } from "../judge/repair/search";
import { formatRepair } from "../judge/wording/report";
import { paragraphs, wrap } from "../terminal/format";
import { displayPath, paint } from "../terminal/output";
import type { Step } from "./course";
import { hintsForPart, hintsOnPage } from "./pages";
import type { Review } from "./tutor";

interface Help {
  title: string;
  text: string;
}

function listHelp({ problem, variant, hintsPage }: Step, review: Review | undefined): Help[] {
  const faultyPart = review?.next?.finding.part;
  const forStep = hintsOnPage(hintsPage, problem);
  const forFault = faultyPart ? hintsForPart(faultyPart) : forStep;
  // A part's own words are for any search. An exercise can say what this very one needs.
  const [, idea, shape] = variant ? forStep : forFault;
  return [
    { title: faultyPart ? `a nudge for "${faultyPart}"` : "a nudge", text: forFault[0] },
    { title: "the idea", text: idea },
    { title: "the shape of the code", text: shape },
  ];
}

function wordLastResort({ variant, hintsPage }: Step): string {
  const place = variant
    ? `The finished rung is ${displayPath(variant.file)}.`
    : `${displayPath(hintsPage)} has hints for the whole search.`;
  return wrap(`That was the last hint. Press t to watch your own search, step by step.\n${place}`);
}

/** The hints for one step. It remembers those that it has given, from save to save. */
export class Hints {
  private readonly given = new Set<string>();

  constructor(private readonly step: Step) {}

  /** The first that has not been given, for the latest save. After the last they begin again. */
  async next(
    review: Review | undefined,
    findRepair: () => Promise<SearchResult | undefined>,
  ): Promise<string> {
    if (review?.isComplete) return "This file is done, and needs no hint. Press n to go on.";
    const help = listHelp(this.step, review);
    const endsInRepair = review !== undefined && mayBeSlip(review.judgement);
    const count = help.length + Number(endsInRepair);
    const heading = (number: number, title: string): string =>
      paint("bold", `Hint ${number} of ${count}: ${title}`);

    const areAllGiven = help.every(({ text }) => this.given.has(text));
    if (areAllGiven && endsInRepair) {
      const search = await findRepair();
      if (!search) return "The search for a repair was stopped.";
      this.given.clear();
      const text = formatRepair(review.program, search);
      return paragraphs(
        heading(count, "the repair"),
        text,
        !search.repair && wordLastResort(this.step),
      );
    }

    if (areAllGiven) this.given.clear();
    const index = help.findIndex(({ text }) => !this.given.has(text));
    const { title, text } = help[index];
    this.given.add(text);
    return paragraphs(
      heading(index + 1, title),
      text,
      index + 1 === count && wordLastResort(this.step),
    );
  }
}
