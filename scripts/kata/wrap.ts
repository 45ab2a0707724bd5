// Text is measured by its width on the screen, where a Chinese character takes two columns.
import stringWidth from "string-width";

/** With the spaces after it. Code in backticks is one word, whatever spaces it has. */
const WORD = /(?:`[^`]*`|[^ ])+ */g;
/** Never after an opening bracket or quote. Other punctuation then stays with the text before it. */
const BEFORE_CHINESE = /(?=[\p{Script=Han}（“《])(?<![\p{Ps}\p{Pi}])/u;

/** Chinese has no spaces to break at. A path stays whole in any script, so that it can be clicked. */
function piecesOf(word: string): string[] {
  const isPath = word.includes("/") || word.includes("\\");
  return isPath ? [word] : word.split(BEFORE_CHINESE);
}

function wrapLine(line: string, width: number): string {
  if (stringWidth(line) <= width || line.startsWith(" ")) return line;
  const rows: string[] = [];
  let row = "";
  for (const piece of (line.match(WORD) ?? []).flatMap(piecesOf)) {
    const isFull = row !== "" && stringWidth(row + piece.trimEnd()) > width;
    if (isFull) rows.push(row);
    row = isFull ? piece : row + piece;
  }
  return [...rows, row].map((each) => each.trimEnd()).join("\n");
}

/** Indented lines are drawings, code or commands, and stay whole. */
export function wrapAt(text: string, width: number): string {
  return text
    .split("\n")
    .map((line) => wrapLine(line, width))
    .join("\n");
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** A line that is too wide ends in an ellipsis. */
export function cutAt(line: string, width: number): string {
  if (stringWidth(line) <= width) return line;
  const kept = [...line.slice(0, width)];
  while (stringWidth(kept.join("")) >= width) kept.pop();
  return `${kept.join("")}…`;
}
