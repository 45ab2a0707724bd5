// What the replay finds, as plain data. Its sentence only reads these fields out.
import { difference } from "lodash";
import type { Square } from "../kata/boards";
import type { Value } from "../recording/value";
import type { Watch } from "../recording/watch";

/** In the order in which a learner builds them. */
// prettier-ignore
export const PARTS = [
  "names", "recurses", "tries", "rejects", "undoes", "stops", "continues", "returns",
] as const;

export type Part = (typeof PARTS)[number];

/** The ways in which a rule is broken, and `facts` where none is. scripts/judge/README.md has the rules. */
// prettier-ignore
export const KINDS = [
  "throws",  "endless-calls", "endless-loop",
  "wrong-level", "wrong-line", "several-queens",
  "off-board", "repeated", "attacked",
  "refused", "skipped", "left-loop", "moved-cursor", "stalled",
  "stale-mark", "lost-mark",
  "short-board", "not-taken",
  "not-a-number", "lost-count", "wrong-result", "leak",
  "facts",
] as const;

export type Kind = (typeof KINDS)[number];

/** What a variable held before a step, or what a piece of code gave during it. */
export interface Seen {
  step: number;
  code: string;
  value: Value;
}

/** One variable at two moments. */
export type Change = [then: Seen, now: Seen];

export interface Test extends Seen {
  line: number;
  /** What it compared, or what its helper was given. */
  operands: Seen[];
  /** The line from which that helper returned. */
  returnedOn?: number;
}

export interface Finding {
  kind: Kind;
  /** Null where the run does not show which part is at fault. */
  part: Part | null;
  n: number;
  step: number;
  /** The step from which it is certain, where that is a later one. */
  noticedAt?: number;
  line: number | null;
  /** A second line that the sentence names. */
  otherLine?: number;
  /** The board at that step: the queens that are chosen, and those that are only still held. */
  queens: Square[];
  leftovers: Square[];
  /** What it is about: a square, and before it the queen that it has to do with, if there is one. */
  squares: Square[];
  test?: Test;
  change?: Change;
  values: Seen[];
  /** How many boards were taken, and whether from half of the first line. */
  tally?: { boards: number; isHalved?: boolean };
}

/** On the step's own line and with its board, unless the details say otherwise. */
export function findingAt(
  { n, timeline, board }: Pick<Watch, "n" | "timeline" | "board">,
  step: number,
  kind: Kind,
  part: Part | null,
  details: Partial<Finding> = {},
): Finding {
  const { chosen, standing } = board?.scenes[step] ?? { chosen: [], standing: [] };
  const { queens = chosen, leftovers = difference(standing, queens), squares = [] } = details;
  return {
    kind,
    part,
    n,
    step,
    line: timeline.lineAt(step),
    values: [],
    ...details,
    queens: queens.map(toSquare),
    leftovers: leftovers.map(toSquare),
    squares: squares.map(toSquare),
  };
}

export function toSquare({ row, column }: Square): Square {
  return { row, column };
}
