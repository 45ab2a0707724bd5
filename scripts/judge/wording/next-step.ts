// The next step, in words: the line, the fact, the board and one question.
import { lessonFile } from "../../kata/variants";
import type { Part } from "../../replay/finding";
import { wordFinding } from "../../replay/sentences";
import type { Program } from "../../source/program";
import { paragraphs, quoteLine } from "../../terminal/format";
import { nameSection } from "../../terminal/reader";
import type { NextStep } from "../next-step";
import { suggestName } from "./compiler";
import { drawFinding } from "./drawing";

export function whereTaught(part: Part): string {
  return nameSection(lessonFile("parts"), part);
}

/** The part to read about. */
export function topicOf({ replay, finding }: NextStep): Part | null {
  const hasNoSearch = finding.kind === "facts" && !replay.run.timeline.hasCalls;
  return hasNoSearch ? "recurses" : finding.part;
}

export function wordNextStep(program: Program, { replay, finding }: NextStep): string {
  const { n, line, part } = finding;
  const { fact, question } = wordFinding(replay, finding);
  const { board } = replay.run;
  const topic = topicOf({ replay, finding });
  const suggestion = part === "names" && suggestName(program, line);
  return paragraphs(
    line !== null && quoteLine(program.text, line),
    `Replayed at n = ${n}: ${fact}${suggestion ? ` ${suggestion}` : ""}`,
    board && drawFinding(board.holder, finding),
    topic ? `${question}\nRead: ${whereTaught(topic)}` : question,
  );
}
