import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import type { Program } from "../loading/compile";
import { loadLodash, resetGlobals } from "./environment";

/** What the solution's frames are called in a stack trace. */
export const SOLUTION_FILE_NAME = "<solution>";

export type Solve = (n: number) => unknown;

/** Runs the program's top level and returns its entry function. Instrumented code calls `probe`. */
export function evaluate(program: Program, probe?: object): Solve {
  const { entry } = program.problem;
  const lookups = [entry, ...program.classes, "Solution"].map(
    (name) => `typeof ${name} === "undefined" ? undefined : ${name}`,
  );
  // A function in our own context: a `vm` context would slow every use of a global.
  const run = compileFunction(
    `${program.code}\n;return [${lookups.join(", ")}];`,
    ["module", "exports", "require", "__filename", "__probe"],
    { filename: SOLUTION_FILE_NAME },
  );

  resetGlobals();
  const module: { exports: { default?: unknown } } = { exports: {} };
  const requireFor = (id: string): unknown =>
    id === "lodash" ? loadLodash() : createRequire(program.file)(id);
  const [declared, ...classes] =
    run.call(globalThis, module, module.exports, requireFor, program.file, probe) ?? [];
  if (typeof declared === "function") return declared;

  const exported = [module.exports, module.exports?.default];
  for (const owner of [...classes, ...exported]) {
    if (typeof owner?.[entry] === "function") return owner[entry].bind(owner);
    if (isClass(owner) && hasMethod(owner, entry)) return (n) => new owner()[entry](n);
  }
  const unnamed = exported.find((value) => typeof value === "function" && !isClass(value));
  if (unnamed) return unnamed as Solve;
  throw new TypeError(`${entry} is not a function at the top level of the file.`);
}

type Class = new () => Record<string, Solve>;

function isClass(value: unknown): value is Class {
  if (typeof value !== "function") return false;
  return /^class\b/.test(String(value)) || Object.keys(value.prototype ?? {}).length > 0;
}

function hasMethod(owner: Class, name: string): boolean {
  // A method written as an arrow function exists only on an instance, but shows in the source.
  return name in owner.prototype || String(owner).includes(name);
}
