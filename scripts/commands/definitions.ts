// Every command's arguments and flags. Nothing here loads the compiler, which takes half a second.
import { createRequire } from "node:module";
import { Command, Option } from "commander";
import { version } from "../../package.json";
import { MEGABYTES, SECONDS, TRACE } from "../kata/limits";
import { LOCALES } from "../kata/locales";
import { ALL_PROBLEMS, LEETCODE_MAX_N, PROBLEMS } from "../kata/problems";
import { listCourse, nameRungs } from "../kata/variants";
import { PROBLEM_HELP } from "../terminal/arguments";

const VARIANT_HELP = "a name or a number (bitmask, 5, 05, 05-bitmask), or a file's path";
const LIMITS = `
Limits: ${SECONDS} s a call and ${MEGABYTES} MB. They are not a security sandbox:
the file runs with your rights.`;

function addCompare(program: Command): void {
  const sizes = ALL_PROBLEMS.map(({ id, compareN }) => `${compareN} for ${id}`).join(", ");
  program
    .command("compare")
    .description("check, count and time the variants")
    .argument("[problem]", `${PROBLEM_HELP}; both by default`)
    .argument("[n]", `board size, or a range such as 8-14; by default ${sizes}`)
    .argument("[variant...]", `${VARIANT_HELP}; all by default`)
    .option("--budget <seconds>", "give up on a variant whose one call takes longer", "10")
    .option("--course", "a quick race of the course's rungs and your own variants, explained")
    .option("--json", "print the figures as JSON");
}

function addSolve(program: Command): void {
  program
    .command("solve")
    .description("print the boards (51) or their count (52)")
    .argument("<problem>", PROBLEM_HELP)
    .argument("<n>", "board size: 1 to 14 for problem 51, 1 to 18 for 52")
    .argument("[variant]", VARIANT_HELP, "fastest")
    .option("--json", "print LeetCode's return value as JSON");
}

function addCopy(program: Command): void {
  program
    .command("copy")
    .description("print a submission and, on a terminal, put it on the clipboard")
    .argument("<problem>", PROBLEM_HELP)
    .argument("<variant>", VARIANT_HELP)
    .option("--js", "JavaScript instead of TypeScript");
}

function addLanguages(command: Command): Command {
  const typeScript = new Option("--ts", "write TypeScript, after a file in JavaScript");
  return command
    .option("--js", "write JavaScript; later files keep to the language of your latest")
    .addOption(typeScript.conflicts("js"))
    .option(
      "--lang <l>",
      `${LOCALES.join(" or ")}, for the pages, TODOs, hints and questions; by default the system's`,
    );
}

function addPractice(program: Command): void {
  const command = program
    .command("practice")
    .description("take the course, or open one attempt or exercise, judged at every save")
    .argument("[problem]", `${PROBLEM_HELP}; by default the course's first open step`)
    .argument("[rung]", `${nameRungs(listCourse(PROBLEMS[52]))}, a rung's name, or for 52 "fast"`);
  addLanguages(command).option("--fresh", "start another attempt, and keep the old ones");
}

function addInterview(program: Command): void {
  const command = program
    .command("interview")
    .description("rehearse: a blank page, a clock, and only what LeetCode would say")
    .argument("[problem]", PROBLEM_HELP, "51");
  addLanguages(command);
}

function addJudge(program: Command): void {
  program
    .command("judge")
    .description("judge a file once, and say which parts of its search work")
    .argument("<file>", "a .ts, .js, .mjs or .cjs file")
    .option("--problem <p>", `${PROBLEM_HELP}; by default the file tells`)
    .option("--max-n <n>", "the largest board to try", String(LEETCODE_MAX_N))
    .option("--reveal", "show the repair, if one is found")
    .option("--json", "print the verdict as JSON")
    .addHelpText("after", LIMITS);
}

function addTrace(program: Command): void {
  program
    .command("trace")
    .description("write a page that steps through the search and, on a terminal, open it")
    .argument("[problem]", PROBLEM_HELP, "52")
    .argument("[variant]", VARIANT_HELP, TRACE.variant)
    .argument("[n]", `board size, 1 to ${TRACE.maxN} (default: ${TRACE.n})`)
    .option("--out <file>", "where to write the page", TRACE.file);
}

/** A command is the `run` of the file of its name, which is loaded only when it is called. */
function runCommand(name: string, values: unknown[]): Promise<void> {
  return createRequire(__filename)(`./${name}.ts`).run(...values);
}

export function defineCommands(): Command {
  const program = new Command("n-queens-kata")
    .description("Compare, copy, study and practise N-Queens (LeetCode 51 and 52).")
    .version(version)
    .showSuggestionAfterError(false)
    .exitOverride();

  const adders = [addCompare, addSolve, addCopy, addPractice, addInterview, addJudge, addTrace];
  for (const add of adders) add(program);
  program.showHelpAfterError(`Commands: ${program.commands.map((it) => it.name()).join(", ")}.`);
  for (const command of program.commands) {
    const flags = command.options.map((option) => `[${option.flags}]`).join(" ");
    const usage = command.usage().replace("[options] ", "");
    command.showHelpAfterError(`Usage: ${program.name()} ${command.name()} ${usage} ${flags}`);
    command.action((...values) => runCommand(command.name(), values));
  }
  return program;
}
