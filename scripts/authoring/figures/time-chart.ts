import { range } from "lodash";
import { PROBLEMS } from "../../kata/problems";
import { RUNGS } from "../rungs";
import { runAt, runsOf, type TimedRun, timedSizes } from "../timings";
import { at, box, circle, type Drawing, line, type Point, svg, text } from "./svg";

const [WIDTH, HEIGHT] = [620, 490];
/** Powers of ten, from 0.01 ms. */
const TICKS = ["10 µs", "100 µs", "1 ms", "10 ms", "100 ms", "1 s", "10 s", "100 s"];
/** Mid-tones that show on white and on black. The rung's number, not its colour, names a line. */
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

function drawLine(points: Point[], markers: Point[], index: number): Drawing {
  return [
    `<g stroke="${COLOURS[index]}" stroke-width="2" fill="none">`,
    line(points, ""),
    markers.map((point) => circle(point, 8, "paper")),
    "</g>",
    markers.map((point) => text(point, index + 1, "small bold")),
  ];
}

export function timeChart(): string {
  const sizes = timedSizes(PROBLEMS[52]).filter((n) => RUNGS.some((rung) => runAt(rung, n)));
  const x = (n: number): number => (WIDTH * (n - sizes[0])) / (sizes.length - 1);
  const y = (decade: number): number => HEIGHT * (1 - decade / (TICKS.length - 1));
  const pointOf = ({ n, medianMs }: TimedRun): Point => [x(n), y(Math.log10(medianMs) + 2)];

  const grid = range(TICKS.length).map((decade) => [
    line(
      [
        [0, y(decade)],
        [WIDTH, y(decade)],
      ],
      "rule",
    ),
    text([-16, y(decade)], TICKS[decade], "small muted end"),
  ]);
  const lines = RUNGS.map((rung, index) => {
    const points = runsOf(rung).map(pointOf);
    // Neighbouring rungs are marked at alternate sizes, so that their numbers do not collide.
    const markers = points.filter((_, step) => step % 2 === index % 2);
    return drawLine(points, markers, index);
  });
  const legend = RUNGS.map((rung, index) =>
    at(
      [WIDTH - 190, HEIGHT - 192 + 23 * index],
      drawLine(
        [
          [-18, 0],
          [18, 0],
        ],
        [[0, 0]],
        index,
      ),
      text([26, 0], rung.name, "start"),
    ),
  );
  return svg(WIDTH + 100, HEIGHT + 112, "Time against n for every rung of problem 52", [
    text(
      [(WIDTH + 100) / 2, 22],
      "Problem 52: median time. Each gridline is ten times the last.",
      "bold",
    ),
    at(
      [72, 52],
      grid,
      sizes.map((n) => text([x(n), HEIGHT + 40], `n = ${n}`, "small muted")),
      lines,
      box([WIDTH - 220, HEIGHT - 208], 220, 194, "paper"),
      legend,
    ),
  ]);
}
