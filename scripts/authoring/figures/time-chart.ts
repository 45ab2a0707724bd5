import { PROBLEMS } from "../../kata/problems";
import type { Variant } from "../../kata/variants";
import { RUNGS } from "../rungs";
import { runAt, runsOf, type TimedRun, timedSizes } from "../timings";
import { at, box, circle, type Drawing, line, type Point, svg, text } from "./svg";

/** Of the area in which the lines are drawn. */
const WIDTH = 620;
const HEIGHT = 490;
const MARGIN = { left: 72, right: 28, top: 52, bottom: 60 };
const LEGEND = { width: 220, rowHeight: 23, padding: 5, gapBelow: 14 };

const LOWEST_TICK_MS = 0.001;
/** Each is ten times the last. */
const TICKS = ["1 µs", "10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s", "100 s"];
/** Mid-tones that show on white and on black. They may repeat: a line is named by its number. */
const COLOURS = [
  "#8b949e",
  "#e5534b",
  "#c98a00",
  "#a371f7",
  "#2f81f7",
  "#0fa3a3",
  "#2ea043",
  "#db61a2",
];

function heightOf(tick: number): number {
  return HEIGHT * (1 - tick / (TICKS.length - 1));
}

function across(from: number, to: number, y: number): Point[] {
  return [
    [from, y],
    [to, y],
  ];
}

function inColourOf(rung: Variant, drawing: Drawing): Drawing {
  const colour = COLOURS[RUNGS.indexOf(rung) % COLOURS.length];
  return [`<g stroke="${colour}" stroke-width="2" fill="none">`, drawing, "</g>"];
}

function drawLine(rung: Variant, points: Point[]): Drawing {
  return inColourOf(rung, line(points, ""));
}

function drawMarker(rung: Variant, point: Point): Drawing {
  return [inColourOf(rung, circle(point, 8, "paper")), text(point, rung.number!, "small bold")];
}

function drawGrid(): Drawing {
  return TICKS.map((label, tick) => [
    line(across(0, WIDTH, heightOf(tick)), "rule"),
    text([-16, heightOf(tick)], label, "small muted end"),
  ]);
}

/** In the lower right corner, which no line reaches. */
function drawLegend(): Drawing {
  const { width, rowHeight, padding, gapBelow } = LEGEND;
  const height = RUNGS.length * rowHeight + 2 * padding;
  const rows = RUNGS.map((rung, index) => {
    const y = padding + (index + 0.5) * rowHeight;
    const sample = [drawLine(rung, across(12, 48, y)), drawMarker(rung, [30, y])];
    return [sample, text([56, y], rung.name, "start")];
  });
  return at([WIDTH - width, HEIGHT - height - gapBelow], box([0, 0], width, height, "paper"), rows);
}

export function timeChart(): string {
  const sizes = timedSizes(PROBLEMS[52]).filter((n) => RUNGS.some((rung) => runAt(rung, n)));
  const x = (n: number): number => (WIDTH * (n - sizes[0])) / (sizes.length - 1);
  const y = (milliseconds: number): number => heightOf(Math.log10(milliseconds / LOWEST_TICK_MS));
  const pointOf = ({ n, medianMs }: TimedRun): Point => [x(n), y(medianMs)];

  const lines = RUNGS.map((rung) => drawLine(rung, runsOf(rung).map(pointOf)));
  const markers = RUNGS.map((rung, index) => {
    // Neighbouring rungs are marked at alternate sizes, so that their numbers do not collide.
    const marked = runsOf(rung).filter((_, step) => step % 2 === index % 2);
    return marked.map((run) => drawMarker(rung, pointOf(run)));
  });
  const sizeLabels = sizes.map((n) => text([x(n), HEIGHT + 24], `n = ${n}`, "small muted"));

  const width = MARGIN.left + WIDTH + MARGIN.right;
  const height = MARGIN.top + HEIGHT + MARGIN.bottom;
  const heading = "Problem 52: the time of a call. Each gridline is ten times the last.";
  return svg(width, height, "Time against n for every rung of problem 52", [
    text([width / 2, 22], heading, "bold"),
    at([MARGIN.left, MARGIN.top], drawGrid(), sizeLabels, lines, markers, drawLegend()),
  ]);
}
