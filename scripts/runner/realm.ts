// Each loaded copy gets globals and prototypes of its own, so it can spoil nothing of ours.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction, constants, type Context, createContext } from "node:vm";
import type { Runnable } from "../source/script";

/** What the solution's frames are called in a stack trace. */
export const SOLUTION_FILE_NAME = "<solution>";

export type Solve = (n: number) => unknown;

export const LODASH = readFileSync(
  createRequire(__filename).resolve("lodash/lodash.min.js"),
  "utf8",
);

// Runs inside the realm, so that no object of ours gets in. Most solutions never load lodash.
const FURNISH = `
  Error.stackTraceLimit = 50;
  globalThis.exports = {};
  globalThis.module = { exports };
  globalThis.structuredClone = (value) => _.cloneDeep(value);
  // A print or a clock that was left in for debugging must not change what a copy does.
  const stream = { write: () => true };
  const hrtime = Object.assign(() => [0, 0], { bigint: () => 0n });
  const memoryUsage = () => ({ rss: 0, heapUsed: 0 });
  const stubs = { stdout: stream, stderr: stream, env: {}, hrtime, uptime: () => 0, memoryUsage };
  if (hasStubs) Object.assign(globalThis, { process: stubs, performance: { now: Date.now } });
  function set(value) {
    Object.defineProperty(globalThis, "_", { value, writable: true });
  }
  function get() {
    set(undefined);
    Function("module", lodash)();
    return _;
  }
  Object.defineProperty(globalThis, "_", { configurable: true, get, set });`;

function furnishedRealm({ hasStubs }: { hasStubs: boolean }, lodash = LODASH): Context {
  // An ordinary `vm` context would slow every use of a global.
  const realm = createContext(constants.DONT_CONTEXTIFY);
  compileFunction(FURNISH, ["lodash", "hasStubs"], { parsingContext: realm })(lodash, hasStubs);
  return realm;
}

/** Only the language and lodash: no modules, and a console and a `process` that do nothing. */
export function bareRealm(lodash?: string): Context {
  return furnishedRealm({ hasStubs: true }, lodash);
}

/** The console does nothing while `isHeard` says no, so that unread logging costs no time. */
function consoleWhile(isHeard: () => boolean): object {
  const methods = Object.entries(console).map(([name, method]) => {
    const guarded = (...values: unknown[]): void => {
      if (isHeard()) method(...values);
    };
    return [name, guarded];
  });
  return Object.fromEntries(methods);
}

/** With all that Node has, as on LeetCode. */
export function nodeRealm(file: string, isHeard = (): boolean => false): Context {
  const realm = furnishedRealm({ hasStubs: false });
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
  const console = consoleWhile(isHeard);
  return Object.assign(realm, { console, require, __filename, global: realm, structuredClone });
}

/** Runs the top level of the file, and returns its entry function. Added code calls `probe`. */
export function evaluate(
  { code, entry }: Pick<Runnable, "code" | "entry">,
  realm: Context,
  probe?: object,
  filename = SOLUTION_FILE_NAME,
): Solve {
  const options = { filename, parsingContext: realm };
  const run = compileFunction(`${code}\n;return (n) => ${entry}(n);`, ["__probe"], options);
  return run.call(realm, probe);
}
