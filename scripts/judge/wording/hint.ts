// The line to look at, and what came of the search for a repair, in words.
import { uniq } from "lodash";
import { type Examination, nextStepOf } from "../../checklist/examine";
import { formatCount } from "../../kata/describe";
import { SECONDS } from "../../kata/limits";
import type { Program } from "../../source/program";
import { paragraphs, quoteLine } from "../../terminal/format";
import type { Judgement } from "../findings";
import { type Hint, SEARCH_SECONDS } from "../hint";
import { MAX_COPIES } from "../repair/screener";
import { MAX_SYNTAX_NODES, type Repair, type SearchResult } from "../repair/search";

/** Changed lines that are no further apart than this are one place to a reader. */
const LINES_IN_ONE_PLACE = 3;
/** In code that is laid out as the rungs are. */
const SYNTAX_NODES_PER_LINE = 10;

/** Where the repair is, and a question if the checklist had none. Never the answer. May be empty. */
export function wordHint(
  program: Program,
  judgement: Judgement,
  examination: Examination,
  hint: Hint,
): string {
  const { repair, outcome } = hint;
  if (!repair) return isWordedInHint(outcome) ? wordSearch(outcome) : "";
  const next = nextStepOf(examination);
  const shownAt = next?.fault.line;
  const isNewPlace = ![judgement.line, shownAt].includes(hint.line);
  const isElsewhere = isNewPlace && !!shownAt && !repair.lines.includes(shownAt);
  return paragraphs(
    isElsewhere && `Line ${shownAt} is where it shows, and can stay as it is.`,
    wordPlace(program, hint, isNewPlace),
    (isNewPlace || !next) && repair.families[0].question,
  );
}

/** A learner is told unasked that the search was skipped or cut off. The rest can wait. */
export function isWordedInHint(outcome: SearchResult["outcome"]): boolean {
  return !["mended", "not-found", "no-slip"].includes(outcome);
}

function wordPlace({ text }: Program, { line, repair }: Hint, isNewPlace: boolean): string | null {
  if (line === null || !repair!.lines.includes(line)) return null;
  const later = repair!.lines.find((each) => each > line + LINES_IN_ONE_PLACE);
  if (!isNewPlace && !later) return null;
  const placeOf = (each: number): string =>
    repair!.addedAfter.includes(each) ? `just below line ${each}` : `at line ${each}`;
  const more = later ? `, and then ${placeOf(later)}` : "";
  return paragraphs(
    `There is a small repair. Look ${placeOf(line)}${more}:`,
    quoteLine(text, line),
  );
}

/** All that is known of a repair is that it passes. A family may have found it by luck. */
export function wordReasons({ families }: Repair): string {
  const reasons = families.map(
    ({ name, reason }) => `Such a change usually mends ${name}. ${reason}`,
  );
  return uniq(reasons).join(" ");
}

export function wordSearch(outcome: SearchResult["outcome"]): string {
  switch (outcome) {
    case "mended":
      return "A repair was found.";
    case "not-found":
      return "No repair was found: none of the small changes that the search tried makes the file pass.";
    case "no-slip":
      return "No repair was searched for. The search is for a file that runs, and has a slip in its own logic.";
    case "too-large": {
      const lines = MAX_SYNTAX_NODES / SYNTAX_NODES_PER_LINE;
      return `No repair was searched for: the file is over the search's limit of ${formatCount(MAX_SYNTAX_NODES)} syntax nodes, which is about ${lines} lines. Remove what the solution does not need, and judge it again.`;
    }
    case "too-intricate":
      return `No repair was searched for: the file is nested too deeply, or listing its possible changes takes over ${SECONDS} s.`;
    case "has-imports":
      return "No repair was searched for: the file has an `import` or a `require`, and changed copies run without modules.";
    case "out-of-time":
      return `No small repair was found before the search was cut off at its limit of ${SEARCH_SECONDS} s.`;
    case "out-of-work":
      return `No small repair was found before the search was cut off at its limit of ${formatCount(MAX_COPIES)} changed copies.`;
  }
}
