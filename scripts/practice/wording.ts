// The words that the course, a rehearsal and the `judge` command share.
import type { Ideas } from "../judge/idea/ideas";
import { paint } from "../terminal/output";
import { namePage } from "../terminal/reader";
import { pagesAfter } from "./course";
import type { Question } from "./pages";

export const OFFER = "Press h for hints. The last is a repair, if there is a small one.";

/** One to a line, so that each path can be clicked. */
export function wordPages(label: string, pages: string[]): string {
  return label + pages.map(namePage).join(`\n${" ".repeat(label.length)}`);
}

/** Empty for a file that lacks its idea, or of which it is not known how far it has come. */
export function wordReadNext({ wanted, reached, hasIdea }: Ideas): string {
  const isPlaced = wanted ? hasIdea !== false : hasIdea === true;
  return isPlaced ? wordPages("Read next: ", pagesAfter(wanted ?? reached)) : "";
}

export function wordQuestion(heading: string, { question }: Question): string {
  return `${paint("bold", heading)} (a shows the answer)\n${question}`;
}

export function wordAnswer({ answer }: Question): string {
  return `${paint("bold", "Answer")}\n${answer}`;
}
