// Each loaded copy gets globals and prototypes of its own, so it can spoil nothing of ours.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction, constants, type Context, createContext } from "node:vm";
import type { Runnable } from "./compile";

/** What the solution's frames are called in a stack trace. */
export const SOLUTION_FILE_NAME = "<solution>";

export type Solve = (n: number) => unknown;

const LODASH = readFileSync(createRequire(__filename).resolve("lodash/lodash.min.js"), "utf8");

// Runs inside the realm, so that no object of ours gets in. Most solutions never load lodash.
const FURNISH = `
  Error.stackTraceLimit = 50;
  globalThis.module = { exports: (globalThis.exports = {}) };
  globalThis.structuredClone = (value) => _.cloneDeep(value);
  const set = (value) => Object.defineProperty(globalThis, "_", { value, writable: true });
  const get = () => (set(), Function("module", lodash)(), _);
  Object.defineProperty(globalThis, "_", { configurable: true, get, set });`;

/** Only the language and lodash: no modules, no `process`, and a console that prints nothing. */
export function bareRealm(): Context {
  // An ordinary `vm` context would slow every use of a global.
  const realm = createContext(constants.DONT_CONTEXTIFY);
  compileFunction(FURNISH, ["lodash"], { parsingContext: realm })(LODASH);
  return realm;
}

/** With all that Node has, as on LeetCode. */
export function nodeRealm(file: string, console: object): Context {
  const realm = bareRealm();
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (name in realm) continue;
    const get = (): unknown => Reflect.get(globalThis, name);
    const set = (value: unknown): unknown =>
      Object.defineProperty(realm, name, { value, writable: true });
    Object.defineProperty(realm, name, { configurable: true, get, set });
  }
  const __filename = path.resolve(file);
  const require = (id: string): unknown =>
    id === "lodash" ? realm._ : createRequire(__filename)(id);
  return Object.assign(realm, { console, require, __filename, global: realm, structuredClone });
}

/** Runs the top level of the file, and returns its entry function. Added code calls `probe`. */
export function evaluate(
  { code, entry }: Pick<Runnable, "code" | "entry">,
  realm: Context,
  probe?: object,
): Solve {
  const options = { filename: SOLUTION_FILE_NAME, parsingContext: realm };
  const run = compileFunction(`${code}\n;return (n) => ${entry}(n);`, ["__probe"], options);
  return run.call(realm, probe);
}
