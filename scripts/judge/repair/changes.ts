import { intersection, sortBy, uniqBy } from "lodash";
import { applyEdits, type Edit } from "../../source/edits";
import { FAMILIES } from "./families";
import type { Family, Rule } from "./family";
import type { Subject } from "./subject";

/** What one rule proposes, to mend one slip. */
export interface Change {
  family: Family;
  rule: Rule;
  edits: Edit[];
  /** Single changes are tried in the order of this, so that the aptest repair is the one shown. */
  cost: number;
  /** How unlikely it is to be one of several that are needed, as a logarithm. */
  rarity: number;
}

/** A change near a line on which something went wrong is tried a little sooner, and is less rare. */
const SUSPECT_DISCOUNT = 0.3;
const SUSPECT_LIKELIHOOD = 1.4;
const LINES_AROUND_SUSPECT = 2;
/** Of some 2,000 changes for a usual draft. Those that it needs are nearly always among these. */
const MAX_LIKELY = 900;

function changesBy(family: Family, rule: Rule, subject: Subject, suspects: number[]): Change[] {
  const proposals = rule(subject);
  // The more a rule proposes, the less likely is each of its changes.
  const crowding = Math.log(proposals.length);
  return proposals.map(({ edits, extraCost = 0 }) => {
    const line = subject.lineAt(edits[0].start);
    const isSuspect = suspects.some((suspect) => Math.abs(line - suspect) <= LINES_AROUND_SUSPECT);
    const fullCost = family.cost + extraCost;
    const cost = fullCost - (isSuspect ? SUSPECT_DISCOUNT : 0);
    const rarity = fullCost + crowding - (isSuspect ? SUSPECT_LIKELIHOOD : 0);
    return { family, rule, edits, cost, rarity };
  });
}

/** Every small change that the families suggest, cheapest first. No two give the same text. */
export function listChanges(subject: Subject, suspects: number[]): Change[] {
  const changes = FAMILIES.flatMap((family) =>
    family.rules.flatMap((rule) => changesBy(family, rule, subject, suspects)),
  );
  return uniqBy(sortBy(changes, "cost"), ({ edits }) => applyEdits(subject.tree.text, edits));
}

/** The least rare, in the order that they had. */
export function likeliestOf(changes: Change[]): Change[] {
  return intersection(changes, sortBy(changes, "rarity").slice(0, MAX_LIKELY));
}
