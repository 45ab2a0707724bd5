// Tasks, hints and questions are written once, in the pages where a reader finds them.
import { readFileSync } from "node:fs";
import { explainFileErrors } from "../kata/errors";
import { lessonFile } from "../kata/variants";
import type { Part } from "../replay/finding";
import { splitLines } from "../source/program";
import { indent, paragraphs, wrap } from "../terminal/format";
import { displayPath } from "../terminal/output";

export interface Question {
  question: string;
  answer: string;
}

/** What is true of the reader: the problem's number, and the kind of fault that was found. */
export type Facts = (string | number | undefined)[];

const FOLD = /<details>\n<summary>(.*)<\/summary>([^]*?)<\/details>/g;
const LINK = /\[([^\]]+)\]\([^)]+\)/g;
/** Ends a paragraph that is only for some readers: `<!-- for 51 -->`, `<!-- for attacked -->`. */
const AUDIENCE = / *<!-- for (.+) -->$/;
const FENCE = "```";

function readSection(page: string, heading: string): string {
  const text = explainFileErrors(`read ${displayPath(page)}`, () => readFileSync(page, "utf8"));
  const sections = splitLines(text).join("\n").split("\n## ");
  const section = sections.find((each) => each.startsWith(`${heading}\n`));
  return section?.slice(heading.length) ?? "";
}

function forTerminal(block: string): string {
  if (block.startsWith(FENCE)) return indent(block.split("\n").slice(1, -1).join("\n"));
  // A line that is indented or starts with a letter carries on; an item of a list does not.
  const joined = block.replace(AUDIENCE, "").replace(/\n(?!- |\d\. ) */g, " ");
  return wrap(joined.replace(LINK, "$1"));
}

/** Paragraphs, lists and fenced code, which must have no blank line in it. */
function blocksOf(markdown: string, facts: Facts): string[] {
  function applies(block: string): boolean {
    const audience = AUDIENCE.exec(block)?.[1].split(" ");
    return !audience || facts.some((fact) => audience.includes(String(fact)));
  }
  return markdown.trim().split("\n\n").filter(applies).map(forTerminal);
}

export function taskOn(page: string, facts: Facts): string {
  return blocksOf(readSection(page, "Your turn"), facts)[0];
}

/** Each block of a fold is one hint. Without the name of a gap, those of all the folds. */
export function hintsOn(page: string, facts: Facts, gapName = ""): string[] {
  const folds = [...readSection(page, "Your turn").matchAll(FOLD)];
  const chosen = folds.filter(([, summary]) => summary.endsWith(gapName));
  return chosen.flatMap(([, , markdown]) => blocksOf(markdown, facts));
}

/** A part's section opens with a question, which is left out: the verdict has asked its own. */
export function readPart(part: Part, facts: Facts = []): { rule: string; hints: string[] } {
  const [, rule, ...hints] = blocksOf(readSection(lessonFile("parts"), part), facts);
  return { rule, hints };
}

/** Each is a paragraph, with its answer folded below it. */
export function questionsOn(page: string, facts: Facts, heading = "Question"): Question[] {
  const section = readSection(page, heading);
  return [...section.matchAll(FOLD)].flatMap(({ 2: folded, index }) => {
    const above = section.slice(0, index).trim().split("\n\n").at(-1)!;
    const answer = paragraphs(...blocksOf(folded, facts));
    return blocksOf(above, facts).map((question) => ({ question, answer }));
  });
}
