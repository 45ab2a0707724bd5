// The costs that the rungs remove, each read from what a right run does and never from its text.
import { maxBy, minBy, sumBy, uniqBy } from "lodash";
import { formatCount, plural } from "../../kata/describe";
import type { Cost } from "../../kata/ladder";
import { expectedCount, expectedNodes } from "../../kata/problems";
import { LARGE_N, type Profile, SMALL_N, type Work } from "../../recording/profile";
import type { Tally } from "../../recording/profiler";
import type { Replay } from "../../replay/replay";
import { keyOf } from "../../replay/visits";

export interface Runs extends Profile {
  /** At an odd and an even size. */
  replays: () => Promise<Replay[]>;
}

export interface Sighting {
  line: number;
  fact: string;
  question: string;
}

/** A cost is seen, or is seen to be gone, or the run does not show it either way. */
export type Reading = Sighting | "gone" | "unseen";
type Look = (runs: Runs) => Reading | Promise<Reading>;

/** From the small size to the large, constant work grows less than this, and a scan more than that. */
const STEADY = 1.2;
const GROWING = 1.3;
/** Without pruning, the work for each square grows at least nine times. */
const UNPRUNED = 7;
/** Less than what is done at every node of half the tree, and more than at every dead end. */
const OFTEN = 0.4 * expectedNodes(LARGE_N);
/** Two diagonals, each set and cleared. */
const MARKS_OF_A_QUEEN = 4;

/** The squares that rung 01 tests: a whole row at each node that is not a solution. */
const squares = (n: number): number => n * (expectedNodes(n) - expectedCount(n));

type Measure = (tally: Tally, kind: Work["kind"]) => number;
const turns: Measure = ({ runs, items }, kind) =>
  kind === "loop" || kind === "function" ? runs : items;
const marks: Measure = ({ runs, additions }, kind) => (kind === "write" ? runs : additions);

interface Rate extends Work {
  total: number;
  /** For each square or node, at the small size and at the large. */
  before: number;
  after: number;
  growth: number;
}

/** Of the places that do it often. */
function ratesOf(work: Work[], measure: Measure, per: (n: number) => number): Rate[] {
  const rates = work.map((place) => {
    const total = measure(place.large, place.kind);
    const before = measure(place.small, place.kind) / per(SMALL_N);
    const after = total / per(LARGE_N);
    return { ...place, total, before, after, growth: after / before };
  });
  return rates.filter(({ total, before }) => total >= OFTEN && before > 0);
}

function wordRate({ kind, before, after }: Rate, unit: string): string {
  const does = { loop: "loop goes round", function: "function is called" }[kind as string];
  const rate = does
    ? `${does} ${after.toFixed(1)} times`
    : `call goes through up to ${after.toFixed(1)} items`;
  return `At n = ${LARGE_N}, this ${rate} for each ${unit} of the search tree. At n = ${SMALL_N} it is ${before.toFixed(1)}, so that work grows with n.`;
}

/** The busiest place whose work for one square or node grows with n. */
function lookForGrowth(work: Work[], unit: "square" | "node", question: string): Reading {
  const rates = ratesOf(work, turns, unit === "square" ? squares : expectedNodes);
  const growing = rates.filter(({ growth }) => growth >= GROWING);
  const worst = maxBy(growing, "total");
  if (worst) return { line: worst.line, fact: wordRate(worst, unit), question };
  return rates.every(({ growth }) => growth <= STEADY) ? "gone" : "unseen";
}

function hasOwnMasks({ search, handouts }: Runs): boolean {
  // With three masks, nine calls in ten get numbers that no other call gets.
  return search !== undefined && handouts >= Math.max(search.large.runs, OFTEN) / 2;
}

export const noSearch: Look = ({ work }) => {
  const boards = expectedCount(LARGE_N);
  const busiest = maxBy(work, ({ large, kind }) => turns(large, kind))!;
  const most = turns(busiest.large, busiest.kind);
  // A table may be unpacked for all sizes at once, which makes less than twice the boards.
  if (most > 2 * boards) return ratesOf(work, turns, squares).length > 0 ? "gone" : "unseen";
  return {
    line: busiest.line,
    fact: `At n = ${LARGE_N}, nothing that the number of boards depends on runs more than ${plural(most, "time")}. A search for the ${boards} boards has ${formatCount(expectedNodes(LARGE_N))} nodes.`,
    question: "Can the code find the boards by itself?",
  };
};

const hopelessBoards: Look = ({ work, search }) => {
  const [calls] = ratesOf(search ? [search] : [], turns, squares);
  const leanest = calls ?? minBy(ratesOf(work, turns, squares), "growth");
  if (!leanest) return "unseen";
  if (leanest.growth < UNPRUNED) return leanest.growth <= STEADY ? "gone" : "unseen";
  const question = "Can it give up on a board as soon as two queens attack each other?";
  return { line: leanest.line, fact: wordRate(leanest, "square"), question };
};

const scanning: Look = (runs) => {
  const { work, search } = runs;
  const question = "Can one lookup for each line tell whether a square is attacked?";
  const scan = lookForGrowth(work, "square", question);
  if (scan !== "gone" || hasOwnMasks(runs)) return scan;
  // A queen has three lines on any board. To mark the squares that she attacks takes ever longer.
  const calls = (n: number): number =>
    search?.[n === SMALL_N ? "small" : "large"].runs ?? expectedNodes(n);
  const marking = ratesOf(work, marks, calls);
  return marking.length > 0 && marking.every(({ growth }) => growth <= STEADY) ? "gone" : "unseen";
};

const hashing: Look = ({ work }) => {
  // The same few keys on every board are the names of fields, and not of lines.
  const byName = work.filter(({ small, large }) => large.keys.size > small.keys.size);
  const worst = maxBy(byName, "large.hashes");
  if (!worst || worst.large.hashes < OFTEN) return "gone";
  const how = worst.kind === "key" ? "a word or a negative number in brackets" : "a Set or a Map";
  return {
    line: worst.line,
    fact: `At n = ${LARGE_N}, this line hashes a key ${formatCount(worst.large.hashes)} times, for ${how}.`,
    question: "Can each line of attack have an index of its own, from 0 up?",
  };
};

const sharedMarks: Look = (runs) => {
  const { work, search, handouts } = runs;
  const marking = ratesOf(work, marks, expectedNodes);
  if (hasOwnMasks(runs)) return sumBy(marking, "after") < MARKS_OF_A_QUEEN - 1 ? "gone" : "unseen";
  const busiest = maxBy(marking, "total");
  if (!search || !busiest) return "unseen";
  return {
    line: busiest.line,
    fact: `At n = ${LARGE_N}, this line stores something ${formatCount(busiest.total)} times, while the ${formatCount(search.large.runs)} calls of your search are handed numbers in only ${plural(handouts, "way")}.`,
    question: "Can three masks, as arguments, tell a call all that it needs to know?",
  };
};

const attackedSquares: Look = ({ work }) =>
  lookForGrowth(work, "node", "Can it jump straight to the next free square of the row?");

function readHalves({ run, search }: Replay): Reading {
  if (!search || run.timeline.recording.stop) return "unseen";
  const { n, visits } = search;
  const begun = visits.filter(({ queens }) => queens.length > 1);
  const firstSquares = uniqBy(begun, ({ queens }) => keyOf(queens.slice(0, 1)));
  if (firstSquares.length > 0 && firstSquares.length <= Math.ceil(n / 2)) return "gone";
  const full = visits.filter(({ queens }) => queens.length === n);
  if (firstSquares.length < n || full.length < expectedCount(n)) return "unseen";
  return {
    line: run.timeline.lineAt(firstSquares.at(-1)!.queens[0].step),
    fact: `At n = ${n}, the search goes on from ${firstSquares.length} different squares for its first queen. This line puts her on the last of them.`,
    question: "Which first queens can you leave out, on an odd board too?",
  };
}

const bothHalves: Look = async ({ replays }) => weakestOf((await replays()).map(readHalves));

/** A cost that is seen counts before one that is unseen. */
export function weakestOf(readings: Reading[]): Reading {
  const sighting = readings.find((reading) => typeof reading === "object");
  return sighting ?? (readings.includes("unseen") ? "unseen" : "gone");
}

export const COSTS: Record<Cost, Look> = {
  "hopeless boards": hopelessBoards,
  scanning,
  hashing,
  "shared marks": sharedMarks,
  "attacked squares": attackedSquares,
  "both halves": bothHalves,
};
