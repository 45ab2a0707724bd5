import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addCompare } from "./commands/compare";
import { addCopy } from "./commands/copy";
import { addJudge } from "./commands/judge";
import { addPractice } from "./commands/practice";
import { addSolve } from "./commands/solve";
import { addTrace } from "./commands/trace";
import { SolutionFailure, UsageError } from "./kata/errors";
import { asPlainText } from "./terminal/format";
import { endWithNpm, restoreFlags, returnToUserFolder } from "./terminal/npm";
import { handleOutputErrors, note } from "./terminal/output";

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

async function main(): Promise<void> {
  const program = new Command("n-queens-kata")
    .description("Compare, copy, study and practise N-Queens (LeetCode 51 and 52).")
    .version(version)
    .showSuggestionAfterError(false)
    .exitOverride();

  for (const add of [addCompare, addSolve, addCopy, addPractice, addJudge, addTrace]) add(program);
  program.showHelpAfterError(`Commands: ${program.commands.map((it) => it.name()).join(", ")}.`);
  for (const command of program.commands) {
    const flags = command.options.map((option) => `[${option.flags}]`).join(" ");
    const usage = command.usage().replace("[options] ", "");
    command.showHelpAfterError(`Usage: ${program.name()} ${command.name()} ${usage} ${flags}`);
  }
  await program.parseAsync(restoreFlags(program, process.argv.slice(2)), { from: "user" });
}

handleOutputErrors();
returnToUserFolder();
endWithNpm();
main().catch(report);
