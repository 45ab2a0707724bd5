// `npm run slips [folder]`: how well the judge finds and mends slips whose place is known.
import { median } from "../../runner/speeds";
import { formatTime } from "../../terminal/format";
import { note, print } from "../../terminal/output";
import { runOnFolder } from "../labels";
import { assess, type Assessment, tally, writeResults } from "./assess";
import { readSlips, type Slip, UNSEEN_FOLDER, usualMistakes } from "./sets";

async function report(title: string, slips: Slip[]): Promise<Assessment[]> {
  const assessments: Assessment[] = [];
  const times: number[] = [];
  for (const slip of slips) {
    const { assessment, searchMs } = await assess(slip);
    assessments.push(assessment);
    times.push(searchMs);

    const { file, repair, line } = assessment;
    if (repair === "false") process.exitCode = 1;
    const isFlawless = repair === "mended" && line === "right";
    if (!isFlawless) await print(`  ${file}: repair: ${repair}, line: ${line}`);
  }

  const figures = Object.entries(tally(assessments)).map(([name, count]) => `${name}: ${count}.`);
  await print(`${title}: ${slips.length} slips. ${figures.join(" ")}`);
  const longest = Math.max(...times);
  await print(`Search: median ${formatTime(median(times))}, longest ${formatTime(longest)}\n`);
  return assessments;
}

async function main(folder: string | undefined): Promise<void> {
  if (folder) {
    await report(folder, readSlips(folder));
    return;
  }
  const lessons = await report("The lessons' usual mistakes", usualMistakes());
  const unseen = await report("The unseen slips", readSlips(UNSEEN_FOLDER));
  writeResults({ lessons, unseen });
  note("Stored. To put the figures in the docs: npm run generate");
}

runOnFolder(main);
