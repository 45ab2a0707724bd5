import { type Problem, PROBLEMS } from "../kata/problems";
import { listRungs, listVariants, type Variant } from "../kata/variants";

/** A rung's number, or an extreme's name. */
export type Key = number | string;

/** The lessons work on problem 52, where nothing but the search is in the file. */
export const RUNGS = listRungs(PROBLEMS[52]);

export function shippedVariants(problem: Problem): Variant[] {
  return listVariants(problem).filter(({ kind }) => kind !== "own");
}

export function rung(key: Key, problemId: Problem["id"] = 52): Variant {
  const variants = shippedVariants(PROBLEMS[problemId]);
  const found = variants.find(({ number, name }) => number === key || name === key);
  if (!found) throw new Error(`Problem ${problemId} has no variant ${key}.`);
  return found;
}
