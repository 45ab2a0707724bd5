import type { Problem } from "../catalog/problems";
import { lessonFile, listRungs, type Variant } from "../catalog/variants";
import { benchmark } from "../comparing/benchmark";
import { compile } from "../loading/compile";
import { readSource, type Source } from "../loading/read-source";
import { asSolutionFailure } from "../loading/solution-failure";
import { JUDGE_LIMITS } from "../running/limits";
import { withProcess } from "../running/solution-process";
import { drawBar, formatTable, formatTime, indent, wrap } from "../terminal/format";
import { paint } from "../terminal/output";
import { displayPath } from "../terminal/paths";

/** A smaller lead than this could be noise, or a matter of style. */
const CLEARLY_FASTER = 1.5;

// `practice` shows the ladder at every accepted save, and the rungs do not change in between.
const rungTimes = new Map<string, number>();

function time(source: Source, problem: Problem, n: number, signal?: AbortSignal): Promise<number> {
  const { megabytes, seconds } = JUDGE_LIMITS;
  return withProcess(
    megabytes,
    async (solution) => {
      await solution.load(compile(source, problem), seconds);
      const firstMs = await solution.request(seconds, "solveAndKeep", n);
      return (await benchmark(solution, n, firstMs, seconds)).medianMs;
    },
    signal,
  );
}

function adviceFor(attemptMs: number, rungs: { rung: Variant; ms: number }[], n: number): string {
  const isFaster = ({ ms }: { ms: number }): boolean => ms * CLEARLY_FASTER < attemptMs;
  // Rung 01 outruns rung 02, but whoever keeps up with 02 should not be sent back down.
  const faster = rungs.slice(isFaster(rungs[1]) ? 0 : 1).find(isFaster);
  const next = faster ?? rungs.find(({ rung }) => rung.name === "eightfold-symmetry") ?? rungs[0];
  const why = faster
    ? `${next.rung.stem} is the next rung that is clearly faster than yours.`
    : `No later rung is clearly faster at n = ${n}. The top of the ladder pays off on larger boards.`;
  return `${wrap(why)}\nRead next: ${displayPath(lessonFile(next.rung))}`;
}

/** Times an accepted attempt beside the rungs, and says what to read next. */
export async function placeOnLadder(
  source: Source,
  problem: Problem,
  n: number,
  signal?: AbortSignal,
): Promise<string> {
  const rungs = [];
  let attemptMs: number;
  try {
    attemptMs = await time(source, problem, n, signal);
    for (const rung of listRungs(problem)) {
      const key = `${n} ${rung.file}`;
      const ms = rungTimes.get(key) ?? (await time(readSource(rung.file), problem, n, signal));
      rungTimes.set(key, ms);
      rungs.push({ rung, ms });
    }
  } catch (error) {
    return wrap(
      `No timing: calling n = ${n} many times over failed. ${asSolutionFailure(error).message}`,
    );
  }

  const entries = [
    ...rungs.map(({ rung, ms }) => ({ label: `  ${rung.stem}`, ms })),
    { label: paint("bold", "> yours"), ms: attemptMs },
  ];
  entries.sort((a, b) => b.ms - a.ms);
  const rows = entries.map(({ label, ms }) => [
    label,
    formatTime(ms),
    drawBar(entries.at(-1)!.ms / ms, 30),
  ]);
  const table = indent(formatTable(rows, ["left", "right", "left"]));
  return `Your place on the ladder, by median time at n = ${n} (a longer bar is faster):\n\n${table}\n\n${adviceFor(attemptMs, rungs, n)}`;
}
