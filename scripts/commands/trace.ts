import type { Command } from "commander";
import { UsageError } from "../runner/errors";
import * as args from "../terminal/arguments";
import { note } from "../terminal/output";
import { DEFAULT_TRACE_FILE, showTrace } from "../trace/show-trace";

const MAX_N = 8;
const DEFAULT_N = "6";
const TOO_MANY = ".\nThe page holds every step, and n = 9 has 8,394 nodes: too many to follow";

export function addTrace(program: Command): void {
  program
    .command("trace")
    .description("write a page that steps through the search and, on a terminal, open it")
    .argument("[problem]", args.PROBLEM_HELP, "52")
    .argument("[variant]", args.VARIANT_HELP, "bitmask")
    .argument("[n]", `board size, 1 to ${MAX_N} (default: ${DEFAULT_N})`)
    .option("--out <file>", "where to write the page", DEFAULT_TRACE_FILE)
    .action(trace);
}

async function trace(
  problemText: string,
  variantText: string,
  sizeText: string | undefined,
  { out }: { out: string },
): Promise<void> {
  const problem = args.parseProblem(problemText);
  // People type `trace 52 4` and mean n = 4.
  const mayMeanN = sizeText === undefined && /^[1-8]$/.test(variantText);
  const forThatN = `For n = ${variantText}, use: trace ${problem.id} bitmask ${variantText}`;
  if (mayMeanN && variantText === "8") {
    throw new UsageError(`8 names a rung here, and the page shows rungs 01 to 07.\n${forThatN}`);
  }

  const variant = args.parseVariant(problem, variantText);
  const why = Number(sizeText) > MAX_N ? TOO_MANY : "";
  const n = args.parseWholeNumber("n", sizeText ?? DEFAULT_N, MAX_N, why);
  await showTrace(variant, n, out);
  const advice = mayMeanN
    ? forThatN
    : "For another size, give n after the problem and the variant.";
  if (sizeText === undefined) note(`Traced ${variant.stem} at n = ${n}. ${advice}`);
}
