import { clamp } from "lodash";
import { UsageError } from "../kata/errors";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { isInCourse, labelOf, listVariants, type Variant } from "../kata/variants";
import { measure, type Measurement, type Plan, unmeasured } from "../runner/measure";
import { ENOUGH_ROUNDS } from "../runner/turns";
import { readProgram } from "../source/program";
import * as args from "../terminal/arguments";
import { formatComparison, formatCourse, LEGEND, speedUpIn } from "../terminal/comparison";
import { formatDiff } from "../terminal/format";
import { print, withProgress } from "../terminal/output";
import { formatCourseRemarks, formatOvertakings } from "../terminal/remarks";

interface Options {
  budget: string;
  course?: boolean;
  json?: boolean;
}

const MAX_BUDGET_SECONDS = 3600;
/** A race lasts a second for each variant, within these bounds. */
const RACE_SECONDS = { least: 2, most: 6 };
/** Slow variants get fewer rounds: no round starts after this share of the budget for each. */
const BUDGETS_PER_VARIANT = 1 / 3;
/** The course's tables end every `npm test`, so they trade some certainty for time. */
const COURSE_SCHEDULE = { seconds: 0.5, rounds: 4 };
const LINES_AROUND_A_CHANGE = 3;

export async function run(
  problemText: string | undefined,
  second: string | undefined,
  others: string[],
  options: Options,
): Promise<void> {
  // `compare 52 mine.js bitmask` has left n out.
  const isSecondAName = second !== undefined && /[a-z]{2}/i.test(second);
  const sizeText = isSecondAName ? undefined : second;
  const names = isSecondAName ? [second, ...others] : others;
  if (options.course && names.length > 0) {
    throw new UsageError("--course chooses the variants itself. Drop the flag or the names.");
  }

  const problems = problemText === undefined ? ALL_PROBLEMS : [args.parseProblem(problemText)];
  const races: Measurement[][] = [];
  for (const problem of problems) {
    const sizes = sizeText === undefined ? [problem.compareN] : args.parseSizes(problem, sizeText);
    const variants = chooseVariants(problem, names, options);
    races.push(...(await raceAtEachSize(variants, sizes, options)));
    const isPairOfOurs = names.length === 2 && variants.every(({ kind }) => kind !== "own");
    if (isPairOfOurs && !options.json) await printDiff(variants);
  }

  if (races.flat().some(({ correct }) => correct === false)) process.exitCode = 1;
  if (options.json) await print(JSON.stringify(races.flatMap(toJsonRows), null, 2));
  else if (options.course) await print(formatCourseRemarks(races));
  else await print(LEGEND);
}

function chooseVariants(problem: Problem, names: string[], { course }: Options): Variant[] {
  if (names.length > 0) return names.map((name) => readableVariant(problem, name));
  const variants = listVariants(problem);
  return course ? variants.filter((each) => isInCourse(each) || each.kind === "own") : variants;
}

/** To name a file that cannot be read is a wrong call, and makes no wrong variant. */
function readableVariant(problem: Problem, name: string): Variant {
  const variant = args.parseVariant(problem, name);
  if (args.looksLikePath(name)) readProgram(variant.file);
  return variant;
}

function planFor(variants: Variant[], n: number, options: Options): Plan {
  const budget = args.parseWholeNumber("--budget", options.budget, MAX_BUDGET_SECONDS);
  // On a large board, variants that ran side by side could push each other over the budget.
  const isHurried = options.course && n <= variants[0].problem.compareN;
  const seconds = clamp(variants.length, RACE_SECONDS.least, RACE_SECONDS.most);
  const length = options.course ? COURSE_SCHEDULE : { seconds, rounds: ENOUGH_ROUNDS };
  const maxSeconds = BUDGETS_PER_VARIANT * budget * variants.length;
  return { budget, schedule: { ...length, maxSeconds }, isHurried };
}

/** Prints each table as soon as it is measured. */
async function raceAtEachSize(
  variants: Variant[],
  sizes: number[],
  options: Options,
): Promise<Measurement[][]> {
  const formatRace = options.course ? formatCourse : formatComparison;
  const races: Measurement[][] = [];
  for (const n of sizes) {
    const plan = planFor(variants, n, options);
    const label = `Problem ${variants[0].problem.id}, n = ${n}: measuring`;
    const race = await withProgress(label, () => raceAfter(races.at(-1), variants, n, plan));
    races.push(race);
    if (!options.json) await print(`${formatRace(race)}\n`);
  }
  if (sizes.length > 1 && !options.json) await print(`${formatOvertakings(races)}\n`);
  return races;
}

/** A variant that got no time at the size before is not run at a larger one. */
async function raceAfter(
  before: Measurement[] | undefined,
  variants: Variant[],
  n: number,
  plan: Plan,
): Promise<Measurement[]> {
  const isStillIn = (index: number): boolean => !before || before[index].timing !== null;
  const stillIn = variants.filter((_, index) => isStillIn(index));
  const measured = await measure(stillIn, n, plan);
  return variants.map((variant, index) => {
    if (isStillIn(index)) return measured.shift()!;
    return { ...unmeasured(variant, n), remark: "not run" };
  });
}

function toJsonRows(race: Measurement[]): object[] {
  return race.map((each) => {
    const { variant, n, correct, nodes, timing, megabytes, remark } = each;
    const speed = speedUpIn(race, each);
    return {
      problem: variant.problem.id,
      variant: variant.name,
      n,
      correct,
      nodes,
      medianMs: timing?.medianMs ?? null,
      spread: timing?.spread ?? null,
      speedUp: speed?.ratio ?? null,
      uncertainty: speed?.uncertainty ?? null,
      megabytes,
      remark,
    };
  });
}

async function printDiff(pair: Variant[]): Promise<void> {
  const [before, after] = pair.map(({ file }) => readProgram(file).text);
  const diff = formatDiff(before, after, LINES_AROUND_A_CHANGE);
  await print(`From ${pair.map(labelOf).join(" to ")}:\n\n${diff}\n`);
}
