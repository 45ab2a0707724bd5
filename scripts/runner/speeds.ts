// From the times of turns to a ratio, and to how far that ratio can be trusted.
import { max, mean, range, sortBy, zip } from "lodash";

/** Comparable with the other timings of the same race, and with no others. */
export interface Timing {
  /** The time of a call in a typical round. */
  medianMs: number;
  /** The same, from each part of the race alone. */
  partsMs: number[];
  /** The median absolute deviation of the turns, as a fraction. Null after a single turn. */
  spread: number | null;
}

export interface SpeedUp {
  ratio: number;
  /** As a fraction of the ratio. Null after a single round. */
  uncertainty: number | null;
}

/** One time for each racer. */
type Round = number[];

const PARTS = 4;
/**
 * The engine compiles one file a little better in one process than in the next, which no part of
 * a race can show. solutions/lessons/measurements.md says how well the sum covers repeated runs.
 */
const LUCK_OF_A_PROCESS = 0.03;

export function median(values: number[]): number {
  const sorted = sortBy(values);
  const middle = (sorted.length - 1) / 2;
  return mean([sorted[Math.floor(middle)], sorted[Math.ceil(middle)]]);
}

/** Ignores an interrupted turn as a median does, but does not jump between two clusters. */
function meanOfMiddleHalf(values: number[]): number {
  const quarter = Math.floor(values.length / 4);
  return mean(sortBy(values).slice(quarter, values.length - quarter));
}

function geometricMean(values: number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

/** Each turn is set against its own round, which cancels the machine's speed at that moment. */
function typicalTime(rounds: Round[], racer: number): number {
  const paces = rounds.map(geometricMean);
  const shares = rounds.map((round, index) => round[racer] / paces[index]);
  return median(paces) * Math.exp(meanOfMiddleHalf(shares.map(Math.log)));
}

function splitIntoParts(rounds: Round[]): Round[][] {
  const count = Math.min(PARTS, rounds.length);
  const startOf = (part: number): number => Math.round((part * rounds.length) / count);
  return range(count).map((part) => rounds.slice(startOf(part), startOf(part + 1)));
}

function spreadOf(times: number[]): number | null {
  if (times.length === 1) return null;
  const middle = median(times);
  return median(times.map((time) => Math.abs(time - middle))) / middle;
}

/** Takes, for each racer, the time of a call in each round. */
export function toTimings(turns: number[][]): Timing[] {
  const rounds = zip(...turns) as Round[];
  return turns.map((times, racer) => ({
    medianMs: typicalTime(rounds, racer),
    partsMs: splitIntoParts(rounds).map((part) => typicalTime(part, racer)),
    spread: spreadOf(times),
  }));
}

/** The uncertainty is how far the ratio strays in any one part of the race, plus luck. */
export function speedUp(timing: Timing, baseline: Timing): SpeedUp {
  const ratio = baseline.medianMs / timing.medianMs;
  if (timing.partsMs.length === 1) return { ratio, uncertainty: null };
  const ratiosOfParts = timing.partsMs.map((time, part) => baseline.partsMs[part] / time);
  const strays = ratiosOfParts.map((each) => Math.abs(each / ratio - 1));
  return { ratio, uncertainty: max(strays)! + LUCK_OF_A_PROCESS };
}

/** A single round has no uncertainty of its own. It is trusted only for a gap this wide. */
const CLEAR_AFTER_ONE_ROUND = 0.3;

/** By more than the uncertainty. Nothing less is put into words. */
export function isClearlyFaster(timing: Timing, than: Timing): boolean {
  const { ratio, uncertainty } = speedUp(timing, than);
  return ratio * (1 - (uncertainty ?? CLEAR_AFTER_ONE_ROUND)) > 1;
}
