/** A wrong call: reported in a line or two, with exit code 2. */
export class UsageError extends Error {}

export type FailureVerdict = "compile-error" | "runtime-error" | "time-limit" | "memory-limit";

/** Both count from 1, as in an editor. */
export interface Position {
  line: number;
  column: number;
}

/** The solution gave no answer: it did not compile, it threw, or it had to be stopped. */
export class SolutionFailure extends Error {
  constructor(
    readonly verdict: FailureVerdict,
    message: string,
    readonly position: Position | null = null,
  ) {
    super(message);
  }
}

/** For a `catch` that handles the solution's failures and must not hide our own. */
export function asSolutionFailure(error: unknown): SolutionFailure {
  if (error instanceof SolutionFailure) return error;
  throw error;
}

export const ignoreFailure = (error: unknown): null => asSolutionFailure(error) && null;

/** Node words these as "ENOENT: no such file or directory, open 'x'". */
export function reasonOf({ code, message }: NodeJS.ErrnoException): string | undefined {
  return /^\w+: ([^,]+)/.exec(message)?.[1] ?? code;
}

/** Runs a file operation, and turns the system's refusal into a UsageError. */
export function explainFileErrors<Result>(attempt: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException;
    throw error.syscall ? new UsageError(`cannot ${attempt}: ${reasonOf(error)}.`) : error;
  }
}
