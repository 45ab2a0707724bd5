// The help that follows a verdict: first the checklist, and then the slower search for a repair.
import { compact, mapValues } from "lodash";
import type { Mark } from "../checklist/checklist";
import { type Examination, examine, nextStepOf, UNEXAMINED } from "../checklist/examine";
import type { Fault } from "../checklist/part";
import { ignoreFailure } from "../kata/errors";
import { withProcess } from "../runner/solution-process";
import type { Program } from "../source/program";
import { isExplainedAway, mayBeSlip } from "./diagnose";
import type { Judgement } from "./findings";
import type { Hearing } from "./judge";
import { findRepair, type SearchResult } from "./repair/search";

export interface Hint extends SearchResult {
  /** The line to look at: by the repair, by an error, or by the checklist. */
  line: number | null;
}

export const SEARCH_SECONDS = 5;
/** Kept back, so that the type check of a last candidate still ends in time. */
const SPARE_SECONDS = 0.3;
/** To reach a crash beyond this size in every changed copy would take too long. */
const LATE_N = 6;
const SMALL_N = 4;

export async function examineParts(
  program: Program,
  judgement: Judgement,
  { signal }: Hearing = {},
): Promise<Examination> {
  const { problem, verdict, supplied, explanation } = judgement;
  if (!problem || isExplainedAway(judgement)) return UNEXAMINED;
  const examining = withProcess((solution) => examine(solution, program, problem), { signal });
  const examination = (await examining.catch(ignoreFailure)) ?? UNEXAMINED;

  const withOwnLine = <Finding extends Fault>(fault: Finding): Finding =>
    supplied.has(fault.line ?? 0) ? { ...fault, line: null } : fault;
  // The watched runs are small and on fresh loads, and so may miss what the verdict has found.
  const hasMissedFault =
    examination.isRight && verdict !== "accepted" && explanation?.kind !== "too-slow";
  const checklist = mapValues(examination.checklist, (mark, part): Mark => {
    if (!mark) return null;
    if (mark.works) return hasMissedFault && part !== "names" ? null : mark;
    return verdict === "accepted" ? null : withOwnLine(mark);
  });
  const breakdown = examination.breakdown && withOwnLine(examination.breakdown);
  return { ...examination, checklist, breakdown };
}

export async function findHint(
  program: Program,
  judgement: Judgement,
  examination: Examination,
  { maxN = 1, searchSeconds = SEARCH_SECONDS, signal }: Hearing = {},
): Promise<Hint> {
  const { problem, n, verdict, line: errorLine, supplied } = judgement;
  const { respelt, hasUnknownNames } = examination;
  const suspect = errorLine ?? nextStepOf(examination)?.fault.line ?? null;
  const cannotRun = verdict === "compile-error" && !hasUnknownNames;
  if (!problem || !mayBeSlip(judgement) || cannotRun) {
    return { outcome: "no-slip", repair: null, line: suspect };
  }

  const deadline = performance.now() + 1000 * (searchSeconds - SPARE_SECONDS);
  const isLateCrash = errorLine !== null && n !== null && n > LATE_N;
  const size = n === null || isLateCrash ? SMALL_N : n;
  const faultLines = Object.values(examination.checklist).map((mark) => !mark?.works && mark?.line);
  const suspects = compact([suspect, ...faultLines]);
  const slip = { program, problem, n: size, maxN, suspects, supplied, respelt, deadline };
  const search = await findRepair(slip, signal);
  const repaired = search.repair?.lines.find((line) => !supplied.has(line));
  return { ...search, line: repaired ?? suspect };
}
