// Which wrong copies are worth another change.
import { groupBy, isEqual, sortBy, sumBy } from "lodash";
import type { Change } from "./changes";
import type { Sample } from "./screen";

/** Changes that are made at once. */
export type Candidate = Change[];

export interface Lead {
  candidate: Candidate;
  /** The higher, the likelier it is to be on the way to a repair. On the scale of `rarity`. */
  promise: number;
}

/** Of copies that behave alike, the likeliest is often a near miss of the right one. */
const LEADS_PER_BEHAVIOUR = 3;
/** So many are tried at more sizes, and so many of those become leads. */
const MAX_NOVEL = 150;
const MAX_LEADS = 30;
const MAX_CHANGES = 3;
/** What a point of nearness.ts is worth against a point of `rarity`. */
const WEIGHT_OF_NEARNESS = 1.5;

function rarityOf(candidate: Candidate): number {
  return sumBy(candidate, "rarity");
}

/** The likeliest few for each new way of being wrong. `known` are the ways that are not new. */
export function pickNovel(tried: Map<Candidate, Sample[]>, known: Sample[][]): Candidate[] {
  const extensible = [...tried].filter(([candidate]) => candidate.length < MAX_CHANGES);
  const novel = extensible.filter(([, samples]) => !known.some((each) => isEqual(each, samples)));
  const behaviours = Object.values(groupBy(novel, ([, samples]) => JSON.stringify(samples)));
  const likeliest = behaviours.flatMap((alike) => {
    const candidates = alike.map(([candidate]) => candidate);
    return sortBy(candidates, rarityOf).slice(0, LEADS_PER_BEHAVIOUR);
  });
  return sortBy(likeliest, rarityOf).slice(0, MAX_NOVEL);
}

export function toLead(candidate: Candidate, nearness: number): Lead {
  return { candidate, promise: WEIGHT_OF_NEARNESS * nearness - rarityOf(candidate) };
}

export function byPromise(a: Lead, b: Lead): number {
  return b.promise - a.promise;
}

/** The most promising first. */
export function bestOf(leads: Lead[]): Lead[] {
  return leads.toSorted(byPromise).slice(0, MAX_LEADS);
}
