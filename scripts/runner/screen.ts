// Tries many changed copies of a file on small boards. Runs in the solution's process.
import { compileFunction, type Context } from "node:vm";
import { checkAnswer } from "../kata/check-answer";
import type { Runnable } from "./compile";
import { bareRealm, evaluate, requireOurs } from "./realm";

/** What a copy did at one size. `result` is "right", the cause of a fault, or "failed". */
export interface Sample {
  n: number;
  result: string | null;
  count: number | null;
  nodes: number;
}

/** The first sizes are tried even after a wrong answer, to tell how near a copy comes. */
const ALWAYS_TRIED = 2;
// Made inside the realm, so that it is no way out of it.
const PROBE = "return { nodes: 0, fuel: 1e4, tick() { if (this.fuel-- < 0) throw 0; } };";

let realm: Context | undefined;

/** Each text must have ticks. One result for each, which ends at the first size that is wrong. */
export function screen(
  texts: string[],
  { problem, entry, sourceMap }: Runnable,
  sizes: number[],
): Sample[][] {
  realm ??= bareRealm();
  const globals = new Set(Object.keys(realm));
  const newProbe = compileFunction(PROBE, [], { parsingContext: realm });
  // Sucrase strips types fifty times as fast as the compiler, which has the last word later.
  const { transform }: typeof import("sucrase") = requireOurs("sucrase");
  const strip = (text: string): string =>
    transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;

  return texts.map((text) => {
    const samples: Sample[] = [];
    const probe = newProbe();
    try {
      const solve = evaluate({ code: sourceMap ? strip(text) : text, entry }, realm!, probe);
      for (const n of sizes) {
        if (samples.length >= ALWAYS_TRIED && samples.some(({ result }) => result !== "right"))
          break;
        // Enough for a search that prunes nothing.
        Object.assign(probe, { nodes: 0, fuel: Math.min(1000 + 20 * n ** n, 2e7) });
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
  });
}
