import type ts from "typescript";
import { SECONDS } from "../kata/limits";
import { LEETCODE_MAX_N, type Problem } from "../kata/problems";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { toOutcome } from "../runner/trial";
import { readAuthorship } from "../source/authorship";
import { findDemos } from "../source/calls";
import { compile } from "../source/compile";
import { identifyProblems } from "../source/entry";
import { withinLimits } from "../source/limits";
import { changesBeforePasting } from "../source/pasting";
import { isGarbled, type Program } from "../source/program";
import { diagnose } from "./diagnose";
import { type Evidence, gatherEvidence } from "./evidence";
import type { Judgement, Note } from "./findings";

export interface Hearing {
  /** Without one, the file itself must tell. */
  problem?: Problem;
  maxN?: number;
  /** For one call. */
  seconds?: number;
  signal?: AbortSignal;
}

export function judge(program: Program, hearing: Hearing = {}): Promise<Judgement> {
  const { maxN = LEETCODE_MAX_N, seconds = SECONDS } = hearing;
  const problems = hearing.problem ? [hearing.problem] : identifyProblems(program);
  const problem = problems.at(-1) ?? null;

  async function hear(solution: SolutionProcess): Promise<Judgement> {
    const notes: Note[] = problems.length > 1 ? [{ kind: "both-problems" }] : [];
    let demos: ts.Statement[] = [];
    let evidence: Evidence;
    try {
      if (problem) {
        notes.push(...withinLimits(() => changesBeforePasting(program, problem)));
        demos = withinLimits(() => findDemos(program.tree, problem));
      }
      // A file that is for no problem fails to compile, with the names that it could have used.
      if (!problem) compile(program, null);
      const inquiry = { program, problem: problem!, demos, maxN, seconds };
      evidence = await gatherEvidence(solution, inquiry);
    } catch (error) {
      evidence = { outcomes: [toOutcome(null, error)], logs: [] };
    }

    const { outcomes, logs } = evidence;
    const isFlood = logs.some(({ text }) => text.length >= solution.logRoom);
    if (isFlood) notes.push({ kind: "flood-of-logs" });
    const authorship = await readAuthorship(program);
    const diagnosis = diagnose({ ...evidence, program, demos, authorship });
    if (isGarbled(program) && diagnosis.explanation?.kind !== "not-utf-8") {
      notes.push({ kind: "garbled" });
    }

    const { supplied, untouched } = authorship;
    const line = supplied.has(diagnosis.line ?? 0) || untouched ? null : diagnosis.line;
    return { ...diagnosis, ...authorship, line, problem, outcomes, notes, logs };
  }

  return withProcess(hear, hearing);
}
