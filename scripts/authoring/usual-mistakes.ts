import { readFileSync } from "node:fs";
import { lessonFile } from "../kata/variants";
import { readProgram, toProgram } from "../runner/program";
import { positionAt } from "../runner/syntax";
import { edit } from "./blocks/code";
import { LADDER, rung } from "./rungs";
import type { Slip } from "./slips";

/** Each rung, spoiled as its lesson's `mistake` block spoils it. */
export function usualMistakes(): Slip[] {
  const lessons = LADDER.map(({ stem }) => readFileSync(lessonFile(stem), "utf8")).join("");
  return [...lessons.matchAll(/generated: mistake\((.*?)\) -->/g)].map(([, parameters]) => {
    const [number, right, wrong] = JSON.parse(`[${parameters}]`);
    const { text, tree, file } = readProgram(rung(number).file);
    const spoiled = edit(text, right, wrong);
    return {
      program: toProgram(file, spoiled),
      lines: [positionAt(tree, text.indexOf(right)).line],
    };
  });
}
