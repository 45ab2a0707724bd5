import path from "node:path";
import { ALL_PROBLEMS, type Problem, PROBLEMS } from "../catalog/problems";
import { defines, exportsUnnamedFunction, hasNearMiss } from "../loading/entry";
import type { Source } from "../loading/read-source";
import { parse } from "../loading/syntax";
import { UsageError } from "../terminal/usage-error";

/** Null when the file has no entry function, nor anything else that tells. */
export function identifyProblem(source: Source): { problem: Problem | null; note?: string } {
  const fromHeader = ALL_PROBLEMS.find(({ id }) => id === source.headerId);
  if (fromHeader) return { problem: fromHeader };

  const tree = parse(source);
  const defined = ALL_PROBLEMS.filter(({ entry }) => defines(tree, entry));
  if (defined.length > 1) {
    const note =
      "The file defines both functions, so it is judged as problem 52. For the other, pass --problem 51.";
    return { problem: PROBLEMS[52], note };
  }

  const numberInName = Number(/^\d+/.exec(path.basename(source.file))?.[0]);
  const problem =
    defined[0] ??
    ALL_PROBLEMS.find(({ entry }) => hasNearMiss(tree, entry)) ??
    ALL_PROBLEMS.find(({ id }) => id === numberInName);
  if (!problem && exportsUnnamedFunction(tree)) {
    throw new UsageError("the exported function has no name. Pass --problem 51 or --problem 52.");
  }
  return { problem: problem ?? null };
}
