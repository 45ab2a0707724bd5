import { runInNewContext } from "node:vm";
import { processorMilliseconds } from "../kata/clock";
import { SolutionFailure } from "../kata/errors";
import { SECONDS } from "../kata/limits";

const LIMIT_MILLISECONDS = 1000 * SECONDS;
/** A little over the limit, so that on an idle machine one attempt reaches it. */
const FIRST_TIMEOUT = 1.2 * LIMIT_MILLISECONDS;

function tooMuch(why: string): SolutionFailure {
  return new SolutionFailure("compile-error", `The file ${why} to compile. Simplify it.`);
}

/** Throws a SolutionFailure in the place of a full stack. */
export function withinStack<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const isTooDeep = (error as Error).message.startsWith("Maximum call stack");
    throw isTooDeep ? tooMuch("is nested too deeply") : error;
  }
}

/**
 * For our own work on a file's text, which a monstrous file can make endless or too deep. The
 * engine can stop it only by the clock on the wall, which also runs during a pause. So `work` is
 * begun again if it was stopped before it had its time, and must leave nothing half done.
 */
export function withinLimits<Result>(work: () => Result, timeout = FIRST_TIMEOUT): Result {
  const workedBefore = processorMilliseconds();
  try {
    return withinStack(() =>
      runInNewContext("work()", { work }, { timeout, displayErrors: false }),
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  }
  const worked = processorMilliseconds() - workedBefore;
  if (worked >= LIMIT_MILLISECONDS) throw tooMuch(`takes over ${SECONDS} s`);
  return withinLimits(work, 2 * timeout);
}
