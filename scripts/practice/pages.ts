// Hints are written once, in the pages where a reader finds them. This reads them out.
import { readFileSync } from "node:fs";
import { explainFileErrors } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { lessonFile } from "../kata/variants";
import type { Part } from "../replay/finding";
import { splitLines } from "../source/program";
import { indent, paragraphs, wrap } from "../terminal/format";
import { displayPath } from "../terminal/output";

/** A nudge, the idea in words, and the shape of the code. */
export type ThreeHints = string[];

const FOLDED_HINT = /<summary>Hint \d.*<\/summary>([^]*?)<\/details>/g;
const LINK = /\[([^\]]+)\]\([^)]+\)/g;
/** How a paragraph starts that would only puzzle someone who is counting. */
const ONLY_FOR_51 = "In problem 51";
const FENCE = "```";

function readPage(file: string): string {
  const text = explainFileErrors(`read ${displayPath(file)}`, () => readFileSync(file, "utf8"));
  return splitLines(text).join("\n");
}

/** Paragraphs and fenced code, which must have no blank line in it. */
function blocksOf(markdown: string): string[] {
  return markdown.trim().split("\n\n");
}

function forTerminal(blocks: string[]): string {
  const texts = blocks.map((block) => {
    const lines = block.split("\n");
    if (block.startsWith(FENCE)) return indent(lines.slice(1, -1).join("\n"));
    return wrap(lines.join(" ").replace(LINK, "$1"));
  });
  return paragraphs(...texts);
}

/** A lesson and a problem's page keep theirs folded. */
export function hintsOnPage(file: string, problem: Problem): ThreeHints {
  const applies = (block: string): boolean => problem.id === 51 || !block.startsWith(ONLY_FOR_51);
  const folded = [...readPage(file).matchAll(FOLDED_HINT)];
  return folded.map(([, markdown]) => forTerminal(blocksOf(markdown).filter(applies)));
}

/** A part's section opens with a question, and ends with a piece of code. */
export function hintsForPart(part: Part): ThreeHints {
  const sections = readPage(lessonFile("parts")).split("\n## ").map(blocksOf);
  const [, nudge, ...rest] = sections.find(([heading]) => heading === part)!;
  return [[nudge], rest.slice(0, -1), rest.slice(-1)].map(forTerminal);
}
