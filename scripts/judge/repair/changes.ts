import { sortBy, uniqBy } from "lodash";
import { applyEdits, type Edit } from "../../source/edits";
import { FAMILIES } from "./families";
import type { Family, Rule } from "./family";
import type { Subject } from "./subject";

/** What one rule proposes, to mend one slip. */
export interface Change {
  family: Family;
  rule: Rule;
  edits: Edit[];
  cost: number;
  /** It is near a line on which something went wrong. */
  isSuspect: boolean;
}

/** Such a change is tried a little sooner. */
const SUSPECT_DISCOUNT = 0.3;
const LINES_AROUND_SUSPECT = 2;

function changesBy(family: Family, subject: Subject, suspects: number[]): Change[] {
  return family.rules.flatMap((rule) =>
    rule(subject).map(({ edits, extraCost = 0 }) => {
      const line = subject.lineAt(edits[0].start);
      const isSuspect = suspects.some(
        (suspect) => Math.abs(line - suspect) <= LINES_AROUND_SUSPECT,
      );
      const cost = family.cost + extraCost - (isSuspect ? SUSPECT_DISCOUNT : 0);
      return { family, rule, edits, cost, isSuspect };
    }),
  );
}

/** Every small change that the families suggest, cheapest first. No two give the same text. */
export function listChanges(subject: Subject, suspects: number[]): Change[] {
  const changes = FAMILIES.flatMap((family) => changesBy(family, subject, suspects));
  return uniqBy(sortBy(changes, "cost"), ({ edits }) => applyEdits(subject.tree.text, edits));
}
