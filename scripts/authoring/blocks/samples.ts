// What the judge prints, made by the code that prints it.
import { stripVTControlCharacters } from "node:util";
import { examineParts, findHint } from "../../judge/hint";
import { judge } from "../../judge/judge";
import { formatChecklist, formatHint, formatJudgement } from "../../judge/wording/report";
import { lessonFile } from "../../kata/variants";
import { HOW_TO_REVEAL } from "../../practice/wording";
import { readProgram, toProgram } from "../../source/program";
import { paragraphs } from "../../terminal/format";
import { displayPath } from "../../terminal/output";
import { rung } from "../rungs";
import { edit } from "./code";
import type { Blocks } from "./fill-blocks";
import { fence } from "./markdown";

export function sampleBlocks(): Blocks {
  return {
    /** What the judge says about rung 02 of problem 52, spoiled. */
    async verdict(right: string, wrong: string): Promise<string> {
      const { text } = readProgram(rung(2).file);
      const spoiled = toProgram("attempt.ts", edit(text, right, wrong));
      const judgement = await judge(spoiled);
      const examination = await examineParts(spoiled, judgement);
      const hint = await findHint(spoiled, judgement, examination, { searchSeconds: Infinity });
      const report = paragraphs(
        formatJudgement(spoiled, judgement),
        formatChecklist(spoiled, examination),
        formatHint(spoiled, judgement, examination, hint, HOW_TO_REVEAL),
      );
      // The path is printed for the user's folder and system, and the page is for everyone's.
      const inCheckout = report.replace(
        displayPath(lessonFile("parts")),
        "solutions/lessons/parts.md",
      );
      return fence("text", stripVTControlCharacters(inCheckout));
    },
  };
}
