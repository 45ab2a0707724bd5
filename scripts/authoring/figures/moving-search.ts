// The README's moving board. CSS alone plays it, because no Markdown viewer runs an image's scripts.
import { layOutTree, type TreeLayout } from "../../kata/tree-layout";
import type { Watch } from "../../recording/watch";
import { boardsOf } from "../rung-runner";
import { drawNextRow } from "./board";
import { at, circle, type Drawing, line, type Point, svg, text } from "./svg";

const SIDE = 38;
const LEAF_WIDTH = 26;
const LEVEL_HEIGHT = 36;
const TREE_CORNER: Point = [196, 34];
const SECONDS_PER_FRAME = 1;

interface Frame {
  queens: number[];
  event: "start" | "choose" | "dead end" | "solution" | "undo" | "end";
}

const CAPTIONS: Record<Frame["event"], [words: string, style: string]> = {
  start: ["Place one queen in each row", ""],
  choose: ["Choose a free square, and go down", ""],
  "dead end": ["Dead end: the next row has no free square", "bad"],
  solution: ["A solution", "good bold"],
  undo: ["Undo: take the last queen off", "accent"],
  end: ["Every square of the first row has been tried", ""],
};

/** One frame as the search enters a call, and one as it comes back to it. */
function framesOf(watch: Watch): Frame[] {
  const boards = boardsOf(watch);

  function walk(call: number): Frame[] {
    const queens = boards[call];
    const children = watch.timeline.children[call];
    if (queens.length === watch.n) return [{ queens, event: "solution" }];
    if (children.length === 0) return [{ queens, event: "dead end" }];
    const below = children.flatMap((child): Frame[] => [...walk(child), { queens, event: "undo" }]);
    return [{ queens, event: call === 0 ? "start" : "choose" }, ...below];
  }

  return [...walk(0), { queens: boards[0], event: "end" }];
}

function pointOf(queens: number[], tree: TreeLayout): Point {
  return [tree.placeOf(queens) * LEAF_WIDTH, queens.length * LEVEL_HEIGHT];
}

function drawPathTo(queens: number[], tree: TreeLayout, style: string): Drawing {
  const above = queens.map((_, rows) => queens.slice(0, rows));
  const points = [...above, queens].map((node) => pointOf(node, tree));
  return line(points, style);
}

function drawTree(n: number, tree: TreeLayout): Drawing {
  const edges = tree.nodes.map((node) => drawPathTo(node, tree, "rule"));
  const dots = tree.nodes.map((node) =>
    circle(pointOf(node, tree), 3, node.length === n ? "good" : "muted"),
  );
  return at(TREE_CORNER, edges, dots);
}

function drawFrame(n: number, { queens, event }: Frame, tree: TreeLayout): Drawing {
  const [words, style] = CAPTIONS[event];
  return [
    at([30, 30], drawNextRow(n, SIDE, queens)),
    at(TREE_CORNER, drawPathTo(queens, tree, "thick"), circle(pointOf(queens, tree), 6, "accent")),
    text([180, 204], words, style),
  ];
}

/** Each frame shows for its share of one loop. Without motion, the `still` one shows alone. */
function animation(frames: number): string {
  const share = (100 / frames).toFixed(4);
  return `<style>
.frame { opacity: 0; animation: show ${frames * SECONDS_PER_FRAME}s step-end infinite }
.still { opacity: 1 }
@keyframes show { 0% { opacity: 1 } ${share}%, 100% { opacity: 0 } }
@media (prefers-reduced-motion: reduce) { .frame { animation: none } }
</style>`;
}

export function movingSearch(watch: Watch): string {
  const frames = framesOf(watch);
  const tree = layOutTree(boardsOf(watch));
  const still = frames.find(({ event }) => event === "solution");
  const groups = frames.map((frame, index) => {
    const classes = frame === still ? "frame still" : "frame";
    // A negative delay, so that every frame is in the loop from the first moment.
    const delay = (index - frames.length) * SECONDS_PER_FRAME;
    const start = `<g class="${classes}" style="animation-delay: ${delay}s">`;
    return [start, drawFrame(watch.n, frame, tree), "</g>"];
  });
  const title = `Backtracking on a board of n = ${watch.n}, beside its search tree`;
  return svg(360, 226, title, [animation(frames.length), drawTree(watch.n, tree), groups]);
}
