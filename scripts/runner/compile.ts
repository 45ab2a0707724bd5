import { SourceMap } from "node:module";
import { compileFunction } from "node:vm";
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { findEntry } from "./entry";
import { type Position, SolutionFailure } from "./errors";
import { withinLimits } from "./limits";
import type { Program } from "./program";
import { positionAt } from "./syntax";

/** A program as plain JavaScript, ready to be sent to a process of its own. */
export interface Runnable {
  problem: Problem["id"];
  file: string;
  code: string;
  /** An expression for the function to call. */
  entry: string;
  /** Absent when the code is the source itself. */
  sourceMap?: string;
}

const OPTIONS: ts.CompilerOptions = {
  // LeetCode's flags. They are not `--strict`: an implicit `any` compiles.
  alwaysStrict: true,
  strictBindCallApply: true,
  strictFunctionTypes: true,
  target: ts.ScriptTarget.ES2024,
  // Not the browser's library: LeetCode leaves its names, such as Node and top, free.
  lib: ["lib.es2024.d.ts"],
  types: [],
  module: ts.ModuleKind.CommonJS,
  esModuleInterop: true,
  sourceMap: true,
  allowJs: true,
  outDir: "unwritten",
};

/** LeetCode preloads datastructures-js, which has these. */
export const PRELOADED = ["Queue", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];
const NODE_GLOBALS =
  "console|process|global|Buffer|module|exports|require|__dirname|__filename|performance|crypto|" +
  "structuredClone|queueMicrotask|(set|clear)(Timeout|Interval|Immediate)|Text(En|De)coder|URL|atob|btoa";
// The types of Node, lodash and the rest are not loaded, so they are trusted until the file runs.
const TAKEN_ON_TRUST = new RegExp(
  `^Cannot find (module '|name(space)? '(_|${NODE_GLOBALS}|${PRELOADED.join("|")})')`,
);

// Parsing the standard library is most of a first check, and need not be repeated.
const libraries = new Map<string, ts.SourceFile | undefined>();
const host = ts.createCompilerHost(OPTIONS);

function compilerFor({ tree }: Program, options: ts.CompilerOptions): ts.Program {
  return ts.createProgram([tree.fileName], options, {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    // The file is compiled alone, so nothing on the disk is looked for.
    fileExists: () => false,
    directoryExists: () => false,
    getSourceFile(fileName, options): ts.SourceFile | undefined {
      if (fileName === tree.fileName) return tree;
      if (!libraries.has(fileName)) libraries.set(fileName, host.getSourceFile(fileName, options));
      return libraries.get(fileName);
    },
  });
}

function throwFirst(diagnostics: readonly ts.Diagnostic[]): void {
  for (const { file, start, code, messageText } of diagnostics) {
    const message = ts.flattenDiagnosticMessageText(messageText, "\n");
    if (TAKEN_ON_TRUST.test(message)) continue;
    // Nothing can be installed or configured on LeetCode.
    const relevant = message.replace(/ Do you need to .*/, "").slice(0, 500);
    const position = file && start !== undefined ? positionAt(file, start) : null;
    throw new SolutionFailure("compile-error", `${relevant} (TS${code})`, position);
  }
}

function emit(program: Program, checkTypes: boolean): Pick<Runnable, "code" | "sourceMap"> {
  const { language, text, tree } = program;
  // Left alone, because the TypeScript compiler refuses some of what sloppy mode allows.
  if (language === "js" && !ts.isExternalModule(tree)) return { code: text };

  const isChecked = checkTypes && language === "ts";
  const compiler = compilerFor(program, isChecked ? OPTIONS : { ...OPTIONS, noLib: true });
  throwFirst(compiler.getSyntacticDiagnostics(tree));
  if (isChecked) throwFirst(compiler.getSemanticDiagnostics(tree));
  const output = { code: "", sourceMap: "" };
  compiler.emit(tree, (name, it) => (output[name.endsWith(".map") ? "sourceMap" : "code"] = it));
  // Once its `export` is removed for pasting, JavaScript runs in sloppy mode.
  if (language === "js" && !/["']use strict["']/.test(text)) {
    output.code = output.code.replace('"use strict";', "");
  }
  return output;
}

/** The one loader: for the shipped variants and a learner's attempt alike. */
export function compile(program: Program, problem: Problem | null, checkTypes = true): Runnable {
  return withinLimits(() => {
    const output = emit(program, checkTypes);
    try {
      compileFunction(output.code, [], { filename: "solution" });
    } catch (error) {
      // V8 starts the stack with "solution:<line>", the line's text, and a caret under the column.
      const { name, message, stack = "" } = error as Error;
      if (name !== "SyntaxError") throw error;
      const [, line, margin = ""] = /^solution:(\d+)\n.*\n([ \t]*)/m.exec(stack) ?? [];
      const position = toSourcePosition(output, { line: Number(line), column: margin.length + 1 });
      throw new SolutionFailure("compile-error", `${name}: ${message}`, position);
    }
    const entry = findEntry(program, problem);
    return { ...output, entry, problem: problem!.id, file: program.file };
  });
}

/** From a place in the compiled code back to the place in the learner's file. */
export function toSourcePosition(
  { code, sourceMap }: Pick<Runnable, "code" | "sourceMap">,
  { line, column }: Position,
): Position | null {
  if (!(line <= code.split("\n").length)) return null;
  if (!sourceMap) return { line, column };
  const entry = new SourceMap(JSON.parse(sourceMap)).findEntry(line - 1, column - 1);
  if (!("originalLine" in entry)) return null;
  return { line: entry.originalLine + 1, column: entry.originalColumn + 1 };
}
