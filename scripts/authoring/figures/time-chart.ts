// One panel a rung. On shared axes, rungs of nearly the same speed would hide each other.
import { PROBLEMS } from "../../kata/problems";
import { labelOf, type Variant } from "../../kata/variants";
import { formatTime } from "../../terminal/format";
import { RUNGS } from "../rungs";
import { runAt, runsOf, type TimedRun, timedSizes } from "../timings";
import { at, circle, type Drawing, line, type Point, svg, text } from "./svg";

/** Of the area in which one panel's lines are drawn. */
const WIDTH = 170;
const HEIGHT = 224;
const PANELS_IN_A_ROW = 4;
const GAP = { across: 30, down: 84 };
const MARGIN = { left: 68, right: 24, top: 108, bottom: 44 };

const LOWEST_TICK_MS = 0.01;
/** Each is ten times the last. */
const TICKS = ["10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s", "100 s"];
const SIZES_BETWEEN_LABELS = 3;

function heightOf(tick: number): number {
  return HEIGHT * (1 - tick / (TICKS.length - 1));
}

function drawGrid(hasLabels: boolean): Drawing {
  return TICKS.map((label, tick) => {
    const y = heightOf(tick);
    const ends: Point[] = [
      [0, y],
      [WIDTH, y],
    ];
    return [line(ends, "rule"), hasLabels ? text([-12, y], label, "small muted end") : ""];
  });
}

/** `quotedN` is the size whose time stands under the title, and is marked on the line. */
function drawPanel(rung: Variant, sizes: number[], quotedN: number): Drawing {
  const x = (n: number): number => (WIDTH * (n - sizes[0])) / (sizes.length - 1);
  const y = (milliseconds: number): number => heightOf(Math.log10(milliseconds / LOWEST_TICK_MS));
  const pointOf = ({ n, medianMs }: TimedRun): Point => [x(n), y(medianMs)];
  const labelled = sizes.filter((_, index) => index % SIZES_BETWEEN_LABELS === 0);
  const quoted = runAt(rung, quotedN);
  const caption = quoted ? `${formatTime(quoted.medianMs)} at n = ${quotedN}` : "not timed";
  return [
    text([WIDTH / 2, -36], labelOf(rung), "bold"),
    text([WIDTH / 2, -17], caption, "small muted"),
    line(runsOf(RUNGS[0]).map(pointOf), "thin"),
    line(runsOf(rung).map(pointOf), "thick"),
    quoted ? circle(pointOf(quoted), 4, "accent") : "",
    labelled.map((n) => text([x(n), HEIGHT + 16], n, "small muted")),
  ];
}

export function timeChart(): string {
  const timed = RUNGS.filter((rung) => runsOf(rung).length > 0);
  const sizes = timedSizes(PROBLEMS[52]).filter((n) => timed.some((rung) => runAt(rung, n)));
  const quotedN = sizes.findLast((n) => timed.every((rung) => runAt(rung, n)))!;
  const panels = RUNGS.map((rung, index) => {
    const column = index % PANELS_IN_A_ROW;
    const row = Math.floor(index / PANELS_IN_A_ROW);
    const corner: Point = [column * (WIDTH + GAP.across), row * (HEIGHT + GAP.down)];
    return at(corner, drawGrid(column === 0), drawPanel(rung, sizes, quotedN));
  });

  const rows = Math.ceil(RUNGS.length / PANELS_IN_A_ROW);
  const width = MARGIN.left + PANELS_IN_A_ROW * (WIDTH + GAP.across) - GAP.across + MARGIN.right;
  const height = MARGIN.top + rows * (HEIGHT + GAP.down) - GAP.down + MARGIN.bottom;
  const key = "Each gridline is ten times the last. The thin line is rung 01.";
  return svg(width, height, "Time against n for every rung of problem 52", [
    text([width / 2, 20], "Problem 52: the time of a call, against n", "bold"),
    text([width / 2, 40], key, "small muted"),
    at([MARGIN.left, MARGIN.top], panels),
  ]);
}
