// Tasks, hints and questions are written once, in the pages where a reader finds them.
import { lessonFile } from "../kata/variants";
import type { Part } from "../replay/finding";
import { blocksOf, type Facts, foldsOf, hintsIn, readSection, todosOn } from "../source/sections";
import { paragraphs, wrap } from "../terminal/format";
import { readerLocale } from "../terminal/reader";

export interface Question {
  question: string;
  answer: string;
}

function read(page: string, heading: string): string {
  return readSection(page, heading, readerLocale());
}

function wrapEach(blocks: string[]): string[] {
  return blocks.map((block) => wrap(block));
}

export function taskOn(page: string, facts: Facts): string {
  return wrap(blocksOf(read(page, "Your turn"), facts)[0]);
}

/** Those of one gap, by its index, or else those of all the folds. */
export function hintsOn(page: string, facts: Facts, gap?: number): string[] {
  if (gap !== undefined) return wrapEach(todosOn(page, facts, readerLocale())[gap].hints);
  return wrapEach(foldsOf(read(page, "Your turn")).flatMap((fold) => hintsIn(fold, facts)));
}

/** A part's section opens with a question, which is left out: the verdict has asked its own. */
export function readPart(part: Part, facts: Facts = []): { rule: string; hints: string[] } {
  const [, rule, ...hints] = wrapEach(blocksOf(read(lessonFile("parts"), part), facts));
  return { rule, hints };
}

/** Each is a paragraph, with its answer folded below it. */
export function questionsOn(page: string, facts: Facts, heading = "Question"): Question[] {
  return foldsOf(read(page, heading)).flatMap(({ above, inside }) => {
    const answer = paragraphs(...wrapEach(blocksOf(inside, facts)));
    return wrapEach(blocksOf(above, facts)).map((question) => ({ question, answer }));
  });
}
