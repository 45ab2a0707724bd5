import { existsSync } from "node:fs";
import path from "node:path";
import { range } from "lodash";
import { UsageError } from "../kata/errors";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { listVariants, SOURCE_EXTENSION, toVariant, type Variant } from "../kata/variants";

export const PROBLEM_HELP = "51 (n-queens) or 52 (n-queens-ii)";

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

export function looksLikePath(text: string): boolean {
  return /[./\\]/.test(text);
}

export function parseVariant(problem: Problem, text: string): Variant {
  if (looksLikePath(text) && existsSync(text)) return variantAtPath(problem, text);
  const named = variantNamed(problem, text);
  if (named) return named;
  if (looksLikePath(text)) return variantAtPath(problem, text);

  const names = listVariants(problem).map(({ name }) => name);
  throw new UsageError(
    `problem ${problem.id} has no variant ${JSON.stringify(text)}.\nChoose ${names.join(", ")}.`,
  );
}

function variantNamed(problem: Problem, text: string): Variant | undefined {
  const variants = listVariants(problem);
  const wanted = text.toLowerCase().replace(SOURCE_EXTENSION, "");
  const answersToIt = ({ number, name, stem }: Variant): boolean =>
    number === wholeNumber(wanted) || [name.toLowerCase(), stem.toLowerCase()].includes(wanted);

  const byFileName = variants.find(({ file }) => path.basename(file) === text);
  const fastest = variants.find(({ name }) => name === problem.fastestVariant);
  return byFileName ?? variants.find(answersToIt) ?? (wanted === "fastest" ? fastest : undefined);
}

function variantAtPath(problem: Problem, file: string): Variant {
  const listed = listVariants(problem).find((variant) => variant.file === path.resolve(file));
  return listed ?? { ...toVariant(problem, file), stem: path.basename(file), name: file };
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

/** One size, or a range such as `8-14`. */
export function parseSizes(problem: Problem, text: string): number[] {
  // A page or a word processor turns the hyphen into a dash.
  const [, from, to] = /^(\d+)[-–](\d+)$/.exec(text) ?? [];
  if (!from) return [parseSize(problem, text)];
  const first = parseSize(problem, from);
  const last = parseSize(problem, to);
  if (first > last) {
    throw new UsageError(`the range ${text} runs backwards. Type ${last}-${first}.`);
  }
  return range(first, last + 1);
}
