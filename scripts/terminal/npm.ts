// Undoes what `npm run` does to a command: it changes the folder, keeps flags, and drops signals.
import path from "node:path";
import type { Command } from "commander";
import { uniqBy } from "lodash";
import { name as packageName } from "../../package.json";
import { UsageError } from "../kata/errors";
import { localeNamed } from "../kata/locales";
import { ROOT } from "../kata/problems";
import { hasLostParent } from "../runner/parent";
import { npmCommandLine } from "./command-line";

const MILLISECONDS_BETWEEN_LOOKS = 200;

const { env } = process;
// Another package's script leaves the same variables behind, and they are not meant for us.
const isOurScript = env.npm_package_name === packageName && path.relative(".", ROOT) === "";

export function returnToUserFolder(): void {
  if (isOurScript && env.INIT_CWD) process.chdir(env.INIT_CWD);
}

/** A signal to npm ends the shell between us, and never arrives here. */
export function endWithNpm(): void {
  if (!env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const look = (): void => {
    if (hasLostParent(parent)) process.kill(process.pid);
  };
  setInterval(look, MILLISECONDS_BETWEEN_LOOKS).unref();
}

interface KeptFlag {
  flag: string;
  /** Null for a flag that takes none. */
  value: string | null;
}

/** Before version 12, npm keeps a flag that no `--` comes before, and leaves it in a variable. */
function flagsKeptByNpm(program: Command, command: Command): KeptFlag[] {
  const everyOption = program.commands.flatMap(({ options }) => options);
  const takesJs = command.options.some(({ long }) => long === "--js");
  return uniqBy(everyOption, "long").flatMap((option) => {
    const value = env[`npm_config_${option.name().replaceAll("-", "_")}`];
    if (!value) return [];
    // npm reads --js as short for its own --json.
    const flag = option.long === "--json" && takesJs ? "--js" : option.long!;
    return { flag, value: option.required ? value : null };
  });
}

function spell({ flag, value }: KeptFlag): string {
  return value === null ? flag : `${flag}=${value}`;
}

/** npm takes out the `--` that comes before our flags. pnpm passes it on. */
function withoutSeparator(command: Command, words: string[]): string[] {
  const flags = ["--help", ...command.options.map(({ long }) => long)];
  const separator = words.indexOf("--");
  const isBeforeFlag = words.slice(separator).some((word) => flags.includes(word.split("=")[0]));
  return separator >= 0 && isBeforeFlag ? words.toSpliced(separator, 1) : words;
}

/** npm reads `--lang` as its own `-l -a -n -g`, and passes the value on like any other argument. */
function withLangFlag(words: string[]): string[] {
  const wasTaken = env.npm_config_long && env.npm_config_all && env.npm_config_global;
  return words.map((word) => (wasTaken && localeNamed(word) ? `--lang=${word}` : word));
}

/** The arguments as the user meant them, with the flags that npm kept for itself. */
export function restoreFlags(program: Command, words: string[]): string[] {
  const [name, ...passedOn] = words;
  const command = program.commands.find((each) => each.name() === name);
  if (!command) return words;
  const given = withoutSeparator(command, passedOn);
  if (!isOurScript) return [name, ...given];

  const typed = withLangFlag(given);
  const kept = flagsKeptByNpm(program, command);
  // Of `--max-n 11`, npm keeps the flag as "true", and passes 11 on like any other argument.
  const parted = kept.filter(({ value }) => value === "true");
  if (parted.length === 0) return [name, ...kept.map(spell), ...typed];

  const operands = typed.slice(0, -parted.length);
  const values = typed.slice(-parted.length);
  for (const [index, each] of parted.entries()) each.value = values[index] ?? "VALUE";
  const flags = parted.map(({ flag }) => flag).join(" and ");
  const retyped = npmCommandLine(name, operands, kept.map(spell));
  throw new UsageError(`npm parted ${flags} from its value. Type:\n${retyped}`);
}
