// The combinations of changes that wait to be tried, the most promising first.
import { difference } from "lodash";
import type { Change } from "./changes";
import { byPromise, type Candidate, type Lead } from "./leads";

/** More than any search has the time for. */
const MAX_WAITING = 30_000;

export class Frontier {
  private waiting: Lead[] = [];
  private readonly taken = new Set<string>();

  constructor(private readonly changes: Change[]) {}

  /** Adds each lead with each other change. */
  extend(leads: Lead[]): void {
    const longer = leads.flatMap(({ candidate, promise }) =>
      difference(this.changes, candidate).map((change) => ({
        candidate: [...candidate, change],
        promise: promise - change.rarity,
      })),
    );
    this.waiting = this.waiting.concat(longer).sort(byPromise).slice(0, MAX_WAITING);
  }

  /** Up to `count`. The same changes are given out once, in whichever order they were reached. */
  take(count: number): Candidate[] {
    const fresh: Candidate[] = [];
    for (const { candidate } of this.waiting.splice(0, count)) {
      const numbers = candidate.map((change) => this.changes.indexOf(change));
      const key = numbers.sort().join();
      if (!this.taken.has(key)) fresh.push(candidate);
      this.taken.add(key);
    }
    return fresh;
  }
}
