// The eight parts, and the one next step, in words.
import { compact, uniq } from "lodash";
import { type Checklist, PART_NAMES, type PartName } from "../../checklist/checklist";
import { type Examination, nextStepOf } from "../../checklist/examine";
import type { Approach } from "../../checklist/part";
import { listOf } from "../../kata/describe";
import { lessonFile } from "../../kata/variants";
import { hasSearchInUse } from "../../source/calls";
import type { Program } from "../../source/program";
import { paragraphs, quoteLine } from "../../terminal/format";
import { displayPath } from "../../terminal/output";

const APPROACHES: Record<Approach, string> = {
  greedy:
    "This is a greedy search: it keeps the first square that fits, and has no way back to try another.",
  "first-only": "This search stops at the first solution, but the problem asks for all of them.",
  "any-square":
    "This search tries any square at any level, so the same board comes again in each order of its queens.",
  prints: "This prints what it should return. LeetCode reads only the function's return value.",
  random: "This guesses boards at random, and so cannot know when it has seen each of them once.",
};

const GROUPS = [
  { label: "✓ works", works: true },
  { label: "✗ faulty", works: false },
  { label: "? not seen", works: undefined },
];
const LABEL_WIDTH = "? not seen  ".length;

export function whereTaught(part: PartName): string {
  return `${displayPath(lessonFile("parts"))}, under "${part}"`;
}

function wordParts(checklist: Checklist): string {
  const lines = GROUPS.map(({ label, works }) => {
    const parts = PART_NAMES.filter((part) => checklist[part]?.works === works);
    return parts.length > 0 && `  ${label.padEnd(LABEL_WIDTH)}${parts.join(", ")}`;
  });
  return compact(lines).join("\n");
}

/** What a save has put right since the one before. */
function wordProgress(checklist: Checklist, earlier: Checklist): string {
  const wereFaulty = PART_NAMES.filter((part) => earlier[part]?.works === false);
  const mended = wereFaulty.filter((part) => checklist[part]?.works);
  return mended.length > 0 ? `This save mends ${listOf(mended)}.` : "";
}

function wordApproaches(checklist: Checklist): string {
  const approaches = Object.values(checklist).map((mark) => !mark?.works && mark?.approach);
  return uniq(compact(approaches))
    .map((approach) => APPROACHES[approach])
    .join(" ");
}

/** With no fault to show, a file in which no search was seen still needs somewhere to go. */
function wordUnseenSearch({ tree }: Program, { checklist, isRight }: Examination): string {
  const seen = PART_NAMES.filter((part) => part !== "names" && checklist[part]);
  if (isRight || seen.length > 0 || hasSearchInUse(tree)) return "";
  return `No search was seen at work here. If you have yet to write one, read ${whereTaught("recurses")}.`;
}

function wordNextStep(program: Program, examination: Examination): string {
  const next = nextStepOf(examination);
  if (!next) return wordUnseenSearch(program, examination);
  const { seen, question, line, when, drawing } = next.fault;
  const heading = next.part ? `Next: ${next.part}.` : "Next:";
  const size = when ? ` Seen at n = ${when.n}.` : "";
  return paragraphs(
    `${heading}${size}${line === null ? "" : ` Look at line ${line}:`}`,
    line !== null && quoteLine(program.text, line),
    seen,
    drawing,
    `${question}${next.part ? `\nRead: ${whereTaught(next.part)}` : ""}`,
  );
}

/** Empty if nothing was seen. `earlier` is the checklist of the save before. */
export function wordChecklist(
  program: Program,
  examination: Examination,
  earlier?: Checklist,
): string {
  const { checklist, respelt, advice } = examination;
  if (Object.values(checklist).every((mark) => mark === null)) return "";
  const swaps = respelt.map(({ text, nearest }) => `\`${nearest}\` for \`${text}\``);
  return paragraphs(
    earlier && wordProgress(checklist, earlier),
    `The parts of your search${swaps.length > 0 ? `, as it runs with ${listOf(swaps)}` : ""}:\n${wordParts(checklist)}`,
    wordApproaches(checklist),
    advice && `Note: ${advice}`,
    wordNextStep(program, examination),
  );
}
