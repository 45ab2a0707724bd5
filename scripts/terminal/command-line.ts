// A whole command for the user to paste, in the form in which they can run it from where they are.
import path from "node:path";
import { name as packageName } from "../../package.json";
import { IS_INSTALLED, ROOT } from "../kata/problems";
import { displayPath } from "./output";

const IS_WINDOWS = process.platform === "win32";
/** What no shell gives a meaning. */
const PLAIN_WORD = IS_WINDOWS ? /^[\p{L}\p{N}_./\\:=+-]+$/u : /^[\p{L}\p{N}_./:=+-]+$/u;

function quote(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  return IS_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

function isInCheckout(): boolean {
  const fromRoot = path.relative(ROOT, ".");
  return !IS_INSTALLED && !fromRoot.startsWith("..") && !path.isAbsolute(fromRoot);
}

function launcher(): string[] {
  if (!IS_INSTALLED) return ["node", displayPath(path.join(ROOT, "scripts", "bin.js"))];
  return process.env.npm_command === "exec" ? ["npx", packageName] : [packageName];
}

/** npm passes on only the flags that follow `--`. */
export function npmCommandLine(name: string, operands: string[], flags: string[]): string {
  const separator = flags.length > 0 ? ["--"] : [];
  return ["npm", "run", name, ...operands, ...separator, ...flags].map(quote).join(" ");
}

export function commandLine(
  name: string,
  values: (string | number)[],
  flags: string[] = [],
): string {
  // A file whose name starts with a dash would be taken for a flag.
  const operands = values
    .map(String)
    .map((value) => (value.startsWith("-") ? `./${value}` : value));
  if (isInCheckout()) return npmCommandLine(name, operands, flags);
  return [...launcher(), name, ...operands, ...flags].map(quote).join(" ");
}
