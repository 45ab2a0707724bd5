import { runInNewContext } from "node:vm";
import { SolutionFailure } from "../kata/errors";
import { SECONDS } from "../kata/limits";

function tooMuch(why: string): SolutionFailure {
  return new SolutionFailure("compile-error", `The file ${why} to compile. Simplify it.`);
}

/** For our own work on a file's text, which a monstrous file can make endless or too deep. */
export function withinLimits<Result>(work: () => Result): Result {
  try {
    return runInNewContext("work()", { work }, { timeout: SECONDS * 1000, displayErrors: false });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw tooMuch(`takes over ${SECONDS} s`);
    if (message.startsWith("Maximum call stack")) throw tooMuch("is nested too deeply");
    throw error;
  }
}
