// What a whole run spends its work on. Unlike a recording it keeps only totals, so n can be large.
import path from "node:path";
import ts from "typescript";
import { SECONDS } from "../kata/limits";
import type { Problem } from "../kata/problems";
import type { SolutionProcess } from "../runner/solution-process";
import { findSearch, hasSearchInUse } from "../source/calls";
import { compileUnchecked } from "../source/compile";
import { type Edit, insert } from "../source/edits";
import { startWith, stopBeforeDemos, ticks } from "../source/instrument";
import { withinLimits } from "../source/limits";
import { variablesDeclaredBy } from "../source/names";
import { edited, type Program } from "../source/program";
import { descendants, type FunctionNode, positionAt } from "../source/syntax";
import type { Counts, run } from "./profiler";
import { searchLoopsIn } from "./search-loops";

export interface Profile extends Counts {
  problem: Problem;
  n: number;
  /** Calls of the recursive step. Null for a file that uses none. */
  nodes: number | null;
  /** Turns of the loop that goes from one square to the next. */
  turns: number;
  /** The line of one of the offsets in `ticks`. */
  lineAt: (offset: number) => number;
}

const PROFILER = path.join(__dirname, "profiler.ts");
/** Counting makes a run several times as slow. */
const SECONDS_WITH_COUNTING = 4 * SECONDS;

function reportHandout({ parameters, body }: FunctionNode): Edit {
  const declared = parameters.flatMap(variablesDeclaredBy).map((name) => name.getText());
  return startWith(body, `__probe.enter(${declared.join(", ")})`);
}

function reportKey({ argumentExpression: key }: ts.ElementAccessExpression): Edit[] {
  return [insert(key.getStart(), "__probe.key(("), insert(key.end, "))")];
}

function withCounting(program: Program, problem: Problem): Program {
  const { tree } = program;
  const search = findSearch(tree);
  return edited(program, [
    ...(search ? [reportHandout(search)] : []),
    ...ticks(tree, (node) => node.getStart()),
    ...descendants(tree).filter(ts.isElementAccessExpression).flatMap(reportKey),
    ...stopBeforeDemos(tree, problem),
  ]);
}

/** Profiles one program at any size, from a copy that is made once. */
export function profilerFor(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
  isSandboxed: boolean,
): (n: number) => Promise<Profile> {
  const { tree } = program;
  const copy = withinLimits(() => withCounting(program, problem));
  const counting = compileUnchecked(copy, problem);
  const lineAt = (offset: number): number => positionAt(tree, offset).line;

  return async (n) => {
    const counts = await solution.runJob<typeof run>(
      SECONDS_WITH_COUNTING,
      PROFILER,
      counting,
      n,
      isSandboxed,
    );
    const ticksOf = (node: ts.Node): number => counts.ticks.get(node.getStart()) ?? 0;
    const nodes = hasSearchInUse(tree) ? ticksOf(findSearch(tree)!) : null;
    const turns = Math.max(0, ...searchLoopsIn(tree).map(ticksOf));
    return { ...counts, problem, n, nodes, turns, lineAt };
  };
}
