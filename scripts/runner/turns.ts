// A machine's speed drifts, so solutions that are to be compared take short turns, round by round.

export interface Racer {
  firstCallMs: number;
  /** Calls the solution for that long. Returns the mean time of a call, or null if it fails. */
  takeTurn(milliseconds: number): Promise<number | null>;
}

export interface Schedule {
  /** Rounds go on until both of these are reached... */
  seconds: number;
  rounds: number;
  /** ...or until this is. One round is always finished. */
  maxSeconds: number;
}

/** On a noisy machine, fewer leave a ratio more than 10% off now and then. */
export const ENOUGH_ROUNDS = 32;

/** Shorter turns would mostly measure how long a process takes to wake up. */
const SHORTEST_TURN_MS = 4;
/** A turn is at least one call. Beside a very slow solution, the others get longer turns too. */
const TURN_AS_SHARE_OF_SLOWEST_CALL = 1 / 8;
/** For the engine to compile a solution's hot code. A longer first call has done so itself. */
const WARM_UP_MS = 30;

/** The time of a call in each round, for each racer that never failed. */
export async function takeTurns<Each extends Racer>(
  racers: Each[],
  schedule: Schedule,
): Promise<Map<Each, number[]>> {
  const turns = new Map(racers.map((racer): [Each, number[]] => [racer, []]));
  for (const racer of racers.filter(({ firstCallMs }) => firstCallMs < WARM_UP_MS)) {
    const time = await racer.takeTurn(WARM_UP_MS);
    if (time === null) turns.delete(racer);
  }

  const slowestCallMs = Math.max(...racers.map(({ firstCallMs }) => firstCallMs));
  const turnMs = Math.max(SHORTEST_TURN_MS, slowestCallMs * TURN_AS_SHARE_OF_SLOWEST_CALL);
  // Added up from the turns, so that a pause does not use the race up.
  let seconds = 0;
  for (let rounds = 1; turns.size > 0; rounds++) {
    for (const [racer, times] of turns) {
      const time = await racer.takeTurn(turnMs);
      if (time === null) turns.delete(racer);
      else times.push(time);
      seconds += Math.max(turnMs, time ?? 0) / 1000;
    }
    const isEnough = seconds >= schedule.seconds && rounds >= schedule.rounds;
    if (isEnough || seconds >= schedule.maxSeconds) break;
  }
  return turns;
}
