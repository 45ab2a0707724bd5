import { stripVTControlCharacters } from "node:util";
import Table from "cli-table3";
import { structuredPatch } from "diff";
import { paint } from "./output";

export function formatTime(milliseconds: number): string {
  const ms = Number(milliseconds.toPrecision(3));
  if (ms < 1) return `${(ms * 1000).toPrecision(3)} µs`;
  if (ms < 1000) return `${ms.toPrecision(3)} ms`;
  return `${ms < 1e6 ? (ms / 1000).toPrecision(3) : ms / 1000} s`;
}

export function formatRatio(ratio: number): string {
  return `${ratio.toFixed(ratio >= 100 ? 0 : ratio >= 1 ? 1 : 2)}×`;
}

/** A bar that fills `fraction` of `width` characters, to the nearest eighth and never to none. */
export function drawBar(fraction: number, width: number): string {
  const eighths = Math.max(1, Math.round(fraction * width * 8));
  return "█".repeat(Math.floor(eighths / 8)) + ["", ..."▏▎▍▌▋▊▉"][eighths % 8];
}

/** A column of labels and then columns of figures, without borders. */
export function formatTable(rows: string[][]): string {
  const parts = ["", "-mid", "-left", "-right"];
  const borders = parts.flatMap((part) => [`top${part}`, `bottom${part}`]);
  borders.push("left", "left-mid", "mid", "mid-mid", "right", "right-mid");
  const table = new Table({
    chars: { ...Object.fromEntries(borders.map((border) => [border, ""])), middle: "  " },
    style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
    colAligns: rows[0].map((_, column) => (column === 0 ? "left" : "right")),
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, "");
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** Breaks prose at spaces to fit a terminal. Indented lines are drawings or code, and stay whole. */
export function wrap(text: string): string {
  return text.replace(/^\S.{80,}$/gm, (line) =>
    line.replace(/(.{1,80}|\S+)( +|$)/g, "$1\n").trimEnd(),
  );
}

/** What came from a learner's file is shown as text, and cannot steer the terminal. */
export function asPlainText(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

export function formatDiff(before: string, after: string, context: number): string {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context });
  const colour = (line: string): string =>
    line[0] === " " ? line : paint(line[0] === "+" ? "green" : "red", line);
  const shown = hunks.map(({ lines }) => lines.filter((line) => line[0] !== "\\"));
  return shown.map((lines) => lines.map(asPlainText).map(colour).join("\n")).join("\n   ...\n");
}

/** One of the learner's own lines, with a caret under the column if there is one. */
export function quoteLine(source: string, line: number, column?: number): string {
  const text = (source.split("\n")[line - 1] ?? "").replaceAll("\t", " ");
  const margin = text.length - text.trimStart().length;
  const start = text.length > 110 ? Math.max(margin, (column ?? 0) - 60) : margin;
  const label = `  line ${line} | `;
  const caret = column ? `\n${" ".repeat(label.length + Math.max(0, column - 1 - start))}^` : "";
  return label + text.slice(start, start + 110) + caret;
}
