// What `h` says: a little more each time.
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
  const { faultyPart, hint } = review ?? {};
  const forStep = hintsOnPage(hintsPage, problem);
  const forFault = faultyPart ? hintsForPart(faultyPart) : forStep;
  // A part's own words are for any search. An exercise can say what this very one needs.
  const [, idea, shape] = variant ? forStep : forFault;
  const help = [
    { title: faultyPart ? `a nudge for "${faultyPart}"` : "a nudge", text: forFault[0] },
    { title: "the idea", text: idea },
    { title: "the shape of the code", text: shape },
  ];
  if (hint?.repair) help.push({ title: "the repair", text: formatRepair(review!.program, hint) });
  return help;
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
  next(review: Review | undefined): string {
    if (review?.isComplete) return "This file is done, and needs no hint. Press n to go on.";
    const help = listHelp(this.step, review);
    if (help.every(({ text }) => this.given.has(text))) this.given.clear();
    const index = help.findIndex(({ text }) => !this.given.has(text));
    const { title, text } = help[index];
    this.given.add(text);

    const heading = paint("bold", `Hint ${index + 1} of ${help.length}: ${title}`);
    const isLastResort = index === help.length - 1 && !review?.hint?.repair;
    return paragraphs(heading, text, isLastResort && wordLastResort(this.step));
  }
}
