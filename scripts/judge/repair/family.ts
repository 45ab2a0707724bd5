import type { Problem } from "../../kata/problems";
import type { Edit } from "../../source/edits";
import type { Subject } from "./subject";

/** One kind of slip, and the ways to undo it. */
export interface Family {
  name: string;
  /**
   * Changes are tried from the cheapest up, and the first that passes is shown. So a family that
   * names a slip exactly must cost less than those that would mend it by luck. For scale, see
   * COST_OF_REPEATING in rules/replacements.ts and SUSPECT_DISCOUNT in changes.ts.
   */
  cost: number;
  /** Shown first. It leads to the slip, and does not give it away. */
  question: string;
  /** Shown with the repair. It says what is true in general, since a repair may be a lucky one. */
  reason: string;
  rules: Rule[];
  example: Example;
}

/**
 * A slip in one of our variants, as `copy --js` prints it: `wrong` takes the place of the first
 * `right`. A test makes sure that the search mends it, and does so with this family.
 */
export interface Example {
  problem: Problem["id"];
  variant: string;
  right: string;
  wrong: string;
}

/** Lists the changes that may help. One that makes no sense is harmless, since it will not pass. */
export type Rule = (subject: Subject) => Proposal[];

export interface Proposal {
  edits: Edit[];
  /** Added to its family's cost, for a change that is less likely than the others. */
  extraCost?: number;
}
