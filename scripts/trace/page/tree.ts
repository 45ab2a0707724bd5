import type { Call } from "../trace-data";
import { layOutTree, type TreeLayout } from "../tree-layout";
import { byId } from "./dom";
import type { Moment, Timeline } from "./timeline";

const MARGIN = 10;
const ZOOMED_LEAF_WIDTH = 16;

/** Draws each variant over the plain search's whole tree, so that what it skips shows as a gap. */
export class TreeView {
  zoomed = false;

  private readonly canvas = byId<HTMLCanvasElement>("tree");
  private readonly layout: TreeLayout;
  /** A node's place and its parent's, kept because they are needed at every frame. */
  private readonly places = new WeakMap<Call, [number, number]>();

  constructor(private readonly wholeTree: Call[]) {
    this.layout = layOutTree(wholeTree.map(({ queens }) => queens));
  }

  draw(timeline: Timeline, { step, call: here }: Moment): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    const pen = this.canvas.getContext("2d")!;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const theme = getComputedStyle(this.canvas);

    const { leaves, placeOf } = this.layout;
    const fitted = (width - 2 * MARGIN) / leaves;
    const leafWidth = this.zoomed ? Math.max(ZOOMED_LEAF_WIDTH, 2 * fitted) : fitted;
    const left = this.zoomed ? width / 2 - placeOf(here?.queens ?? []) * leafWidth : MARGIN;
    const x = (place: number): number => left + place * leafWidth;
    const y = (depth: number): number => MARGIN + (depth * (height - 2 * MARGIN)) / timeline.n;
    const size = Math.max(1.5, Math.min(4, leafWidth / 3));

    type Shape = (x: number, y: number, call: Call) => void;
    const stroke = (calls: Call[], shape: Shape, colour: string, lineWidth: number): void => {
      pen.beginPath();
      for (const call of calls) shape(x(this.placesOf(call)[0]), y(call.queens.length), call);
      pen.strokeStyle = pen.fillStyle = theme.getPropertyValue(colour);
      pen.lineWidth = lineWidth;
      pen.stroke();
    };
    const edge: Shape = (nodeX, nodeY, call) => {
      pen.moveTo(nodeX, nodeY);
      pen.lineTo(x(this.placesOf(call)[1]), y(Math.max(0, call.queens.length - 1)));
    };
    const cross: Shape = (nodeX, nodeY) => {
      for (const slope of [-size, size]) {
        pen.moveTo(nodeX - size, nodeY - slope);
        pen.lineTo(nodeX + size, nodeY + slope);
      }
    };
    const diamond: Shape = (nodeX, nodeY) => {
      const radius = size + 2;
      pen.moveTo(nodeX - radius, nodeY);
      pen.lineTo(nodeX, nodeY - radius);
      pen.lineTo(nodeX + radius, nodeY);
      pen.lineTo(nodeX, nodeY + radius);
      pen.closePath();
    };
    const ring: Shape = (nodeX, nodeY) => pen.arc(nodeX, nodeY, 7, 0, 2 * Math.PI);

    const visited = timeline.callsUpTo(step);
    const thickness = Math.max(0.5, Math.min(1.2, leafWidth / 3));
    pen.setLineDash([2, 3]);
    stroke(this.wholeTree, edge, "--line", thickness);
    pen.setLineDash([]);
    stroke(visited, edge, "--muted", thickness);
    stroke(
      visited.filter((call) => timeline.isDeadEnd(call, step)),
      cross,
      "--bad",
      1.2 * thickness,
    );
    stroke(
      visited.filter(({ lastStep }) => lastStep >= step),
      edge,
      "--accent",
      3,
    );
    stroke(
      visited.filter((call) => timeline.isSolution(call)),
      diamond,
      "--good",
      1,
    );
    pen.fill();
    stroke(here ? [here] : [], ring, "--accent", 2.5);
  }

  private placesOf(call: Call): [number, number] {
    if (!this.places.has(call)) {
      const { placeOf } = this.layout;
      this.places.set(call, [placeOf(call.queens), placeOf(call.queens.slice(0, -1))]);
    }
    return this.places.get(call)!;
  }
}
