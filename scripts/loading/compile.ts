import { SourceMap } from "node:module";
import { compileFunction } from "node:vm";
import ts from "typescript";
import type { Problem } from "../catalog/problems";
import { defines, exportsUnnamedFunction, missingEntry, topLevelClasses } from "./entry";
import type { Source } from "./read-source";
import { type Position, SolutionFailure } from "./solution-failure";
import { parse, toCompileError } from "./syntax";
import { LEETCODE_OPTIONS } from "./type-check";

/** A solution as plain JavaScript, ready to be sent to a process of its own. */
export interface Program {
  problem: Problem;
  file: string;
  code: string;
  /** Null when the code is the source itself. */
  sourceMap: string | null;
  /** The classes that may have the entry function as a method. */
  classes: string[];
}

/** The one loader: for the shipped variants and a learner's attempt alike. Checks no types. */
export function compile(source: Source, problem: Problem): Program {
  const tree = parse(source);
  const { code, sourceMap } = toCommonJs(source, tree);
  const program = { problem, file: source.file, code, sourceMap, classes: topLevelClasses(tree) };
  checkSyntax(program);
  if (defines(tree, problem.entry) || exportsUnnamedFunction(tree)) return program;
  throw missingEntry(tree, [problem.entry]);
}

function toCommonJs(source: Source, tree: ts.SourceFile): Pick<Program, "code" | "sourceMap"> {
  // Left alone, because the TypeScript compiler refuses some of what sloppy mode allows.
  if (source.language === "js" && !ts.isExternalModule(tree)) {
    return { code: source.text, sourceMap: null };
  }
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(source.text, {
    fileName: tree.fileName,
    reportDiagnostics: true,
    compilerOptions: {
      ...LEETCODE_OPTIONS,
      module: ts.ModuleKind.CommonJS,
      esModuleInterop: true,
      sourceMap: true,
    },
  });
  if (diagnostics?.length) throw toCompileError(diagnostics[0]);
  // Once its `export` is removed for pasting, JavaScript runs in sloppy mode.
  const addedStrictMode = source.language === "js" && !/^\s*["']use strict["']/m.test(source.text);
  const code = addedStrictMode ? outputText.replace('"use strict";', "") : outputText;
  return { code, sourceMap: sourceMapText ?? null };
}

function checkSyntax(program: Program): void {
  try {
    compileFunction(program.code, [], { filename: "solution" });
  } catch (error) {
    // V8 starts the stack with "solution:<line>", the line's text, and a caret under the column.
    const { message, stack = "" } = error as SyntaxError;
    const place = /^solution:(\d+)\n.*\n(\s*?)(\^|$)/m.exec(stack);
    const position =
      place && toSourcePosition(program, { line: Number(place[1]), column: place[2].length + 1 });
    throw new SolutionFailure("compile-error", `SyntaxError: ${message}`, position);
  }
}

/** From a place in the compiled code back to the place in the learner's file. */
export function toSourcePosition(program: Program, position: Position): Position | null {
  if (!program.sourceMap) return position;
  const map = new SourceMap(JSON.parse(program.sourceMap));
  const entry = map.findEntry(position.line - 1, position.column - 1);
  return "originalLine" in entry
    ? { line: entry.originalLine + 1, column: entry.originalColumn + 1 }
    : null;
}
