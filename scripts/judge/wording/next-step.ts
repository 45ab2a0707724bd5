// The next step, in words: the line, the fact, the board and one question.
import { lessonFile } from "../../kata/variants";
import type { Part } from "../../replay/finding";
import { drawFinding, wordFinding } from "../../replay/sentences";
import type { Program } from "../../source/program";
import { paragraphs, quoteLine } from "../../terminal/format";
import { displayPath } from "../../terminal/output";
import type { NextStep } from "../next-step";
import { suggestName } from "./compiler";

export function whereTaught(part: Part): string {
  return `${displayPath(lessonFile("parts"))}, under "${part}"`;
}

export function wordNextStep(program: Program, { replay, finding }: NextStep): string {
  const { n, line, part } = finding;
  const { fact, question } = wordFinding(replay, finding);
  const hasNoSearch = finding.kind === "facts" && replay.run.timeline.roots.length === 0;
  const topic = hasNoSearch ? "recurses" : part;
  const suggestion = part === "names" && suggestName(program, line);
  return paragraphs(
    line !== null && quoteLine(program.text, line),
    `At n = ${n}: ${fact}${suggestion ? ` ${suggestion}` : ""}`,
    drawFinding(replay, finding),
    topic ? `${question}\nRead: ${whereTaught(topic)}` : question,
  );
}
