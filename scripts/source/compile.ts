import { compileFunction } from "node:vm";
import ts from "typescript";
import { SolutionFailure } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { checkTypes, stripTypes } from "./compiler";
import { findEntry } from "./entry";
import { withinLimits } from "./limits";
import type { Program } from "./program";
import { type Runnable, type Script, sourceFinder } from "./script";
import { memoizeByFile } from "./syntax";

const withoutTypes = memoizeByFile(stripTypes);

function asksForStrictMode(statement: ts.Statement): boolean {
  if (!ts.isExpressionStatement(statement)) return false;
  return ts.isStringLiteral(statement.expression) && statement.expression.text === "use strict";
}

export function toScript({ language, text, tree }: Program): Script {
  if (language === "ts") return withoutTypes(tree);
  // Left alone, because the TypeScript compiler refuses some of what sloppy mode allows.
  if (!ts.isExternalModule(tree)) return { code: text };

  const script = withoutTypes(tree);
  if (tree.statements.some(asksForStrictMode)) return script;
  // Once its `export` is removed for pasting, JavaScript runs in sloppy mode.
  return { ...script, code: script.code.replace('"use strict";', "") };
}

/** The engine has the last word on syntax. */
function checkSyntax(script: Script): void {
  try {
    compileFunction(script.code, [], { filename: "solution" });
  } catch (error) {
    const { name, message, stack = "" } = error as Error;
    if (name !== "SyntaxError") throw error;
    // V8 starts the stack with "solution:<line>", the line's text, and a caret under the column.
    const found = /^solution:(\d+)\n.*\n([ \t]*)/m.exec(stack);
    const place = found && { line: Number(found[1]), column: found[2].length + 1 };
    const position = place && sourceFinder(script)(place);
    throw new SolutionFailure("compile-error", `${name}: ${message}`, { position });
  }
}

/** The one loader: for the shipped variants and a learner's attempt alike. */
export function compile(
  program: Program,
  problem: Problem | null,
  { skipTypeCheck = false } = {},
): Runnable {
  const script = withinLimits(() => toScript(program));
  if (program.language === "ts" && !skipTypeCheck) checkTypes(program);
  const entry = withinLimits(() => {
    checkSyntax(script);
    return findEntry(program, problem);
  });
  return { ...script, entry, problem: problem!.id, file: program.file };
}

/** For a file that has been checked already, and for a copy that we have changed ourselves. */
export function compileUnchecked(program: Program, problem: Problem): Runnable {
  return compile(program, problem, { skipTypeCheck: true });
}
