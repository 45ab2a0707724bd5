// Edits that make a program report to a `__probe` as it runs. Every line keeps its number.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { findDemos, findSearch } from "./calls";
import { type Edit, insert } from "./edits";
import { findEntry } from "./entry";
import { withinLimits } from "./limits";
import { edited, type Program } from "./program";
import { bodyOf, descendants, isFunction, isLoop, lastLineOf, lineOf } from "./syntax";

/** Leaves an empty statement, and as many lines as there were. */
export function blankOut(node: ts.Node): Edit {
  const lineBreaks = "\n".repeat(lastLineOf(node) - lineOf(node));
  return { start: node.getStart(), end: node.end, text: `;${lineBreaks}` };
}

/**
 * Hands the entry over where the file would first call it itself. So our call meets the state that
 * the file's own would have met, and no later line can miss what an earlier one declared.
 */
export function stopBeforeDemos(tree: ts.SourceFile, problem: Problem): Edit[] {
  const [first] = findDemos(tree, problem);
  if (!first) return [];
  return [insert(first.getStart(), `;return (n) => ${findEntry({ tree }, problem)}(n);`)];
}

export function withoutDemos(program: Program, problem: Problem): Program {
  return edited(program, stopBeforeDemos(program.tree, problem));
}

/** Makes the body of a function or a loop start with a call that returns nothing. */
export function startWith(body: ts.Node, call: string): Edit {
  const start = body.getStart();
  if (ts.isBlock(body)) return insert(start + 1, `${call};`);
  // Neither form needs a closing bracket, so that one edit is enough.
  if (ts.isExpression(body)) return insert(start, `${call} ? 0 : `);
  return insert(start, `if (${call}); else `);
}

/** A tick in every loop and function, by which a probe can stop a runaway. */
export function ticks(tree: ts.SourceFile): Edit[] {
  const repeaters = descendants(tree).filter((node) => isLoop(node) || isFunction(node));
  return repeaters.map((node) => startWith(bodyOf(node), `__probe.tick(${lineOf(node)})`));
}

export function nodeCounter(tree: ts.SourceFile): Edit[] {
  const search = findSearch(tree);
  return search ? [startWith(search.body, "void __probe.nodes++")] : [];
}

/** Null if the program has no recursive step to count. */
export function withNodeCounter(program: Program, problem: Problem): Program | null {
  return withinLimits(() => {
    const counter = nodeCounter(program.tree);
    if (counter.length === 0) return null;
    return edited(program, [...counter, ...stopBeforeDemos(program.tree, problem)]);
  });
}
