// One problem's measurements at one size, as a table.
import { min } from "lodash";
import { formatCount, plural } from "../kata/describe";
import { expectedCount, LEETCODE_MAX_N } from "../kata/problems";
import { labelOf } from "../kata/variants";
import { cutAt } from "../kata/wrap";
import type { Measurement } from "../runner/measure";
import { type SpeedUp, speedUp } from "../runner/speeds";
import { commandLine } from "./command-line";
import * as format from "./format";
import { displayPath, paint } from "./output";

const MAX_LABEL_WIDTH = 21;
/** A table of more rows than this has a gap between rungs, extremes and a learner's files. */
const ROWS_WITHOUT_GAPS = 4;
const BEFORE_BAR = "  ";
const FIGURES = ["nodes", "time", "speed", "±"];

export const LEGEND = [
  "nodes: calls of the recursive step.  speed: over the first row, timed in turns.",
  "±: how far that speed may be off.",
].join("\n");

/** The naive rung comes first. If it ran out of time, the first one that did not stands in. */
function baselineOf(race: Measurement[]): Measurement | undefined {
  return race.find(({ timing }) => timing !== null);
}

export function speedUpIn(race: Measurement[], each: Measurement): SpeedUp | null {
  if (!each.timing) return null;
  const baseline = baselineOf(race)!;
  if (each === baseline) return { ratio: 1, uncertainty: null };
  return speedUp(each.timing, baseline.timing!);
}

function label({ variant }: Measurement): string {
  return cutAt(labelOf(variant), MAX_LABEL_WIDTH);
}

function mark({ correct }: Measurement): string {
  if (correct === null) return "?";
  return correct ? paint("green", "✓") : paint("red", "✗");
}

function timeOf({ timing, correct, remark }: Measurement): string {
  if (timing) return format.formatTime(timing.medianMs);
  return correct === false ? "-" : remark!; // a wrong one's remark is in a footnote
}

function figuresOf(race: Measurement[], each: Measurement): string[] {
  const speed = speedUpIn(race, each);
  return [
    each.nodes === null ? "-" : formatCount(each.nodes),
    timeOf(each),
    speed ? format.formatRatio(speed.ratio) : "-",
    speed?.uncertainty ? format.formatUncertainty(speed.uncertainty) : "-",
  ];
}

function sendToJudge(each: Measurement): string {
  const { variant, n, remark } = each;
  const flags = n > LEETCODE_MAX_N ? [`--max-n=${n}`] : [];
  const command = commandLine("judge", [displayPath(variant.file)], flags);
  return `✗ ${label(each)}: ${remark}. To see why:\n  ${command}`;
}

function footnotesOf(race: Measurement[]): string[] {
  const footnotes = race.filter(({ correct }) => correct === false).map(sendToJudge);
  const baseline = baselineOf(race);
  if (baseline && baseline !== race[0]) {
    footnotes.push(`Speed is over ${label(baseline)}, the first variant with a time.`);
  }
  return footnotes;
}

function framed(race: Measurement[], head: string, lines: string[]): string {
  const [{ variant, n }] = race;
  const { id, title } = variant.problem;
  const heading = `${id}. ${title}, n = ${n}: ${plural(expectedCount(n), "solution")}`;
  return [paint("bold", heading), paint("dim", head), ...lines, ...footnotesOf(race)].join("\n");
}

function withGaps(race: Measurement[], lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    const startsGroup = index > 0 && race[index].variant.kind !== race[index - 1].variant.kind;
    return startsGroup && lines.length > ROWS_WITHOUT_GAPS ? ["", line] : [line];
  });
}

/** With a bar for each speed. */
export function formatComparison(race: Measurement[]): string {
  const rows = race.map((each) => [label(each), mark(each), ...figuresOf(race, each)]);
  const [head, ...lines] = format.formatTable([["variant", "ok", ...FIGURES], ...rows]).split("\n");

  const barWidth = format.WIDTH - head.length - BEFORE_BAR.length;
  const shortestMs = min(race.map(({ timing }) => timing?.medianMs))!;
  const barred = race.map(({ timing }, index) => {
    if (!timing) return lines[index];
    const bar = format.drawBar(shortestMs / timing.medianMs, barWidth);
    return lines[index] + BEFORE_BAR + paint("cyan", bar);
  });
  return framed(race, head, withGaps(race, barred));
}

/** With each rung's idea, which takes the room of the bars. */
export function formatCourse(race: Measurement[]): string {
  const rows = race.map((each) => {
    const idea = each.variant.rung?.idea ?? "your own";
    return [label(each), idea, ...figuresOf(race, each)];
  });
  const header = ["variant", "idea", ...FIGURES];
  const textColumns = header.length - FIGURES.length;
  const [head, ...lines] = format.formatTable([header, ...rows], textColumns).split("\n");
  return framed(race, head, lines);
}
