// Wrong attempts whose place of error is known.
import { readFileSync } from "node:fs";
import path from "node:path";
import { explainFileErrors } from "../../kata/errors";
import { ROOT } from "../../kata/problems";
import { lessonFile } from "../../kata/variants";
import { type Program, readProgram, splitLines, toProgram } from "../../source/program";
import { positionAt } from "../../source/syntax";
import { findBlockCalls } from "../blocks/calls";
import { edit } from "../blocks/code";
import { rung, RUNGS } from "../rungs";

export interface Slip {
  program: Program;
  /** The lines that the intended correction changes. */
  lines: number[];
}

export const UNSEEN_FOLDER = path.join(ROOT, "test", "slips");

/** The folder's expected.tsv has a header, and the columns file, edits and lines. */
export function readSlips(folder: string): Slip[] {
  const list = path.join(folder, "expected.tsv");
  const text = explainFileErrors(`read ${list}`, () => readFileSync(list, "utf8"));
  const rows = splitLines(text.trim()).slice(1);
  return rows.map((row) => {
    const [file, , lines] = row.split("\t");
    return { program: readProgram(path.join(folder, file)), lines: lines.split(",").map(Number) };
  });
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
