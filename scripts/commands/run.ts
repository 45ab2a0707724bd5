import { CommanderError } from "commander";
import { SolutionFailure, UsageError } from "../kata/errors";
import { asPlainText } from "../terminal/format";
import { restoreFlags } from "../terminal/npm";
import { note } from "../terminal/output";
import { defineCommands } from "./definitions";

const FAILING_SOLUTION = 1;
const WRONG_CALL = 2;

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL; // commander has already said why
  } else if (error instanceof UsageError) {
    note(`error: ${asPlainText(error.message)}`);
    process.exitCode = WRONG_CALL;
  } else if (error instanceof SolutionFailure) {
    const place = error.position ? `line ${error.position.line}: ` : "";
    note(`error: ${place}${asPlainText(error.message)}`);
    process.exitCode = FAILING_SOLUTION;
  } else {
    throw error;
  }
}

/** Runs the command that the words name, and sets the exit code. */
export async function runCommandLine(words: string[]): Promise<void> {
  const program = defineCommands();
  try {
    await program.parseAsync(restoreFlags(program, words), { from: "user" });
  } catch (error) {
    report(error);
  }
}
