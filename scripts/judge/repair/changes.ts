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
}

/** A change near the line at which the run went wrong is tried a little sooner. */
const SUSPECT_DISCOUNT = 0.3;
const LINES_AROUND_SUSPECT = 2;

function changesBy(family: Family, subject: Subject): Change[] {
  return family.rules.flatMap((rule) =>
    rule(subject).map(({ edits, extraCost = 0 }) => {
      return { family, rule, edits, cost: family.cost + extraCost };
    }),
  );
}

/** Every small change that the families suggest, cheapest first. No two give the same text. */
export function listChanges(subject: Subject, suspect: number | null): Change[] {
  const { text } = subject.tree;
  const changes = FAMILIES.flatMap((family) => changesBy(family, subject));
  for (const change of changes) {
    const line = subject.lineAt(change.edits[0].start);
    const isSuspect = suspect !== null && Math.abs(line - suspect) <= LINES_AROUND_SUSPECT;
    if (isSuspect) change.cost -= SUSPECT_DISCOUNT;
  }
  return uniqBy(sortBy(changes, "cost"), ({ edits }) => applyEdits(text, edits));
}
