import { UsageError } from "../kata/errors";
import { ALL_PROBLEMS } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { calleeOf } from "./entry";
import { type Program, readProgram } from "./program";
import { toJavaScript } from "./to-javascript";

export type Submission = Pick<Program, "text" | "language">;

/** What to paste into LeetCode. */
export async function toSubmission({ file, problem }: Variant, js: boolean): Promise<Submission> {
  const program = readProgram(file);
  const other = ALL_PROBLEMS.find((each) => calleeOf(program, each));
  if (other && !calleeOf(program, problem)) {
    throw new UsageError(
      `${file} is for problem ${other.id}: it defines ${other.entry}, and not ${problem.entry}.`,
    );
  }
  return js ? { text: await toJavaScript(program), language: "js" } : program;
}
