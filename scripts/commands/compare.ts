import type { Command } from "commander";
import { ALL_PROBLEMS } from "../kata/problems";
import { labelOf, listVariants, type Variant } from "../kata/variants";
import { measure, type Measurement } from "../runner/measure";
import { readProgram } from "../runner/program";
import * as args from "../terminal/arguments";
import { formatComparison, LEGEND } from "../terminal/comparison";
import { formatDiff } from "../terminal/format";
import { print, withProgress } from "../terminal/output";

export function addCompare(program: Command): void {
  const sizes = ALL_PROBLEMS.map(({ id, compareN }) => `${compareN} for ${id}`).join(", ");
  program
    .command("compare")
    .description("check, count and time the variants")
    .argument("[problem]", `${args.PROBLEM_HELP}; both by default`)
    .argument("[n]", `board size; by default ${sizes}`)
    .argument("[variant...]", `${args.VARIANT_HELP}; all by default`)
    .option("--budget <seconds>", "give up on a variant whose one call takes longer", "10")
    .option("--json", "print the figures as JSON")
    .action(compare);
}

async function compare(
  problemText: string | undefined,
  sizeText: string | undefined,
  names: string[],
  options: { budget: string; json?: boolean },
): Promise<void> {
  // `compare 52 mine.js bitmask` has left n out.
  if (sizeText && /[a-z]{2}/i.test(sizeText)) [sizeText, names] = [undefined, [sizeText, ...names]];
  const problems = problemText === undefined ? ALL_PROBLEMS : [args.parseProblem(problemText)];
  const budget = args.parseWholeNumber("--budget", options.budget, 3600);
  const all: Measurement[] = [];

  for (const problem of problems) {
    const n = sizeText === undefined ? problem.compareN : args.parseSize(problem, sizeText);
    const named = names.map((name) => args.parseVariant(problem, name));
    const variants = named.length > 0 ? named : listVariants(problem);
    for (const [index, variant] of variants.entries()) {
      const label = `Problem ${problem.id}, n = ${n}: ${variant.name} (${index + 1} of ${variants.length})`;
      all.push(await withProgress(label, () => measure(variant, n, budget)));
    }
    if (all.some(({ correct }) => correct === false)) process.exitCode = 1;
    if (options.json) continue;
    await print(`${formatComparison(all.slice(-variants.length))}\n`);
    if (named.length === 2 && named.every(({ kind }) => kind !== "own")) await printDiff(named);
  }

  const rows = all.map(({ variant, ...figures }) => ({
    problem: variant.problem.id,
    variant: variant.name,
    ...figures,
  }));
  await print(options.json ? JSON.stringify(rows, null, 2) : LEGEND);
}

async function printDiff(pair: Variant[]): Promise<void> {
  const [before, after] = pair.map(({ file }) => readProgram(file).text);
  await print(`From ${pair.map(labelOf).join(" to ")}:\n\n${formatDiff(before, after, 3)}\n`);
}
