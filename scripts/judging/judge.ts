import { ALL_PROBLEMS, type Problem } from "../catalog/problems";
import { compile } from "../loading/compile";
import { missingEntry } from "../loading/entry";
import type { Source } from "../loading/read-source";
import { asSolutionFailure } from "../loading/solution-failure";
import { parse } from "../loading/syntax";
import { typeCheck } from "../loading/type-check";
import { withProcess } from "../running/solution-process";
import { diagnose, type Diagnosis } from "./diagnose";
import { gatherEvidence, type Trial } from "./evidence";
import { explainFailure } from "./explain-failure";
import { identifyProblem } from "./identify-problem";
import { pasteNotes } from "./paste-notes";

export interface Judgement extends Diagnosis {
  problem: Problem | null;
  notes: string[];
  /** The start of what the attempt printed. */
  output: string;
}

/** Without a `chosen` problem, the file itself must tell. */
export async function judge(
  source: Source,
  chosen: Problem | undefined,
  trial: Trial,
): Promise<Judgement> {
  const tree = parse(source);
  const { problem, note } = chosen ? { problem: chosen, note: undefined } : identifyProblem(source);
  const notes = note ? [note] : [];

  // The process starts first, so that it boots while the types are checked.
  return withProcess(
    trial.limits.megabytes,
    async (solution) => {
      let diagnosis: Diagnosis;
      try {
        typeCheck(source);
        if (!problem) {
          throw missingEntry(
            tree,
            ALL_PROBLEMS.map(({ entry }) => entry),
          );
        }
        const program = compile(source, problem);
        notes.push(...pasteNotes(tree, problem));
        diagnosis = diagnose(source, await gatherEvidence(solution, program, trial));
      } catch (error) {
        const failure = asSolutionFailure(error);
        const message = explainFailure(source, failure);
        diagnosis = {
          verdict: failure.verdict,
          n: null,
          cause: null,
          message,
          line: failure.position?.line ?? null,
        };
      }
      await solution.stop(); // the last of its output may still be on the way
      return { problem, ...diagnosis, notes, output: solution.output };
    },
    trial.signal,
  );
}
