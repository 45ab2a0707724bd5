import { existsSync } from "node:fs";
import path from "node:path";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { listVariants, toVariant, type Variant } from "../kata/variants";
import { UsageError } from "../runner/errors";
import { readProgram } from "../runner/program";

export const PROBLEM_HELP = "51 (n-queens) or 52 (n-queens-ii)";
export const VARIANT_HELP = "a name or a number (bitmask, 5, 05, 05-bitmask), or a file's path";

function wholeNumber(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

export function parseProblem(text: string): Problem {
  const problem = ALL_PROBLEMS.find(
    ({ id, slug, folder }) =>
      id === wholeNumber(text) || [slug, folder].includes(text.toLowerCase()),
  );
  if (problem) return problem;
  throw new UsageError(`unknown problem ${JSON.stringify(text)}. Choose ${PROBLEM_HELP}.`);
}

export function parseVariant(problem: Problem, text: string): Variant {
  const variants = listVariants(problem);
  const looksLikePath = /[./\\]/.test(text);
  if (!looksLikePath || !existsSync(text)) {
    const wanted = text.toLowerCase().replace(/\.[jt]s$/, "");
    const variant =
      variants.find(({ file }) => path.basename(file) === text) ??
      variants.find(
        ({ number, name, stem }) =>
          number === wholeNumber(wanted) || [name, stem].some((it) => it.toLowerCase() === wanted),
      );
    if (variant) return variant;
    if (wanted === "fastest" && problem.fastestVariant !== wanted) {
      return parseVariant(problem, problem.fastestVariant);
    }
  }
  if (looksLikePath) {
    readProgram(text); // a file that cannot be read is a wrong call, and no wrong variant
    const own = { ...toVariant(problem, text), stem: path.basename(text), name: text };
    return variants.find(({ file }) => file === path.resolve(text)) ?? own;
  }
  throw new UsageError(
    `problem ${problem.id} has no variant ${JSON.stringify(text)}.\n` +
      `Choose ${variants.map(({ name }) => name).join(", ")}.`,
  );
}

/** `context` finishes the sentence "... from 1 to max". */
export function parseWholeNumber(label: string, text: string, max: number, context = ""): number {
  const value = wholeNumber(text);
  if (value >= 1 && value <= max) return value;
  throw new UsageError(
    `${label} is ${JSON.stringify(text)}, but must be a whole number from 1 to ${max}${context}.`,
  );
}

export function parseSize(problem: Problem, text: string, label = "n"): number {
  return parseWholeNumber(label, text, problem.maxN, ` for problem ${problem.id}`);
}
