// Tries many changed copies of a file on small boards. A job for the solution's process.
import { compileFunction, createContext, runInContext } from "node:vm";
import { checkAnswer, type Fault } from "../../kata/check-answer";
import { processorMilliseconds } from "../../kata/clock";
import { bareRealm, evaluate, type Solve } from "../../runner/realm";
import type { Runnable } from "../../source/script";

export interface Screening extends Pick<Runnable, "problem" | "entry"> {
  sizes: number[];
  /** After this many sizes, a copy that has been wrong is tried no further. */
  minSizes: number;
  /** For a copy that no tick stops, such as one that fills an enormous array. */
  millisecondsPerCopy: number;
}

/** What a copy did at one size. */
export interface Sample {
  n: number;
  result: "right" | "failed" | Fault["cause"];
  count: number | null;
  nodes: number;
}

interface Probe {
  nodes: number;
  /** How many more ticks the copy may make. */
  fuel: number;
}

// Enough for a search that prunes nothing, and so meets n^n boards, and for its set-up.
const TICKS_TO_LOAD = 10_000;
const TICKS_TO_SET_UP = 1000;
const TICKS_PER_BOARD = 15;
const MAX_TICKS = 20_000_000;
const MAX_TIMEOUT = 60_000;

const realm = bareRealm();
const ownGlobals = new Set(Object.keys(realm));

// Made inside the realm, so that it is no way out of it.
const newProbe = compileFunction(
  `return {
    nodes: 0,
    fuel: ${TICKS_TO_LOAD},
    tick() {
      this.fuel--;
      if (this.fuel < 0) throw "out of fuel";
    },
  };`,
  [],
  { parsingContext: realm },
) as () => Probe;

/** Each copy is JavaScript with ticks. Returns the samples of each, in the order of the sizes. */
export function run(copies: string[], screening: Screening): Sample[][] {
  const results: Sample[][] = [];
  const tryTheRest = (): void => {
    for (const code of copies.slice(results.length)) results.push(tryCopy(code, screening));
  };

  // A timer for each copy would cost more than most copies do, so one covers as many as fit.
  const context = createContext({ tryTheRest });
  const { millisecondsPerCopy } = screening;
  let timeout = millisecondsPerCopy;
  while (results.length < copies.length) {
    const doneBefore = results.length;
    const workedBefore = processorMilliseconds();
    try {
      runInContext("tryTheRest()", context, { timeout });
    } catch {
      // The timer also runs while a busy machine keeps us waiting. Then the copy gets a longer one.
      const isFirst = results.length === doneBefore;
      const hadAllTheTime =
        isFirst && processorMilliseconds() - workedBefore >= millisecondsPerCopy / 2;
      if (hadAllTheTime) results.push([]);
      timeout =
        isFirst && !hadAllTheTime ? Math.min(2 * timeout, MAX_TIMEOUT) : millisecondsPerCopy;
    }
  }
  return results;
}

function tryCopy(code: string, screening: Screening): Sample[] {
  forgetImplicitGlobals();
  const probe = newProbe();
  let solve: Solve;
  try {
    solve = evaluate({ code, entry: screening.entry }, realm, probe);
  } catch {
    return [];
  }

  const samples: Sample[] = [];
  for (const n of screening.sizes) {
    const sample = trySize(solve, probe, n, screening);
    samples.push(sample);
    const hasBeenWrong = samples.some(({ result }) => result !== "right");
    if (sample.result === "failed" || (hasBeenWrong && samples.length >= screening.minSizes)) break;
  }
  return samples;
}

function trySize(solve: Solve, probe: Probe, n: number, { problem }: Screening): Sample {
  probe.nodes = 0;
  probe.fuel = Math.min(TICKS_TO_SET_UP + TICKS_PER_BOARD * n ** n, MAX_TICKS);
  try {
    const { count, fault } = checkAnswer(problem, n, solve(n));
    return { n, result: fault ? fault.cause : "right", count, nodes: probe.nodes };
  } catch {
    return { n, result: "failed", count: null, nodes: 0 }; // it threw, or it ran out of fuel
  }
}

/** All the copies share one realm, because making one takes longer than trying a copy. */
function forgetImplicitGlobals(): void {
  for (const name of Object.keys(realm)) {
    if (!ownGlobals.has(name)) delete realm[name];
  }
}
