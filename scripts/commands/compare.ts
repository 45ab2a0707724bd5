import type { Command } from "commander";
import { ALL_PROBLEMS } from "../catalog/problems";
import { listVariants } from "../catalog/variants";
import { measure, type Measurement } from "../comparing/measure";
import { formatComparison, LEGEND } from "../comparing/table";
import { parseProblem, parseSize, parseWholeNumber, PROBLEM_HELP } from "../terminal/arguments";
import { print } from "../terminal/output";
import { withProgress } from "../terminal/progress";

export function addCompare(program: Command): void {
  program
    .command("compare")
    .description("check, count and time every variant")
    .argument("[problem]", `${PROBLEM_HELP}; both by default`)
    .argument(
      "[n]",
      `board size; by default ${ALL_PROBLEMS.map((each) => `${each.compareN} for ${each.id}`).join(", ")}`,
    )
    .option("--budget <seconds>", "give up on a variant whose one call takes longer", "10")
    .option("--json", "print the figures as JSON")
    .action(compare);
}

async function compare(
  problemText: string | undefined,
  sizeText: string | undefined,
  options: { budget: string; json?: boolean },
): Promise<void> {
  const problems = problemText === undefined ? ALL_PROBLEMS : [parseProblem(problemText)];
  const budget = parseWholeNumber("--budget", options.budget, 3600);
  const all: Measurement[] = [];

  for (const problem of problems) {
    const n = sizeText === undefined ? problem.compareN : parseSize(problem, sizeText);
    const variants = listVariants(problem);
    const measurements: Measurement[] = [];
    for (const [index, variant] of variants.entries()) {
      const label = `Problem ${problem.id}, n = ${n}: ${variant.name} (${index + 1} of ${variants.length})`;
      measurements.push(await withProgress(label, () => measure(variant, n, budget)));
    }
    all.push(...measurements);
    if (measurements.some(({ correct }) => correct === false)) process.exitCode = 1;
    if (!options.json) await print(`${formatComparison(measurements)}\n`);
  }

  const rows = all.map(({ variant, ...figures }) => ({
    problem: variant.problem.id,
    variant: variant.name,
    ...figures,
  }));
  await print(options.json ? JSON.stringify(rows, null, 2) : LEGEND);
}
