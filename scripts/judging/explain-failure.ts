import type { Source } from "../loading/read-source";
import type { Position, SolutionFailure } from "../loading/solution-failure";

const MAX_LINE_LENGTH = 110;

/** The learner's own line, with a caret under the place. */
function quoteLine(source: Source, { line, column }: Position): string {
  const text = (source.text.split("\n")[line - 1] ?? "").replaceAll("\t", " ");
  const margin = text.length - text.trimStart().length;
  const start = text.length > MAX_LINE_LENGTH ? Math.max(margin, column - 60) : margin;
  const label = `  line ${line} | `;
  const caret = " ".repeat(label.length + Math.max(0, column - 1 - start));
  return `${label}${text.slice(start, start + MAX_LINE_LENGTH)}\n${caret}^`;
}

function hintFor({ verdict, message }: SolutionFailure): string | null {
  if (verdict === "time-limit") {
    return "Does every loop move towards its end? If so, the search is too slow for this size.";
  }
  if (verdict === "memory-limit") {
    return "Is something added to an array in a loop that never ends?";
  }
  if (message.includes("Maximum call stack")) {
    return "The recursion never ends. Does each call go one row further, and stop at row n?";
  }
  return null;
}

export function explainFailure(source: Source, failure: SolutionFailure): string {
  const { message, position } = failure;
  return [message, position && quoteLine(source, position), hintFor(failure)]
    .filter(Boolean)
    .join("\n\n");
}
