import { LEETCODE_MAX_N, type Problem } from "../catalog/problems";
import type { Source } from "../loading/read-source";
import { print } from "../terminal/output";
import { withProgress } from "../terminal/progress";
import type { Trial } from "./evidence";
import { judge, type Judgement } from "./judge";
import { placeOnLadder } from "./ladder";
import { formatJudgement } from "./report";

/** Judges for a person: the verdict as soon as it is known, then the slower ladder if it is earned. */
export async function tutor(
  source: Source,
  chosen: Problem | undefined,
  trial: Trial,
): Promise<Judgement> {
  const judgement = await withProgress("Judging", () => judge(source, chosen, trial));
  await print(formatJudgement(judgement));

  const { verdict, problem } = judgement;
  if (verdict === "accepted" && problem) {
    const n = Math.min(trial.maxN, LEETCODE_MAX_N);
    await print(
      `\n${await withProgress("Timing", () => placeOnLadder(source, problem, n, trial.signal))}`,
    );
  }
  return judgement;
}
