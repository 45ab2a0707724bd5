import { formatCount, plural } from "../kata/describe";
import { expectedCount } from "../kata/problems";
import { labelOf } from "../kata/variants";
import type { Measurement } from "../runner/measure";
import { drawBar, formatRatio, formatTable, formatTime, wrap } from "./format";
import { displayPath, paint } from "./output";

const WIDTH = 80;
const MAX_LABEL_WIDTH = 24;
const HEADER = ["variant", "ok", "nodes", "median", "±", "speed-up"];

export const LEGEND = [
  "nodes: calls of the recursive step.  ±: median absolute deviation.",
  "Each variant is timed in a process of its own. A longer bar is faster.",
].join("\n");

function label({ variant }: Measurement): string {
  const text = labelOf(variant);
  return text.length > MAX_LABEL_WIDTH ? `${text.slice(0, MAX_LABEL_WIDTH - 1)}…` : text;
}

function mark({ correct }: Measurement): string {
  if (correct === null) return "?";
  return correct ? paint("green", "✓") : paint("red", "✗");
}

/** One problem's measurements, all at the same n, in 80 columns. */
export function formatComparison(measurements: Measurement[]): string {
  const [{ variant, n }] = measurements;
  const times = measurements.flatMap(({ medianMs }) => medianMs ?? []);
  // The naive rung comes first. If it ran out of time, the first one that did not stands in.
  const baseline = measurements.find(({ medianMs }) => medianMs !== null);

  const rows = measurements.map((each) => [
    label(each),
    mark(each),
    each.nodes === null ? "-" : formatCount(each.nodes),
    each.medianMs ? formatTime(each.medianMs) : (each.correct !== false && each.remark) || "-",
    each.spread === null ? "-" : `${Math.round(each.spread * 100)}%`,
    each.medianMs ? formatRatio(times[0] / each.medianMs) : "-",
  ]);
  const [head, ...lines] = formatTable([HEADER, ...rows]).split("\n");

  const barWidth = WIDTH - head.length - 2;
  const barred = lines.map((line, index) => {
    const { medianMs, variant } = measurements[index];
    const bar = medianMs && drawBar(Math.min(...times) / medianMs, barWidth);
    // A gap sets the ladder apart from the extremes, and both from a learner's files.
    const startsGroup = index > 0 && variant.kind !== measurements[index - 1].variant.kind;
    return (
      (startsGroup && lines.length > 4 ? "\n" : "") + line + (bar ? `  ${paint("cyan", bar)}` : "")
    );
  });

  const footnotes = measurements.flatMap((each) => {
    const advice = `\`judge\` explains why:\n  ${displayPath(each.variant.file)}`;
    return each.correct === false ? `✗ ${label(each)}: ${each.remark}. ${advice}` : [];
  });
  if (baseline && baseline !== measurements[0]) {
    footnotes.push(wrap(`Speed-up is over ${label(baseline)}, the first variant with a time.`));
  }

  const title = `${variant.problem.id}. ${variant.problem.title}, n = ${n}: ${plural(expectedCount(n), "solution")}`;
  return [paint("bold", title), paint("dim", head), ...barred, ...footnotes].join("\n");
}
