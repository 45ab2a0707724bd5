import { layOutTree, type Path, type TreeLayout } from "../../kata/tree-layout";

// In pixels.
const MARGIN = 10;
const ZOOMED_LEAF_WIDTH = 16;
const THINNEST_EDGE = 0.5;
const THICKEST_EDGE = 1.2;
const CURRENT_EDGE = 3;
const DOTTED = [2, 3];
const SIGN_SIZE = 14;

type Marks = Record<"placed" | "deadEnds" | "solutions", Path[]>;

/** Draws a search over the dotted `whole` tree, so that what it skips shows as a gap. */
export class Tree {
  private readonly layout: TreeLayout;
  private readonly depth: number;
  private readonly pen: CanvasRenderingContext2D;
  /** As it was last drawn. */
  private pointOf!: (path: Path) => [x: number, y: number];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    whole: Path[],
    private readonly own: Path[],
  ) {
    this.layout = layOutTree([...whole, ...own]);
    this.depth = this.layout.nodes.reduce((depth, { length }) => Math.max(depth, length), 1);
    this.pen = canvas.getContext("2d")!;
  }

  /** The index in `own` of the node that is nearest to a point, or -1 for the root. */
  nearest(x: number, y: number): number {
    const points = [[], ...this.own].map(this.pointOf);
    const distances = points.map(([nodeX, nodeY]) => Math.hypot(nodeX - x, nodeY - y));
    return distances.indexOf(Math.min(...distances)) - 1;
  }

  draw({ placed, deadEnds, solutions }: Marks, here?: Path, isZoomed = false): void {
    const { nodes, leaves, placeOf } = this.layout;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    this.pen.scale(devicePixelRatio, devicePixelRatio);

    const fitted = (width - 2 * MARGIN) / leaves;
    const leafWidth = isZoomed ? Math.max(ZOOMED_LEAF_WIDTH, 2 * fitted) : fitted;
    const rowHeight = (height - 2 * MARGIN) / this.depth;
    const left = isZoomed ? width / 2 - placeOf(here!) * leafWidth : MARGIN;
    this.pointOf = (path): [number, number] => [
      left + placeOf(path) * leafWidth,
      MARGIN + path.length * rowHeight,
    ];

    // In a crowded tree, an edge takes a third of its leaf's width, and the crosses shrink with it.
    const thickness = Math.max(THINNEST_EDGE, Math.min(THICKEST_EDGE, leafWidth / 3));
    const wayHere = here?.map((_, row) => here.slice(0, row + 1)) ?? [];
    this.drawEdges(nodes, "--faint", thickness, DOTTED);
    this.drawEdges(placed, "--ink", thickness);
    this.drawEdges(wayHere, "--accent", CURRENT_EDGE);
    this.drawSigns(deadEnds, "--bad", "×", (SIGN_SIZE - 1) * thickness);
    this.drawSigns(solutions, "--good", "◆", SIGN_SIZE);
    this.drawSigns(here ? [here] : [], "--accent", "●", SIGN_SIZE);
  }

  /** The style sheet picks light or dark. */
  private colourOf(variable: string): string {
    this.canvas.style.color = `var(${variable})`;
    return getComputedStyle(this.canvas).color;
  }

  /** From each node to its parent. */
  private drawEdges(paths: Path[], colour: string, width: number, dashes: number[] = []): void {
    const { pen } = this;
    pen.strokeStyle = this.colourOf(colour);
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    pen.beginPath();
    for (const path of paths) {
      pen.moveTo(...this.pointOf(path));
      pen.lineTo(...this.pointOf(path.slice(0, -1)));
    }
    pen.stroke();
  }

  private drawSigns(paths: Path[], colour: string, sign: string, size: number): void {
    const { pen } = this;
    pen.fillStyle = this.colourOf(colour);
    pen.font = `${size}px serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (const path of paths) pen.fillText(sign, ...this.pointOf(path));
  }
}
