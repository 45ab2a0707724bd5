import { SECONDS } from "../kata/limits";
import type { Problem } from "../kata/problems";
import { compileUnchecked } from "../source/compile";
import { withNodeCounter } from "../source/instrument";
import type { Program } from "../source/program";
import type { SolutionProcess } from "./solution-process";

/** Calls of the recursive step, from a counting copy of the real file. Null if it has none. */
export async function countNodes(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
  n: number,
  seconds = SECONDS,
): Promise<number | null> {
  const counting = withNodeCounter(program, problem);
  if (!counting) return null;
  return solution.request(seconds, "countNodes", compileUnchecked(counting, problem), n);
}
