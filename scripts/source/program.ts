import { accessSync, constants, statSync } from "node:fs";
import ts from "typescript";
import { asSolutionFailure, explainFileErrors, UsageError } from "../kata/errors";
import { SOURCE_EXTENSION } from "../kata/variants";
import { applyEdits, type Edit } from "./edits";
import { withinLimits } from "./limits";

/** A file, read and parsed once. Every later step takes this. */
export interface Program {
  file: string;
  language: "ts" | "js";
  /** The whole file, as it was saved. */
  saved: string;
  /** What would be submitted, with every line at its own line number. */
  text: string;
  tree: ts.SourceFile;
}

const MAX_BYTES = 1024 * 1024;
// The editor plug-ins submit only what lies between their markers.
const START_MARKER = /^\s*\/\/\s*(@lc\s+code=(start|begin)|leetcode submit region begin)/;
const END_MARKER = /^\s*\/\/\s*(@lc\s+code=end|leetcode submit region end)/;

export function readProgram(file: string): Program {
  const stats = explainFileErrors(`read ${file}`, () => {
    accessSync(file, constants.R_OK);
    return statSync(file);
  });
  if (stats.isDirectory()) throw new UsageError(`${file} is a folder. Name one file in it.`);
  if (!stats.isFile()) throw new UsageError(`${file} is not a regular file.`);
  if (stats.size > MAX_BYTES) throw new UsageError(`${file} is over the limit of 1 MB.`);

  // Follows a byte-order mark. UTF-16 without one arrives with a zero beside each ASCII character.
  const saved = ts.sys.readFile(file) ?? "";
  if (saved.includes("\0")) {
    throw new UsageError(
      `${file} is a binary file, or UTF-16 without a byte-order mark. Save it as UTF-8.`,
    );
  }
  if (saved.trim() === "") throw new UsageError(`${file} is empty.`);
  if (!SOURCE_EXTENSION.test(file)) {
    throw new UsageError(`${file} must end in .ts, .js, .mjs or .cjs, to tell its language.`);
  }
  try {
    return toProgram(file, saved);
  } catch (error) {
    throw new UsageError(`cannot parse ${file}. ${asSolutionFailure(error).message}`);
  }
}

/** Has the decoder met bytes that it could not read, and put its replacement mark in their place? */
export function isGarbled({ text }: Program): boolean {
  return text.includes("\ufffd");
}

export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/);
}

/** Blanks what comes before a plug-in's start marker, and drops what comes after its end marker. */
function submittedPart(saved: string): string {
  const lines = splitLines(saved);
  if (lines[0].startsWith("#!")) lines[0] = "";
  const start = lines.findIndex((line) => START_MARKER.test(line));
  if (start === -1) return lines.join("\n");

  const end = lines.findIndex((line, index) => index > start && END_MARKER.test(line));
  const upToEnd = end === -1 ? lines : lines.slice(0, end);
  return upToEnd.fill("", 0, start + 1).join("\n");
}

export function parse(text: string, language: Program["language"]): ts.SourceFile {
  const linksParents = true;
  return ts.createSourceFile(`solution.${language}`, text, ts.ScriptTarget.ES2024, linksParents);
}

export function toProgram(file: string, saved: string): Program {
  const text = submittedPart(saved);
  const language = file.toLowerCase().endsWith("ts") ? "ts" : "js";
  const tree = withinLimits(() => parse(text, language));
  return { file, language, saved, text, tree };
}

/** A changed copy in memory. No file is ever written. */
export function edited(program: Program, edits: Edit[]): Program {
  return toProgram(program.file, applyEdits(program.text, edits));
}
