import { formatCount } from "../kata/describe";
import { UsageError } from "../kata/errors";
import { TRACE } from "../kata/limits";
import { expectedNodes, type Problem } from "../kata/problems";
import { nameRungs } from "../kata/variants";
import * as args from "../terminal/arguments";
import { commandLine } from "../terminal/command-line";
import { note } from "../terminal/output";
import { tracedRungs } from "../trace/record-trace";
import { showTrace } from "../trace/show-trace";

const TOO_MANY = `.\nThe page holds every step, and n = ${TRACE.maxN + 1} has ${formatCount(expectedNodes(TRACE.maxN + 1))} nodes: too many to follow`;

export async function run(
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
  const why = Number(sizeText) > TRACE.maxN ? TOO_MANY : "";
  const n = args.parseWholeNumber("n", sizeText ?? String(TRACE.n), TRACE.maxN, why);
  await showTrace(variant, n, out);
  if (sizeText !== undefined) return;

  const advice = mayMeanN
    ? howToTraceAt(problem, variantText)
    : "For another size, give n after the problem and the variant.";
  note(`Traced ${variant.stem} at n = ${n}. ${advice}`);
}

function isSize(text: string): boolean {
  return Number(text) >= 1 && Number(text) <= TRACE.maxN;
}

function howToTraceAt({ id }: Problem, n: string): string {
  return `For n = ${n}, use: ${commandLine("trace", [id, TRACE.variant, n])}`;
}
