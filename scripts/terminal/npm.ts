// Undoes what `npm run` does to a command: it changes the folder, keeps flags, and drops signals.
import path from "node:path";
import type { Command } from "commander";
import { name as packageName } from "../../package.json";
import { ROOT } from "../kata/problems";
import { UsageError } from "../runner/errors";

const { env } = process;
// Another package's script leaves the same variables behind, and they are not meant for us.
const isOurScript = env.npm_package_name === packageName && path.relative(".", ROOT) === "";

export function returnToUserFolder(): void {
  if (isOurScript && env.INIT_CWD) process.chdir(env.INIT_CWD);
}

/** A signal to npm ends the shell between us, and never arrives here. */
export function endWithNpm(): void {
  const parent = process.ppid;
  if (!env.npm_lifecycle_event) return;
  setInterval(() => process.ppid !== parent && process.kill(process.pid), 200).unref();
}

/** The arguments, with the flags that npm kept because no `--` came before them. */
export function restoreFlags(program: Command, [name, ...typed]: string[]): string[] {
  const command = program.commands.find((each) => each.name() === name);
  if (!isOurScript || !command) return process.argv.slice(2);

  const flags = new Map<string, string>();
  for (const option of program.commands.flatMap(({ options }) => options)) {
    const value = env[`npm_config_${option.name().replaceAll("-", "_")}`];
    if (!value) continue;
    // npm reads --js as short for its own --json.
    const isJs = option.long === "--json" && command.options.some(({ long }) => long === "--js");
    const text = option.required ? `${option.long}=${value}` : isJs ? "--js" : option.long!;
    flags.set(option.name(), text);
  }

  // Of `--max-n 11`, npm keeps the flag and passes 11 on, as if it were any other argument.
  const lost = [...flags.values()].filter((flag) => flag.endsWith("=true"));
  if (lost.length === 0) return [name, ...flags.values(), ...typed];
  const values = typed.slice(-lost.length);
  const retyped = [...flags.values()].map((flag) =>
    flag.replace(/=true$/, () => `=${values.shift() ?? "<value>"}`),
  );
  const words = [...typed.slice(0, -lost.length), "--", ...retyped];
  const line = words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ");
  const names = lost.join(" and ").replaceAll("=true", "");
  throw new UsageError(`npm parted ${names} from its value. Type:\nnpm run ${name} ${line}`);
}
