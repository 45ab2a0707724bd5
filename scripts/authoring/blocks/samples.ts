// What the judge prints, made by the code that prints it.
import { stripVTControlCharacters } from "node:util";
import { judge } from "../../judge/judge";
import { findNextStep } from "../../judge/next-step";
import { formatJudgement } from "../../judge/wording/report";
import { lessonFile } from "../../kata/variants";
import { OFFER } from "../../practice/wording";
import { readProgram, toProgram } from "../../source/program";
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
      const next = await findNextStep(spoiled, judgement);
      const report = formatJudgement(spoiled, judgement, next, OFFER);
      // The path is printed for the user's folder and system, and the page is for everyone's.
      const inCheckout = report.replace(
        displayPath(lessonFile("parts")),
        "solutions/lessons/parts.md",
      );
      return fence("text", stripVTControlCharacters(inCheckout));
    },
  };
}
