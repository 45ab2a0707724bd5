// The one thing to work on: the first breach of a rule, in a small run that goes wrong.
import { ignoreFailure } from "../kata/errors";
import { Camera } from "../recording/record";
import type { Finding } from "../replay/finding";
import { firstBreachIn, firstFinding, type Replay, replay } from "../replay/replay";
import { findLeak } from "../replay/rules/answer";
import { withProcess } from "../runner/solution-process";
import { failed } from "../runner/trial";
import type { Program } from "../source/program";
import { isExplainedAway } from "./diagnose";
import type { Judgement } from "./findings";

export interface NextStep {
  replay: Replay;
  finding: Finding;
}

/** Four is the smallest board with a real search. The tiny ones come last, since they show least. */
const SIZES = [4, 5, 6, 1, 2, 3, 7, 8];
/** A right search needs about a quarter of this at n = 6. */
export const MAX_STEPS = 20_000;

/** Lends `work` a camera for the file. Null where the file cannot be recorded. */
export function withCamera<Result>(
  program: Program,
  { problem }: Judgement,
  signal: AbortSignal | undefined,
  work: (camera: Camera) => Promise<Result>,
): Promise<Result | null> {
  const recording = withProcess((solution) => work(new Camera(solution, program, problem!)), {
    signal,
  });
  return recording.catch(ignoreFailure);
}

async function replayUntilWrong(
  camera: Camera,
  { outcomes, explanation }: Judgement,
): Promise<NextStep | null> {
  const isSlow = explanation?.kind === "too-slow";
  if (isSlow || (explanation?.kind === "leak" && explanation.alsoWrongAt === null)) {
    // Each of its answers is right when it is the first, so only these findings can apply.
    const right = await replay(camera, SIZES[0], MAX_STEPS);
    const finding = isSlow ? right.search && firstBreachIn(right.search) : findLeak(right.run);
    return finding && ["leak", "repeated"].includes(finding.kind)
      ? { replay: right, finding }
      : null;
  }

  const passed = outcomes.filter((outcome) => !failed(outcome)).map(({ n }) => n);
  for (const n of SIZES.filter((size) => !passed.includes(size))) {
    const wrong = await replay(camera, n, MAX_STEPS);
    if (wrong.outcome !== "right") return { replay: wrong, finding: firstFinding(wrong) };
  }
  return null;
}

export async function findNextStep(
  program: Program,
  judgement: Judgement,
  signal?: AbortSignal,
): Promise<NextStep | null> {
  const { verdict, supplied } = judgement;
  if (verdict === "accepted" || verdict === "compile-error" || isExplainedAway(judgement)) {
    return null;
  }
  const next = await withCamera(program, judgement, signal, (camera) =>
    replayUntilWrong(camera, judgement),
  );
  if (next && supplied.has(next.finding.line ?? 0)) next.finding.line = null;
  return next;
}
