// Wrong attempts whose place of error is known.
import { readFileSync } from "node:fs";
import path from "node:path";
import { lessonFile } from "../../kata/variants";
import { type Program, readProgram, toProgram } from "../../source/program";
import { positionAt } from "../../source/syntax";
import { findBlockCalls } from "../blocks/calls";
import { edit } from "../blocks/code";
import { readLabels, SAMPLES } from "../labels";
import { rung, RUNGS } from "../rungs";

export interface Slip {
  program: Program;
  /** The lines that the intended correction changes. */
  lines: number[];
}

export const UNSEEN_FOLDER = path.join(SAMPLES, "slips");

export function readSlips(folder: string): Slip[] {
  return readLabels(folder).map(({ file, lines }) => ({
    program: readProgram(path.join(folder, file)),
    lines: lines.split(",").map(Number),
  }));
}

/** Each rung, spoiled as its lesson's `mistake` block spoils it. */
export function usualMistakes(): Slip[] {
  const calls = RUNGS.flatMap(({ stem }) => findBlockCalls(readFileSync(lessonFile(stem), "utf8")));
  const mistakes = calls.filter(({ name }) => name === "mistake");
  return mistakes.map(({ parameters }) => {
    const [number, right, wrong] = parameters as [number, string, string];
    const { text, tree, file } = readProgram(rung(number).file);
    const { line } = positionAt(tree, text.indexOf(right));
    return { program: toProgram(file, edit(text, right, wrong)), lines: [line] };
  });
}
