// Starts the search for a repair, from what the verdict and the replay have shown.
import { compact } from "lodash";
import { rungWantedOf } from "../source/exercise";
import type { Program } from "../source/program";
import { findUnknownNames } from "../source/unknown-names";
import { mayBeSlip } from "./diagnose";
import type { Judgement } from "./findings";
import { readIdeas } from "./idea/ideas";
import type { NextStep } from "./next-step";
import { type Case, findRepair, type SearchResult } from "./repair/search";

export type Wishes = Partial<Pick<Case, "maxN" | "onProgress">> & {
  signal?: AbortSignal;
};

/** To reach a crash beyond this size in every changed copy would take too long. */
const LATE_N = 6;
const SMALL_N = 4;

/** The line to look at. That of a repair is the surest, where one has been searched for. */
export function lineToName(
  { line, supplied }: Judgement,
  next: NextStep | null,
  search?: SearchResult,
): number | null {
  const repaired = search?.repair?.lines.find((each) => !supplied.has(each));
  return repaired ?? next?.finding.line ?? line;
}

export async function searchForRepair(
  program: Program,
  judgement: Judgement,
  next: NextStep | null,
  { signal, maxN = 1, ...wishes }: Wishes = {},
): Promise<SearchResult> {
  const { problem, n, verdict, line, supplied } = judgement;
  const noSlip = { outcome: "no-slip", repair: null } as const;
  if (!problem || !mayBeSlip(judgement)) return noSlip;
  const unknown = findUnknownNames(program);
  if (verdict === "compile-error" && unknown.length === 0) return noSlip;

  async function keepsIdea(changed: Program): Promise<boolean> {
    if (!rungWantedOf(program.file)) return true;
    const { hasIdea } = await readIdeas(changed, problem!, signal);
    return hasIdea !== false;
  }

  const isLateCrash = line !== null && n !== null && n > LATE_N;
  const size = n === null || isLateCrash ? SMALL_N : n;
  const suspects = compact([line, next?.finding.line, next?.finding.otherLine]);
  const respelt = unknown.filter(({ nearest }) => nearest);
  return findRepair(
    { program, problem, n: size, maxN, suspects, supplied, respelt, keepsIdea, ...wishes },
    signal,
  );
}
