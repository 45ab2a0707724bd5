import { type Problem, PROBLEMS } from "../catalog/problems";
import { listRungs, type Variant } from "../catalog/variants";

/** The lessons work on problem 52, where nothing but the search is in the file. */
export const LADDER = listRungs(PROBLEMS[52]);

export function rung(number: number, problemId: Problem["id"] = 52): Variant {
  const found = listRungs(PROBLEMS[problemId]).find((each) => each.number === number);
  if (!found) throw new Error(`Problem ${problemId} has no rung ${number}.`);
  return found;
}
