// A complete file beside the rung that it stands for: their figures, and their diff.
import { SECONDS } from "../kata/limits";
import { LEETCODE_MAX_N } from "../kata/problems";
import { labelOf, toVariant, type Variant } from "../kata/variants";
import { measure, type Measurement, type Plan } from "../runner/measure";
import { isClearlyFaster } from "../runner/speeds";
import { ENOUGH_ROUNDS } from "../runner/turns";
import { type Program, readProgram } from "../source/program";
import { toJavaScript } from "../source/to-javascript";
import { formatComparison, LEGEND } from "../terminal/comparison";
import { formatDiff, paragraphs } from "../terminal/format";
import { paint } from "../terminal/output";

/** The learner waits for it, so a slow file gets fewer rounds. */
const SCHEDULE = { seconds: 0.5, rounds: ENOUGH_ROUNDS, maxSeconds: 1 };
const LINES_AROUND_A_CHANGE = 2;

export async function raceAgainst(
  rung: Variant,
  { file }: Program,
  signal: AbortSignal,
): Promise<string> {
  const yours = { ...toVariant(rung.problem, file), stem: "yours" };
  const plan: Plan = { budget: SECONDS, schedule: SCHEDULE, isHurried: true, signal };
  const race = await measure([rung, yours], LEETCODE_MAX_N, plan);
  const lines = [formatComparison(race), paint("dim", LEGEND)];
  if (isDeadHeat(race)) lines.push("This race cannot tell the two speeds apart.");
  return lines.join("\n");
}

function isDeadHeat([{ timing: ours }, { timing: yours }]: Measurement[]): boolean {
  if (!ours || !yours) return false;
  return !isClearlyFaster(ours, yours) && !isClearlyFaster(yours, ours);
}

export async function diffAgainst(rung: Variant, { language, text }: Program): Promise<string> {
  const ours = readProgram(rung.file);
  const inTheirLanguage = language === "js" ? await toJavaScript(ours) : ours.text;
  const diff = formatDiff(text, inTheirLanguage, LINES_AROUND_A_CHANGE);
  if (!diff) return `Yours is the same as rung ${labelOf(rung)}, line for line.`;
  // Below, where a long diff cannot push it off the screen.
  return paragraphs(
    diff,
    paint("bold", `Lines with - are yours, and with + rung ${labelOf(rung)}'s.`),
  );
}
