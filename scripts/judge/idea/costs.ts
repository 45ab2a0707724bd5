// The costs that the rungs remove, each read from what a right run does and never from its text.
import { maxBy, minBy, sumBy, uniqBy } from "lodash";
import type { Cost } from "../../kata/ladder";
import { expectedCount } from "../../kata/problems";
import { LARGE_N, type Profile } from "../../recording/profile";
import type { Replay } from "../../replay/replay";
import { keyOf } from "../../replay/visits";
import {
  areSteady,
  GROWING,
  marks,
  OFTEN,
  perNode,
  perSquare,
  perTestedSquare,
  type Rate,
  ratesOf,
  turns,
  type Unit,
} from "./rates";

export interface Runs extends Profile {
  /** At an odd size and an even one. */
  replays: () => Promise<Replay[]>;
}

/** A cost that was seen, and what was measured at its line. */
export type Sighting = { line: number } & (
  | { cost: "no search"; runs: number }
  | { cost: "hopeless boards" | "scanning" | "attacked squares"; rate: Rate }
  | { cost: "hashing"; hashes: number; isInBrackets: boolean }
  | { cost: "shared marks"; writes: number; calls: number; handouts: number }
  | { cost: "both halves"; n: number; firstSquares: number }
);

/** A cost is seen, or is seen to be gone, or the run does not show it either way. */
export type Reading = Sighting | "gone" | "unseen";

/** Without pruning, the work for each square grows at least nine times. */
const UNPRUNED = 7;
/** A count may be added to once for each call. A mark that is shared is set, and cleared again. */
const WRITES_BESIDE_MASKS = 1.5;

/** A cost that is seen counts before one that is unseen. */
export function weakestOf(readings: Reading[]): Reading {
  const sighting = readings.find((reading) => typeof reading === "object");
  return sighting ?? (readings.includes("unseen") ? "unseen" : "gone");
}

/** The busiest place whose work grows with n. */
function lookForGrowth(cost: "scanning" | "attacked squares", rates: Rate[]): Reading {
  const growing = rates.filter(({ growth }) => growth >= GROWING);
  const rate = maxBy(growing, "total");
  if (rate) return { cost, line: rate.line, rate };
  return areSteady(rates) ? "gone" : "unseen";
}

/** With three masks, nine calls in ten get numbers that no other call gets. */
function hasOwnMasks({ search, handouts }: Runs): boolean {
  return search !== undefined && handouts >= search.large.runs / 2;
}

function markingOf({ work, search }: Runs): Rate[] {
  const perCall: Unit = search ? (): number[] => [search.small.runs, search.large.runs] : perNode;
  return ratesOf(work, marks, perCall);
}

export function noSearch({ work }: Runs): Reading {
  const busiest = maxBy(work, ({ large, kind }) => turns(large, kind));
  if (!busiest) return "unseen";
  const runs = turns(busiest.large, busiest.kind);
  // A table may be unpacked for all sizes at once, which makes less than twice the boards.
  if (runs <= 2 * expectedCount(LARGE_N)) return { cost: "no search", line: busiest.line, runs };
  const keepsUp = ratesOf(work, turns, perNode).some(({ growth }) => growth >= 1 / GROWING);
  return keepsUp ? "gone" : "unseen";
}

function hopelessBoards({ work, search }: Runs): Reading {
  const [calls] = ratesOf(search ? [search] : [], turns, perSquare);
  const rate = calls ?? minBy(ratesOf(work, turns, perSquare), "growth");
  if (!rate) return "unseen";
  if (rate.growth >= UNPRUNED) return { cost: "hopeless boards", line: rate.line, rate };
  return areSteady([rate]) ? "gone" : "unseen";
}

function scanning(runs: Runs): Reading {
  const scan = lookForGrowth("scanning", ratesOf(runs.work, turns, perTestedSquare));
  if (scan !== "gone" || hasOwnMasks(runs)) return scan;
  // A queen has three lines on any board. To mark the squares that she attacks takes ever longer.
  const marking = markingOf(runs);
  return marking.length > 0 && areSteady(marking) ? "gone" : "unseen";
}

function hashing({ work }: Runs): Reading {
  // The same few keys on every board are the names of fields, and not of lines.
  const byName = work.filter(({ small, large }) => large.keys.size > small.keys.size);
  const busiest = maxBy(byName, ({ large }) => large.hashes);
  if (!busiest || busiest.large.hashes < OFTEN) return "gone";
  const { line, large, kind } = busiest;
  return { cost: "hashing", line, hashes: large.hashes, isInBrackets: kind === "key" };
}

function sharedMarks(runs: Runs): Reading {
  const { search, handouts } = runs;
  const marking = markingOf(runs);
  if (hasOwnMasks(runs)) return sumBy(marking, "after") < WRITES_BESIDE_MASKS ? "gone" : "unseen";
  const busiest = maxBy(marking, "total");
  if (!search || !busiest) return "unseen";
  const { line, total } = busiest;
  return { cost: "shared marks", line, writes: total, calls: search.large.runs, handouts };
}

function attackedSquares({ work }: Runs): Reading {
  return lookForGrowth("attacked squares", ratesOf(work, turns, perNode));
}

function readHalves({ run, search }: Replay): Reading {
  if (!search || run.timeline.recording.stop) return "unseen";
  const { n, visits } = search;
  const begun = visits.filter(({ queens }) => queens.length > 1);
  const firsts = uniqBy(begun, ({ queens }) => keyOf(queens.slice(0, 1)));
  if (firsts.length > 0 && firsts.length <= Math.ceil(n / 2)) return "gone";
  const full = visits.filter(({ queens }) => queens.length === n);
  if (firsts.length < n || full.length < expectedCount(n)) return "unseen";
  const line = run.timeline.lineAt(firsts.at(-1)!.queens[0].step);
  return { cost: "both halves", line, n, firstSquares: firsts.length };
}

async function bothHalves({ replays }: Runs): Promise<Reading> {
  return weakestOf((await replays()).map(readHalves));
}

export const COSTS: Record<Cost, (runs: Runs) => Reading | Promise<Reading>> = {
  "hopeless boards": hopelessBoards,
  scanning,
  hashing,
  "shared marks": sharedMarks,
  "attacked squares": attackedSquares,
  "both halves": bothHalves,
};
