// Reads one section of a page as the course needs it: in blocks, and in folds.
import { readFileSync } from "node:fs";
import path from "node:path";
import { explainFileErrors } from "../kata/errors";
import { headingIn, type Locale, twinOf } from "../kata/locales";
import { indent } from "../kata/wrap";
import { splitLines } from "./program";

/** What is true of the reader: the problem's number, and the kind of fault that was found. */
export type Facts = (string | number | undefined)[];

export interface Fold {
  /** The block that stands above it. */
  above: string;
  inside: string;
}

export interface Todo {
  text: string;
  /** The other blocks of its fold. */
  hints: string[];
}

const FOLD = /<details>\n<summary>.*<\/summary>([^]*?)<\/details>/g;
/** Its text, and its address. */
export const LINK = /\[([^\]]+)\]\(([^)]+)\)/g;
/** Ends a paragraph that is only for some readers: `<!-- for 51 -->`, `<!-- for attacked -->`. */
const AUDIENCE = / *<!-- for (.+) -->$/;
/** Starts a paragraph that is the text of a TODO: `**TODO**`, `**TODO in problem 51**`. */
const TODO_LABEL = /^\*\*TODO.*?\*\* /;
const FENCE = "```";

/** Takes the English page and heading. The section ends at the next heading, of any level. */
export function readSection(page: string, heading: string, locale: Locale): string {
  const file = twinOf(page, locale);
  const read = (): string => readFileSync(file, "utf8");
  const text = explainFileErrors(`read ${path.relative(".", file)}`, read);
  const title = `${headingIn(locale, heading)}\n`;
  const sections = splitLines(text)
    .join("\n")
    .split(/\n##+ /);
  const section = sections.find((each) => each.startsWith(title));
  return section?.slice(title.length) ?? "";
}

/** Code is indented, and a paragraph is one line. */
function toPlainText(block: string): string {
  if (block.startsWith(FENCE)) return indent(block.split("\n").slice(1, -1).join("\n"));
  // A line that is indented or starts with a letter carries on; an item of a list does not.
  const joined = block.replace(AUDIENCE, "").replace(/\n(?!- |\d\. ) */g, " ");
  return joined.replace(LINK, "$1");
}

/** Paragraphs, lists and fenced code, which must have no blank line in it. */
export function blocksOf(markdown: string, facts: Facts): string[] {
  function applies(block: string): boolean {
    const audience = AUDIENCE.exec(block)?.[1].split(" ");
    return !audience || facts.some((fact) => audience.includes(String(fact)));
  }
  return markdown.trim().split("\n\n").filter(applies).map(toPlainText);
}

export function foldsOf(section: string): Fold[] {
  return [...section.matchAll(FOLD)].map(({ 1: inside, index }) => {
    const above = section.slice(0, index).trim().split("\n\n").at(-1)!;
    return { above, inside };
  });
}

export function hintsIn({ inside }: Fold, facts: Facts): string[] {
  return blocksOf(inside, facts).filter((block) => !TODO_LABEL.test(block));
}

/** One for each gap of the page's exercise, from the top of the file. */
export function todosOn(page: string, facts: Facts, locale: Locale): Todo[] {
  return foldsOf(readSection(page, "Your turn", locale)).flatMap((fold) => {
    const labelled = blocksOf(fold.inside, facts).filter((block) => TODO_LABEL.test(block));
    const hints = hintsIn(fold, facts);
    return labelled.map((block) => ({ text: block.replace(TODO_LABEL, ""), hints }));
  });
}
