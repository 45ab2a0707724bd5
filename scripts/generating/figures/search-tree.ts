import type { Timeline } from "../../tracing/page/timeline";
import { layOutTree } from "../../tracing/tree-layout";
import { drawBoard } from "./board";
import { at, line, type Point, svg, text } from "./svg";

const SIDE = 15;
const LEAF_WIDTH = 108;
const LEVEL_HEIGHT = 88;

/** A whole recorded search, each node as a small board. */
export function searchTree(timeline: Timeline): string {
  const { n, trace } = timeline;
  const { leaves, placeOf } = layOutTree(trace.calls.map(({ queens }) => queens));
  const size = n * SIDE;
  const topOf = (queens: number[]): Point => [
    placeOf(queens) * LEAF_WIDTH,
    16 + queens.length * LEVEL_HEIGHT,
  ];

  const nodes = trace.calls.map((call, index) => {
    const [x, y] = topOf(call.queens);
    const [parentX, parentY] = topOf(call.queens.slice(0, -1));
    const below: Point = [x, y + size + 13];
    return [
      index > 0
        ? line(
            [
              [parentX, parentY + size],
              [x, y],
            ],
            "thin",
          )
        : "",
      at([x - size / 2, y], drawBoard({ n, side: SIDE, queens: call.queens })),
      text([x - size / 2 - 5, y + size / 2], index + 1, "small muted end"),
      timeline.isSolution(call) ? text(below, "solution", "good bold") : "",
      timeline.isDeadEnd(call, Infinity) ? text(below, "dead end", "bad") : "",
    ];
  });
  const title = `The search tree for n = ${n}, numbered in the order of the visits`;
  return svg(leaves * LEAF_WIDTH, n * LEVEL_HEIGHT + size + 46, title, nodes);
}
