// Runs a copy from places.ts, and finds the places that it can do without. A job for the solution's process.
import { bareRealm, evaluate } from "../runner/realm";
import type { Runnable } from "../source/script";
import { countLibraries, Probe, type Tally } from "./probe";

export interface Counts {
  /** By the index of their place. */
  tallies: Tally[];
  /** How many different rows of numbers the calls of the search were handed. */
  handouts: number;
}

export interface Order {
  counting: Runnable;
  placeCount: number;
  /** A copy of lodash that calls `__turn` in each of its loops. */
  lodash?: string;
  sizes: number[];
}

/** Places are switched off at this size: quick, and with too many boards to be right by luck. */
const TRIAL_N = 7;

/** Runs the copy under a probe, and says how many boards it found. */
type Runner = (probe: Probe, n: number) => unknown;

function finds(boards: unknown, countBoards: Runner, probe: Probe): boolean {
  try {
    return countBoards(probe, TRIAL_N) === boards;
  } catch {
    return false;
  }
}

/**
 * The places that only print, draw or check again. They are found by trying: without them, the run
 * finds as many boards, and with no more work.
 */
function findIdlePlaces(countBoards: Runner, placeCount: number): number[] {
  // A first run may fill a cache, which would make all its work look idle.
  countBoards(new Probe(placeCount), TRIAL_N);
  const whole = new Probe(placeCount);
  const boards = countBoards(whole, TRIAL_N);
  const places = [...whole.tallies.keys()].filter((place) => whole.tallies[place].runs > 0);
  // Where a scan and a lookup each make the other idle, the scan is the one to go.
  places.sort((a, b) => whole.tallies[b].runs - whole.tallies[a].runs);

  const off: number[] = [];
  let lean = whole;
  let before: Probe;
  // What only feeds an idle place turns out to be idle once that is off.
  do {
    before = lean;
    for (const place of places) {
      if (off.includes(place) || lean.tallies[place].runs === 0) continue;
      const probe = new Probe(placeCount, [...off, place], whole.steps);
      const isIdle = finds(boards, countBoards, probe);
      if (!isIdle) continue;
      off.push(place);
      lean = probe;
    }
  } while (lean !== before);
  return places.filter((place) => lean.tallies[place].runs === 0);
}

export function run({ counting, placeCount, lodash, sizes }: Order): {
  counts: Counts[];
  idle: number[];
} {
  let current = new Probe(placeCount);
  const realm = bareRealm(lodash);
  countLibraries(realm, () => current.calls.at(-1)!);
  // Loaded now, so that no line of the file is charged for that.
  const loadedLodash = lodash && realm._;
  realm.require = (id: string): unknown => id === "lodash" && loadedLodash;

  const countBoards: Runner = (probe, n) => {
    current = probe;
    const answer = evaluate(counting, realm, probe)(n);
    return Array.isArray(answer) ? answer.length : answer;
  };
  const counts = sizes.map((n) => {
    const probe = new Probe(placeCount);
    countBoards(probe, n);
    return { tallies: probe.tallies, handouts: probe.handouts.size };
  });
  return { counts, idle: findIdlePlaces(countBoards, placeCount) };
}
