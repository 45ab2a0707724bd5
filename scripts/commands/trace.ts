import type { Command } from "commander";
import { formatCount } from "../kata/describe";
import { UsageError } from "../kata/errors";
import { expectedNodes, type Problem } from "../kata/problems";
import { nameRungs } from "../kata/variants";
import * as args from "../terminal/arguments";
import { commandLine } from "../terminal/command-line";
import { note } from "../terminal/output";
import { tracedRungs } from "../trace/record-trace";
import { DEFAULT_TRACE_FILE, showTrace } from "../trace/show-trace";

const MAX_N = 8;
const DEFAULT_N = "6";
const DEFAULT_VARIANT = "bitmask";
const TOO_MANY = `.\nThe page holds every step, and n = ${MAX_N + 1} has ${formatCount(expectedNodes(MAX_N + 1))} nodes: too many to follow`;

export function addTrace(program: Command): void {
  program
    .command("trace")
    .description("write a page that steps through the search and, on a terminal, open it")
    .argument("[problem]", args.PROBLEM_HELP, "52")
    .argument("[variant]", args.VARIANT_HELP, DEFAULT_VARIANT)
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
  const mayMeanN = sizeText === undefined && variantText.length === 1 && isSize(variantText);
  const rungs = tracedRungs(problem);
  if (mayMeanN && !rungs.some(({ number }) => number === Number(variantText))) {
    const mixUp = `${variantText} names a rung here, and the page shows rungs ${nameRungs(rungs)}.`;
    throw new UsageError(`${mixUp}\n${howToTraceAt(problem, variantText)}`);
  }

  const variant = args.parseVariant(problem, variantText);
  const why = Number(sizeText) > MAX_N ? TOO_MANY : "";
  const n = args.parseWholeNumber("n", sizeText ?? DEFAULT_N, MAX_N, why);
  await showTrace(variant, n, out);
  if (sizeText !== undefined) return;

  const advice = mayMeanN
    ? howToTraceAt(problem, variantText)
    : "For another size, give n after the problem and the variant.";
  note(`Traced ${variant.stem} at n = ${n}. ${advice}`);
}

function isSize(text: string): boolean {
  return Number(text) >= 1 && Number(text) <= MAX_N;
}

function howToTraceAt({ id }: Problem, n: string): string {
  return `For n = ${n}, use: ${commandLine("trace", [id, DEFAULT_VARIANT, n])}`;
}
