// `npm run slips [folder]`: how well the judge finds and mends slips whose place is known.
// A folder holds wrong attempts, and an expected.tsv with the columns file, edits and lines.
import { readFileSync } from "node:fs";
import path from "node:path";
import { findHint } from "../judge/hint";
import { judge } from "../judge/judge";
import { ROOT } from "../kata/problems";
import { explainFileErrors, UsageError } from "../runner/errors";
import { type Program, readProgram, splitLines, toProgram } from "../runner/program";
import { formatTime } from "../terminal/format";
import { returnToUserFolder } from "../terminal/npm";
import { note, print } from "../terminal/output";
import { usualMistakes } from "./usual-mistakes";

export interface Slip {
  program: Program;
  /** The lines that the intended correction changes. */
  lines: number[];
}

const NEAR = 3;

function readSlips(folder: string): Slip[] {
  const list = path.join(folder, "expected.tsv");
  const rows = splitLines(
    explainFileErrors(`read ${list}`, () => readFileSync(list, "utf8")).trim(),
  ).slice(1);
  return rows
    .map((row) => row.split("\t"))
    .map(([file, , lines]) => ({
      program: readProgram(path.join(folder, file)),
      lines: lines.split(",").map(Number),
    }));
}

async function assess(title: string, slips: Slip[]): Promise<void> {
  const tally = { mended: 0, "mended or pointed at": 0, "wrong line": 0, "false repair": 0 };
  const times: number[] = [];
  for (const { program, lines } of slips) {
    const judgement = await judge(program, { seconds: 1 });
    const start = performance.now();
    const hint = await findHint(program, judgement, {});
    times.push(performance.now() - start);

    const line = hint?.line ?? judgement.line;
    const isNear = line !== null && lines.some((each) => Math.abs(each - line) <= NEAR);
    const again = hint?.repair && (await judge(toProgram(program.file, hint.repair.source)));
    const result = !again ? "not mended" : again.verdict === "accepted" ? "mended" : "false repair";
    if (result !== "not mended") tally[result]++;
    if (result === "mended" || isNear) tally["mended or pointed at"]++;
    if (line !== null && !isNear) tally["wrong line"]++;
    const place = `line ${line ?? "-"}, intended ${lines}`;
    if (result !== "mended" || !isNear) {
      await print(`  ${path.basename(program.file)}: ${result}; ${place}`);
    }
  }

  times.sort((a, b) => a - b);
  const shares = Object.entries(tally).map(([name, count]) => `${name}: ${count}`);
  await print(`${title}: ${slips.length} slips; ${shares.join(", ")}`);
  await print(
    `Search: median ${formatTime(times[times.length >> 1])}, longest ${formatTime(times.at(-1)!)}\n`,
  );
  if (tally["false repair"] > 0) process.exitCode = 1;
}

async function main(folder: string | undefined): Promise<void> {
  if (folder) return assess(folder, readSlips(folder));
  await assess("The lessons' usual mistakes", usualMistakes());
  await assess("test/slips", readSlips(path.join(ROOT, "test", "slips")));
}

returnToUserFolder();
main(process.argv[2]).catch((error) => {
  if (!(error instanceof UsageError)) throw error;
  note(`error: ${error.message}`);
  process.exitCode = 2;
});
