// What stays at the foot of the screen: the progress, the keys, and on request the list of steps.
import { formatHeadline } from "../judge/wording/report";
import { formatTable } from "../terminal/format";
import { paint } from "../terminal/output";
import type { Step } from "./course";
import type { Progress } from "./progress";
import type { Review } from "./tutor";
import { NOT_DONE_YET } from "./wording";

type Key = [key: string, does: string];

const ALWAYS: Key[] = [
  ["l", "list"],
  ["t", "trace"],
  ["r", "judge again"],
  ["q", "quit"],
];
const IN_THE_LIST: Key[] = [
  ["a number", "to open that step"],
  ["↑ ↓", "and Enter to pick one"],
  ["l", "to close the list"],
];

function formatKeys(keys: Key[]): string {
  return `Keys: ${keys.map(([key, does]) => `${paint("bold", key)} ${does}`).join(", ")}`;
}

/** `[✓✓>······] 2 of 9 steps done` */
function formatProgress(step: Step, progress: Progress): string {
  const marks = progress.steps.map((each) => {
    if (progress.isDone(each)) return paint("green", "✓");
    return each.series === step.series ? ">" : "·";
  });
  return `[${marks.join("")}] ${progress.doneCount} of ${progress.steps.length} steps done`;
}

function formatVerdict({ judgement, isComplete }: Review): string {
  const lacksIdea = judgement.verdict === "accepted" && !isComplete;
  return lacksIdea ? NOT_DONE_YET : formatHeadline(judgement);
}

export function formatFooter(step: Step, progress: Progress, review?: Review): string {
  const keys: Key[] = [];
  if (progress.mayLeave(step) && progress.after(step)) keys.push(["n", "next"]);
  if (!review?.isComplete) keys.push(["h", "hint"]);
  else if (review.rung) keys.push(["d", "diff"]);
  // A long report pushes its own headline off the screen.
  const verdict = review ? `   This save: ${formatVerdict(review)}` : "";
  return `\n${formatProgress(step, progress)}${verdict}\n${formatKeys([...keys, ...ALWAYS])}`;
}

export function formatList(progress: Progress, cursor: number): string {
  const rows = progress.steps.map((step, index) => [
    index === cursor ? ">" : " ",
    String(index + 1),
    progress.isDone(step) ? paint("green", "done") : "open",
    step.title,
    step.variant?.rung?.idea ?? "as in an interview",
  ]);
  return `\n${formatTable(rows, rows[0].length)}\n\n${formatKeys(IN_THE_LIST)}`;
}
