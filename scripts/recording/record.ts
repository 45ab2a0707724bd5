import path from "node:path";
import type { Problem } from "../kata/problems";
import type { SolutionProcess } from "../runner/solution-process";
import { compileUnchecked } from "../source/compile";
import { withinLimits } from "../source/limits";
import type { Program } from "../source/program";
import { inferBoards } from "./infer-boards";
import type { run } from "./recorder";
import { Timeline } from "./recording";
import { withSteps } from "./with-steps";

const RECORDER = path.join(__dirname, "recorder.ts");
/** Far fewer than any machine records, so that only a run that is stuck meets the clock. */
const STEPS_PER_SECOND = 5000;

/** The judge records one program at two sizes, and making the copy takes longer than running it. */
let last: { program: Program; problem: Problem; copy: Program } | undefined;

function steppingCopyOf(program: Program, problem: Problem): Program {
  if (last?.program !== program || last.problem !== problem) {
    last = { program, problem, copy: withinLimits(() => withSteps(program, problem)) };
  }
  return last.copy;
}

/** Runs the program at one size, and notes every step of its search. */
export async function record(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
  n: number,
  maxSteps = 100_000,
): Promise<Timeline> {
  const runnable = compileUnchecked(steppingCopyOf(program, problem), problem);
  const seconds = maxSteps / STEPS_PER_SECOND;
  const recording = await solution.runJob<typeof run>(seconds, RECORDER, runnable, n, maxSteps);
  const timeline = new Timeline(recording);
  inferBoards(timeline);
  return timeline;
}
