import Table from "cli-table3";

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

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

/** Aligned columns without borders. */
export function formatTable(rows: string[][], alignments: Table.HorizontalAlignment[]): string {
  const borders = ["top", "bottom"].flatMap((side) => [
    side,
    `${side}-mid`,
    `${side}-left`,
    `${side}-right`,
  ]);
  borders.push("left", "left-mid", "mid", "mid-mid", "right", "right-mid");
  const table = new Table({
    chars: { ...Object.fromEntries(borders.map((border) => [border, ""])), middle: "  " },
    style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
    colAligns: alignments,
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
