// What came of the search for a repair, in words.
import { uniq } from "lodash";
import { formatCount, plural } from "../../kata/describe";
import { SECONDS } from "../../kata/limits";
import type { Program } from "../../source/program";
import { quoteLine } from "../../terminal/format";
import { BACKSTOP_SECONDS } from "../repair/screener";
import { MAX_SYNTAX_NODES, type Repair, type SearchResult } from "../repair/search";

/** In code that is laid out as the rungs are. */
const SYNTAX_NODES_PER_LINE = 10;

export function wordSize({ size }: Repair): string {
  return `Changing ${plural(size, "line")} makes it pass.`;
}

/** Where the repair is, and never what. */
export function wordPlace({ text }: Program, repair: Repair, line: number | null): string {
  if (line === null || !repair.lines.includes(line)) return wordSize(repair);
  const place = repair.addedAfter.includes(line) ? "just below" : "at";
  return `${wordSize(repair)} Look ${place} line ${line}:\n${quoteLine(text, line)}`;
}

/** All that is known of a repair is that it passes. A family may have found it by luck. */
export function wordReasons({ families }: Repair): string {
  const reasons = families.map(
    ({ name, reason }) => `Such a change usually fixes ${name}. ${reason}`,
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
      return "No repair was searched for. The search is for a file that runs, and has a small mistake in its own logic.";
    case "too-large": {
      const lines = MAX_SYNTAX_NODES / SYNTAX_NODES_PER_LINE;
      return `No repair was searched for: the file is over the search's limit of ${formatCount(MAX_SYNTAX_NODES)} syntax nodes, which is about ${lines} lines. Remove what the solution does not need, and judge it again.`;
    }
    case "too-intricate":
      return `No repair was searched for: the file is nested too deeply, or listing its possible changes takes over ${SECONDS} s.`;
    case "has-imports":
      return "No repair was searched for: the file has an `import` or a `require`, and changed copies run without modules.";
    case "out-of-time":
      return `No small repair was found before the search was cut off, after ${BACKSTOP_SECONDS} s.`;
    case "out-of-work":
      return "No repair was found among the likeliest small changes.";
  }
}
