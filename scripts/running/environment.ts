import { writeSync } from "node:fs";
import { createRequire } from "node:module";

/** More than is ever shown, and less than a pipe holds, so that no write has to wait. */
const MAX_OUTPUT_BYTES = 4096;
/** A tiny write takes more of a pipe than its length. */
const MIN_COST = 64;

let ownGlobals = new Set<string | symbol>();

export function loadLodash(): unknown {
  return createRequire(__filename)("lodash");
}

/** Makes this process look like LeetCode's, and keeps a solution's side effects in bounds. */
export function prepareGlobals(): void {
  Error.stackTraceLimit = 50; // deep enough to reach the solution from inside a library
  capOutput();
  process.exit = (code): never => {
    throw new Error(`process.exit(${code ?? ""}) ended the program before it returned an answer.`);
  };
  // Only what a call returns or throws is judged, not a timer or a promise that it left behind.
  process.on("uncaughtException", () => {});

  Object.defineProperty(globalThis, "_", {
    configurable: true,
    get: () => replaceLodash(loadLodash()), // on first use, as most solutions need none
    set: replaceLodash,
  });
  ownGlobals = new Set(Reflect.ownKeys(globalThis));
}

function replaceLodash(value: unknown): unknown {
  Object.defineProperty(globalThis, "_", { value, configurable: true, writable: true });
  return value;
}

/** Forgets what an earlier copy left: sloppy mode makes a global of every undeclared variable. */
export function resetGlobals(): void {
  for (const key of Reflect.ownKeys(globalThis)) {
    if (!ownGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
  }
}

/** Makes logging free, so that a chatty solution is not a slow one. */
export function silenceConsole(): void {
  for (const [name, method] of Object.entries(console)) {
    if (typeof method === "function") Reflect.set(console, name, () => {});
  }
}

function capOutput(): void {
  let room = MAX_OUTPUT_BYTES;
  // Written at once, so that what precedes an endless loop still arrives.
  process.stdout.write = process.stderr.write = (chunk): boolean => {
    if (room <= 0) silenceConsole();
    else room -= Math.max(MIN_COST, writeSync(1, Buffer.from(chunk).subarray(0, room)));
    return true;
  };
}
