// `npm run drafts [folder]`: how well the judge marks drafts whose faulty parts are known.
import { median } from "../../runner/speeds";
import { formatTime } from "../../terminal/format";
import { note, print } from "../../terminal/output";
import { runOnFolder } from "../labels";
import { assess, type Assessment, DRAFTS_FOLDER, readDrafts, tally, writeResults } from "./assess";

function describeFlaws({ found, falselyMarked, isMended }: Assessment): string {
  const flaws = [
    found.length === 0 && "no faulty part marked",
    falselyMarked.length > 0 && `false mark: ${falselyMarked.join(", ")}`,
    isMended === false && "not mended",
  ];
  return flaws.filter(Boolean).join("; ");
}

runOnFolder(async (folder) => {
  const assessments: Assessment[] = [];
  const times: number[] = [];
  for (const draft of readDrafts(folder ?? DRAFTS_FOLDER)) {
    const { assessment, replayMs } = await assess(draft);
    assessments.push(assessment);
    times.push(replayMs);
    const flaws = describeFlaws(assessment);
    if (flaws) await print(`  ${assessment.file}: ${flaws}`);
  }

  for (const [name, [count, of]] of Object.entries(tally(assessments))) {
    await print(`${name}: ${count} of ${of}`);
  }
  await print(
    `Replay: median ${formatTime(median(times))}, longest ${formatTime(Math.max(...times))}`,
  );
  if (folder) return;
  writeResults(assessments);
  note("Stored. To put the figures in the docs: npm run generate");
});
