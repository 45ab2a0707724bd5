// What a right file's run shows of its idea, in words.
import { shortLabelOf } from "../../kata/variants";
import type { Program } from "../../source/program";
import { paragraphs, quoteLine } from "../../terminal/format";
import type { Ideas } from "../idea/ideas";

export function wordIdeas({ text }: Program, ideas: Ideas): string {
  const { wanted, hasIdea, sighting, reached } = ideas;
  const idea = wanted ? `the idea of rung ${shortLabelOf(wanted)}: ${wanted.idea}` : "a search";
  if (sighting) {
    const { line, fact, question } = sighting;
    return paragraphs(
      `But it is not done yet. What is left is ${idea}.`,
      quoteLine(text, line),
      fact,
      question,
    );
  }
  if (hasIdea === null) return `Right but unchecked: its run does not show whether it has ${idea}.`;
  if (reached) {
    return `Its run shows each idea as far as rung ${shortLabelOf(reached)} of the course.`;
  }
  return `Its run shows ${idea}.`;
}
