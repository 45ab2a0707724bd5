// Which wrong copies are worth another change, and in which order those changes are tried.
import { groupBy, isEqual, sortBy, sumBy, uniqBy } from "lodash";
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
const MAX_LEADS = 40;
/** What a point of nearness.ts is worth against a point of `rarity`. */
const WEIGHT_OF_NEARNESS = 1.5;

function rarityOf(candidate: Candidate): number {
  return sumBy(candidate, "rarity");
}

/** The likeliest few for each new way of being wrong. `known` are the ways that are not new. */
export function pickNovel(tried: Map<Candidate, Sample[]>, known: Sample[][]): Candidate[] {
  const novel = [...tried].filter(([, samples]) => !known.some((each) => isEqual(each, samples)));
  const behaviours = Object.values(groupBy(novel, ([, samples]) => JSON.stringify(samples)));
  return behaviours.flatMap((alike) => {
    const candidates = alike.map(([candidate]) => candidate);
    return sortBy(candidates, rarityOf).slice(0, LEADS_PER_BEHAVIOUR);
  });
}

export function toLead(candidate: Candidate, nearness: number): Lead {
  return { candidate, promise: WEIGHT_OF_NEARNESS * nearness - rarityOf(candidate) };
}

/** The most promising first. */
export function bestOf(leads: Lead[]): Lead[] {
  return sortBy(leads, ({ promise }) => -promise).slice(0, MAX_LEADS);
}

/** Each lead with each other change, likeliest first. */
export function extend(leads: Lead[], changes: Change[]): Candidate[] {
  const longer = leads.flatMap(({ candidate, promise }) => {
    const others = changes.filter((change) => !candidate.includes(change));
    return others.map((change) => ({
      candidate: [...candidate, change],
      promise: promise - change.rarity,
    }));
  });
  const likeliestFirst = sortBy(longer, ({ promise }) => -promise).map(
    ({ candidate }) => candidate,
  );
  const numbers = new Map(changes.map((change, index) => [change, index]));
  return uniqBy(likeliestFirst, (candidate) =>
    candidate
      .map((change) => numbers.get(change))
      .sort()
      .join(),
  );
}
