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
