// Looks at each of the eight parts of a search alone, so that one fault does not hide the next.
import { mapValues, sortBy } from "lodash";
import { TELLING_N } from "../recording/record";
import type { Watch } from "../recording/watch";
import { describeBreakdown, findBreakdown, findSharedRows } from "./breakdown";
import type { Fault, Part } from "./part";
import { continues } from "./parts/continues";
import { names } from "./parts/names";
import { recurses } from "./parts/recurses";
import { rejects } from "./parts/rejects";
import { returns } from "./parts/returns";
import { stops } from "./parts/stops";
import { tries } from "./parts/tries";
import { undoes } from "./parts/undoes";

/** In the order in which a learner builds them. */
const PARTS = { names, recurses, tries, rejects, undoes, stops, continues, returns };

export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];

/** Null for a part that was not seen. */
export type Mark = { works: true; seen: string } | ({ works: false } & Fault) | null;
export type Checklist = Record<PartName, Mark>;

export const NOTHING_SEEN: Checklist = mapValues(PARTS, () => null);

function asEvidence(run: Watch): Watch {
  return findSharedRows(run) ? run.withoutBoards() : run;
}

/** A run that gives the right answer has no fault, however it goes about it. */
function faultOf({ checks, showsOnOneSquare }: Part, runs: Watch[]): Fault | null {
  const telling = runs.filter(({ n }) => n >= TELLING_N || (n === 1 && showsOnOneSquare));
  const wrong = telling.filter(({ timeline }) => !timeline.isRight);
  for (const check of checks) {
    for (const run of wrong) {
      const fault = check(run);
      if (fault) return fault;
    }
  }
  return null;
}

/** `runs` are of one file, in the order in which their evidence is preferred. */
export function markParts(watched: Watch[]): Checklist {
  const runs = watched.map(asEvidence);
  const telling = runs.filter(({ n }) => n >= TELLING_N);
  return mapValues(PARTS, (part): Mark => {
    const fault = faultOf(part, runs);
    if (fault) return { works: false, ...fault };
    const seen = telling.map(part.works).find(Boolean);
    return seen ? { works: true, seen } : null;
  });
}

export function faultyParts(checklist: Checklist): PartName[] {
  return PART_NAMES.filter((name) => checklist[name]?.works === false);
}

/** Of the faults that one run shows, the earliest. Those in the file's text come after the rest. */
export function firstWrongStep(run: Watch): Fault | null {
  const evidence = [asEvidence(run)];
  const faults = Object.values(PARTS).flatMap((part) => faultOf(part, evidence) ?? []);
  const hasThrown = run.timeline.recording.stop?.kind === "error";
  const breakdown = findBreakdown(run) ?? (hasThrown ? describeBreakdown(run) : null);
  if (breakdown) faults.push(breakdown);

  return sortBy(faults, ({ when }) => when?.step ?? Infinity)[0] ?? null;
}
