import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addCompare } from "./commands/compare";
import { addCopy } from "./commands/copy";
import { addJudge } from "./commands/judge";
import { addPractice } from "./commands/practice";
import { addSolve } from "./commands/solve";
import { addTrace } from "./commands/trace";
import { SolutionFailure } from "./loading/solution-failure";
import { endQuietlyOnClosedPipe, note } from "./terminal/output";
import { UsageError } from "./terminal/usage-error";

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2; // commander has already said why
  } else if (error instanceof UsageError || error instanceof SolutionFailure) {
    note(`error: ${error.message}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  } else {
    throw error;
  }
}

const program = new Command("n-queens-kata")
  .description("Compare, copy, study and practise N-Queens (LeetCode 51 and 52).")
  .version(version)
  .showSuggestionAfterError(false)
  .exitOverride();

for (const addCommand of [addCompare, addSolve, addCopy, addPractice, addJudge, addTrace]) {
  addCommand(program);
}
program.showHelpAfterError(`Commands: ${program.commands.map((each) => each.name()).join(", ")}.`);
for (const command of program.commands) {
  const flags = command.options.map((option) => `[${option.flags}]`).join(" ");
  const usage = command.usage().replace("[options] ", "");
  command.showHelpAfterError(`Usage: ${program.name()} ${command.name()} ${usage} ${flags}`);
}

endQuietlyOnClosedPipe();
program.parseAsync().catch(report);
