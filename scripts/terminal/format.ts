import { stripVTControlCharacters } from "node:util";
import Table from "cli-table3";
import { structuredPatch } from "diff";
import stringWidth from "string-width";
import { cutAt, wrapAt } from "../kata/wrap";
import { paint } from "./output";

/** What we print fits a terminal of this many columns. */
export const WIDTH = 80;

/** Less in a narrow window. A terminal that does not know its size says 0 for it. */
export function textWidth(): number {
  return Math.min(WIDTH, process.stdout.columns || WIDTH);
}

/** To three digits. */
export function formatTime(milliseconds: number): string {
  const rounded = Number(milliseconds.toPrecision(3));
  if (rounded < 1) return `${(rounded * 1000).toPrecision(3)} µs`;
  if (rounded < 1000) return `${rounded.toPrecision(3)} ms`;
  const seconds = rounded / 1000;
  return `${seconds < 1000 ? seconds.toPrecision(3) : seconds} s`; // toPrecision would write 1.23e+3
}

export function formatRatio(ratio: number): string {
  if (ratio >= 100) return `${ratio.toFixed(0)}×`;
  return `${ratio.toFixed(ratio >= 1 ? 1 : 2)}×`;
}

/** Rounded up, so that an uncertainty is never shown as smaller than it is. */
export function formatUncertainty(fraction: number): string {
  return `${Math.ceil(fraction * 100)}%`;
}

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A bar that fills `fraction` of `width` characters, to the nearest eighth and never to none. */
export function drawBar(fraction: number, width: number): string {
  const eighths = Math.max(1, Math.round(fraction * width * 8));
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

// prettier-ignore
const NO_BORDERS = {
  top: "", "top-left": "", "top-mid": "", "top-right": "",
  bottom: "", "bottom-left": "", "bottom-mid": "", "bottom-right": "",
  left: "", "left-mid": "", mid: "", "mid-mid": "", right: "", "right-mid": "",
};

/** Columns of text and then columns of figures, without borders. */
export function formatTable(rows: string[][], textColumns = 1): string {
  const table = new Table({
    chars: { ...NO_BORDERS, middle: "  " },
    style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
    colAligns: rows[0].map((_, column) => (column < textColumns ? "left" : "right")),
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, "");
}

/** With a blank line between them. Those that are missing or empty are left out. */
export function paragraphs(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function wrap(text: string, width = textWidth()): string {
  return wrapAt(text, width);
}

/** What came from a learner's file is shown as text, and cannot steer the terminal. */
export function asPlainText(text: string): string {
  const controlCharactersButNewlineAndTab = /[^\P{Cc}\n\t]/gu;
  return stripVTControlCharacters(text).replace(controlCharactersButNewlineAndTab, "");
}

export function formatDiff(before: string, after: string, context: number): string {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context });
  const formatHunk = ({ lines }: { lines: string[] }): string => {
    const code = lines.filter((line) => !line.startsWith("\\ No newline"));
    return code.map(asPlainText).map(colourChange).join("\n");
  };
  return hunks.map(formatHunk).join("\n   ...\n");
}

function colourChange(line: string): string {
  if (line.startsWith("+")) return paint("green", line);
  return line.startsWith("-") ? paint("red", line) : line;
}

/** One of the learner's own lines, with a caret under the column if there is one. */
export function quoteLine(source: string, line: number, column?: number): string {
  const text = (source.split("\n")[line - 1] ?? "").replaceAll("\t", " ");
  const margin = text.length - text.trimStart().length;
  const label = `  line ${line} | `;
  // A line that wraps would leave its caret behind.
  const width = column ? textWidth() : WIDTH;
  const isLong = stringWidth(label + text.trim()) > width;
  const halfway = Math.floor(width / 2);
  const beforeCaret = text.slice(0, (column ?? 1) - 1);
  let start = isLong ? Math.max(margin, (column ?? 0) - halfway) : margin;
  while (isLong && stringWidth(beforeCaret.slice(start)) > halfway) start++;
  const quoted = cutAt(label + text.slice(start).trimEnd(), width);
  if (!column) return quoted;
  return `${quoted}\n${" ".repeat(stringWidth(label + beforeCaret.slice(start)))}^`;
}
