import type { Watch } from "../../recording/watch";
import { boardsOf } from "../rung-runner";
import { layOutTree } from "../../kata/tree-layout";
import { drawBoard } from "./board";
import { at, line, type Point, svg, text } from "./svg";

const SIDE = 15;
const LEAF_WIDTH = 108;
const LEVEL_HEIGHT = 88;

/** A whole recorded search, each node as a small board. */
export function searchTree(watch: Watch): string {
  const { n } = watch;
  const boards = boardsOf(watch);
  const { leaves, placeOf } = layOutTree(boards);
  const size = n * SIDE;
  const topOf = (queens: number[]): Point => [
    placeOf(queens) * LEAF_WIDTH,
    16 + queens.length * LEVEL_HEIGHT,
  ];

  const nodes = boards.map((queens, index) => {
    const [x, y] = topOf(queens);
    const [parentX, parentY] = topOf(queens.slice(0, -1));
    const isRoot = index === 0;
    const isSolution = queens.length === n;
    const isDeadEnd = !isSolution && watch.timeline.children[index].length === 0;
    const edge: Point[] = [
      [parentX, parentY + size],
      [x, y],
    ];
    const below: Point = [x, y + size + 13];
    return [
      isRoot ? "" : line(edge, "thin"),
      at([x - size / 2, y], drawBoard({ n, side: SIDE, queens })),
      text([x - size / 2 - 5, y + size / 2], index + 1, "small muted end"),
      isSolution ? text(below, "solution", "good bold") : "",
      isDeadEnd ? text(below, "dead end", "bad") : "",
    ];
  });
  const title = `The search tree for n = ${n}, numbered in the order of the visits`;
  return svg(leaves * LEAF_WIDTH, n * LEVEL_HEIGHT + size + 46, title, nodes);
}
