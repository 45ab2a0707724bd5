import { runInNewContext } from "node:vm";
import { SolutionFailure } from "./errors";

/** For one call: room to spare at n <= 9, even for a search through all 362,880 permutations. */
export const SECONDS = 5;
/** For the whole process that a solution runs in. */
export const MEGABYTES = 512;
/** The early rungs of problem 51 build every row of every board anew, which adds up at n = 14. */
export const GENEROUS_MEGABYTES = 2048;

/** For our own work on a file's text, which a monstrous file can make endless or too deep. */
export function withinLimits<Result>(work: () => Result): Result {
  try {
    return runInNewContext("work()", { work }, { timeout: SECONDS * 1000, displayErrors: false });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const isSlow = code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    if (!isSlow && !message.startsWith("Maximum call stack")) throw error;
    const why = isSlow ? `takes over ${SECONDS} s` : "is nested too deeply";
    throw new SolutionFailure("compile-error", `The file ${why} to compile. Simplify it.`);
  }
}
