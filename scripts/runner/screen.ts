// Tries many changed copies of a file on small boards. Runs in the solution's process.
import { compileFunction, type Context, createContext, runInContext } from "node:vm";
import { checkAnswer } from "../kata/check-answer";
import type { Runnable } from "./compile";
import { bareRealm, evaluate } from "./realm";

/** What a copy did at one size. `result` is "right", the cause of a fault, or "failed". */
export interface Sample {
  n: number;
  result: string | null;
  count: number | null;
  nodes: number;
}

// Made inside the realm, so that it is no way out of it.
const PROBE = "return { nodes: 0, fuel: 1e4, tick() { if (this.fuel-- < 0) throw 0; } };";

let realm: Context | undefined;

/** Each copy is JavaScript with ticks. After the first `atLeast` sizes, a wrong one ends its turn. */
export function screen(
  copies: string[],
  { problem, entry }: Runnable,
  sizes: number[],
  atLeast: number,
): Sample[][] {
  realm ??= bareRealm();
  const globals = new Set(Object.keys(realm));
  const newProbe = compileFunction(PROBE, [], { parsingContext: realm });

  function tryCopy(code: string): Sample[] {
    const samples: Sample[] = [];
    const probe = newProbe();
    try {
      const solve = evaluate({ code, entry }, realm!, probe);
      for (const n of sizes) {
        if (samples.length >= atLeast && samples.some(({ result }) => result !== "right")) break;
        // Enough for a search that prunes nothing.
        Object.assign(probe, { nodes: 0, fuel: Math.min(1000 + 15 * n ** n, 2e7) });
        const sample: Sample = { n, result: "failed", count: null, nodes: 0 };
        samples.push(sample);
        const { count, fault } = checkAnswer(problem, n, solve(n));
        Object.assign(sample, { result: fault ? fault.cause : "right", count, nodes: probe.nodes });
      }
    } catch {
      // It does not compile, it threw, or it ran out of fuel.
    }
    for (const name of Object.keys(realm!)) if (!globals.has(name)) delete realm![name];
    return samples;
  }

  // Ticks stop nearly every runaway cheaply. A copy that uses up a whole slice of time is dropped.
  const results: Sample[][] = [];
  const timeout = Math.max(...sizes) > 6 ? 500 : 40;
  const context = createContext({
    work: () => copies.slice(results.length).forEach((code) => results.push(tryCopy(code))),
  });
  while (results.length < copies.length) {
    const done = results.length;
    try {
      runInContext("work()", context, { timeout });
    } catch {
      if (results.length === done) results.push([]);
    }
  }
  return results;
}
