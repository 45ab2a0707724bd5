/** A wrong call: reported in a line or two, with exit code 2. */
export class UsageError extends Error {}

/** Runs a file operation, and turns the system's refusal into a UsageError. */
export function explainFileErrors<Result>(attempt: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    // Node words these as "ENOENT: no such file or directory, open 'x'".
    const reason = /^\w+: ([^,]+)/.exec(message)?.[1] ?? code;
    throw new UsageError(`cannot ${attempt}: ${reason}.`);
  }
}
