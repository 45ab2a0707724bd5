// The course's own words. Those of the verdict are in judge/wording.
import { upperFirst } from "lodash";
import type { Rung } from "../kata/ladder";
import { COURSE_PAGE, shortLabelOf } from "../kata/variants";
import { paragraphs, WIDTH, wrap } from "../terminal/format";
import { displayPath, paint } from "../terminal/output";
import type { Sighting } from "./costs";
import { pagesAfter, type Step } from "./course";
import type { Desk } from "./desk";
import type { Progress } from "./progress";

export const OFFER = "Press h for hints. The last one is a repair, if a small one can be found.";
export const NOT_DONE_YET = paint(["bold", "yellow"], "Right answers, but not done yet");

export function wordExerciseDone(rung: Rung, isSure: boolean): string {
  const done = `That completes the exercise of rung ${shortLabelOf(rung)}.`;
  const trust = "No calls of a recursive search could be counted, so its idea is taken on trust.";
  return isSure ? done : wrap(`${done} ${trust}`);
}

export function wordMissingIdea(rung: Rung, { seen, question }: Sighting, n: number): string {
  const kindly = `Getting every answer right is the hard part. What is left is the idea of rung ${shortLabelOf(rung)}: ${rung.idea}.`;
  return `${NOT_DONE_YET}\n${wrap(paragraphs(kindly, `At n = ${n}, ${seen}`, question))}`;
}

export function wordRungReached(rung: Rung): string {
  return `It has come as far as rung ${shortLabelOf(rung)} of the course.`;
}

/** One to a line, so that each path can be clicked. */
function wordPages(label: string, pages: string[]): string {
  return label + pages.map(displayPath).join(`\n${" ".repeat(label.length)}`);
}

export function wordReadNext(pages: string[]): string {
  return wordPages("Read next: ", pages);
}

function nameStep(step: Step, progress: Progress): string {
  const number = progress.numberOf(step);
  return number ? `step ${number} of ${progress.steps.length}: ${step.title}` : step.title;
}

export function wordHeader({ step, file, isNew }: Desk, progress: Progress): string {
  return [
    paint("bold", upperFirst(nameStep(step, progress))),
    wordPages("Read: ", step.pages),
    `Edit: ${paint("bold", file)} (${isNew ? "new" : "resumed"}). Each save is judged here.`,
  ].join("\n");
}

/** Where to go from a complete file, which has come as far as `rung`. */
export function wordWayOn(step: Step, progress: Progress, rung: Rung | undefined): string {
  const next = progress.after(step);
  const onward = next ? `Press ${paint("bold", "n")} for ${nameStep(next, progress)}.` : "";
  if (progress.isFinished) {
    const praise = paint(["bold", "green"], "You have finished the course.");
    const more = `For more, read ${displayPath(COURSE_PAGE)}, under "After the course".`;
    return paragraphs(`${praise}\n${more}`, onward);
  }
  const isOnTheWay = step.variant && progress.numberOf(step) > 0;
  return `${wordReadNext(isOnTheWay ? next!.pages : pagesAfter(rung))}\n${onward}`;
}

export function ruleWithTime(): string {
  const [time] = new Date().toTimeString().split(" ");
  return paint("dim", `── ${time} `.padEnd(WIDTH, "─"));
}
