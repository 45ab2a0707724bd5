/** A wrong call: reported in a line or two, with exit code 2. */
export class UsageError extends Error {}

export type FailureVerdict = "compile-error" | "runtime-error" | "time-limit" | "memory-limit";

/** Both count from 1, as in an editor. */
export interface Position {
  line: number;
  column: number;
}

interface FailureDetails {
  position?: Position | null;
  /** The name that was needed, and that the file does not define. */
  unknownName?: string;
  /** The compiler's number for its error. */
  code?: number;
  /** It comes from the type check, so the file parses. */
  isAboutTypes?: boolean;
}

/** The solution gave no answer: it did not compile, it threw, or it had to be stopped. */
export class SolutionFailure extends Error {
  readonly position: Position | null;
  readonly unknownName: string | undefined;
  readonly code: number | undefined;
  readonly isAboutTypes: boolean;

  constructor(
    readonly verdict: FailureVerdict,
    message: string,
    { position = null, unknownName, code, isAboutTypes = false }: FailureDetails = {},
  ) {
    super(message);
    this.position = position;
    this.unknownName = unknownName;
    this.code = code;
    this.isAboutTypes = isAboutTypes;
  }
}

/** An error can quote a whole line of a file, and a line can be as long as the file. */
export const MAX_MESSAGE_LENGTH = 500;

/** For a `catch` that handles the solution's failures and must not hide our own. */
export function asSolutionFailure(error: unknown): SolutionFailure {
  if (error instanceof SolutionFailure) return error;
  throw error;
}

/** For a `catch` to which a failing solution only means that there is no result. */
export function ignoreFailure(error: unknown): null {
  if (error instanceof SolutionFailure) return null;
  throw error;
}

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
