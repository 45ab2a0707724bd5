// A program as plain JavaScript. Nothing here needs the compiler, which is slow to load.
import { SourceMap } from "node:module";
import type { Position } from "../kata/errors";
import type { Problem } from "../kata/problems";

export interface Script {
  code: string;
  /** Absent when the code is the source itself. */
  sourceMap?: string;
}

/** Ready to be sent to a process of its own. */
export interface Runnable extends Script {
  problem: Problem["id"];
  file: string;
  /** An expression for the function to call. */
  entry: string;
}

/** Returns a function from a place in the code to the place in the learner's file, if it has one. */
export function sourceFinder({ code, sourceMap }: Script): (place: Position) => Position | null {
  const lineCount = code.split("\n").length;
  const map = sourceMap ? new SourceMap(JSON.parse(sourceMap)) : null;
  return ({ line, column }) => {
    if (line > lineCount) return null;
    if (!map) return { line, column };
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalLine" in entry)) return null;
    return { line: entry.originalLine + 1, column: entry.originalColumn + 1 };
  };
}
