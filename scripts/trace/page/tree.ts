const MARGIN = 10;
const ZOOMED_LEAF_WIDTH = 16;

type Path = number[];
type Marks = Record<"placed" | "deadEnds" | "solutions", Path[]>;

/** Draws a search over the dotted `whole` tree, so that what it skips shows as a gap. */
export class Tree {
  private readonly nodes: Path[] = [];
  /** Where each node stands, from 0 to `leaves`: centred over its own, evenly spaced leaves. */
  private readonly places = new Map<string, number>();
  private leaves = 0;
  private depth = 1;
  private pointOf!: (path: Path) => [x: number, y: number];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    whole: Path[],
    private readonly own: Path[],
  ) {
    const turns = new Map<string, Set<number>>();
    for (const path of [...whole, ...own].filter(({ length }) => length > 0)) {
      const parent = `${path.slice(0, -1)}`;
      turns.set(parent, (turns.get(parent) ?? new Set<number>()).add(path.at(-1)!));
    }
    const layOut = (path: Path): void => {
      const first = this.leaves;
      const children = [...(turns.get(`${path}`) ?? [])].sort((a, b) => a - b);
      for (const turn of children) layOut([...path, turn]);
      if (children.length === 0) this.leaves++;
      this.nodes.push(path);
      this.places.set(`${path}`, (first + this.leaves) / 2);
      this.depth = Math.max(this.depth, path.length);
    };
    layOut([]);
  }

  /** The index in `own` of the node that is nearest to a point, or -1 for the root. */
  nearest(x: number, y: number): number {
    const points = [[], ...this.own].map(this.pointOf);
    const distances = points.map(([nodeX, nodeY]) => Math.hypot(nodeX - x, nodeY - y));
    return distances.indexOf(Math.min(...distances)) - 1;
  }

  draw({ placed, deadEnds, solutions }: Marks, here?: Path, isZoomed = false): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    const pen = this.canvas.getContext("2d")!;
    pen.scale(devicePixelRatio, devicePixelRatio);

    const fitted = (width - 2 * MARGIN) / this.leaves;
    const leafWidth = isZoomed ? Math.max(ZOOMED_LEAF_WIDTH, 2 * fitted) : fitted;
    const left = isZoomed ? width / 2 - this.places.get(`${here}`)! * leafWidth : MARGIN;
    this.pointOf = (path): [number, number] => [
      left + this.places.get(`${path}`)! * leafWidth,
      MARGIN + (path.length * (height - 2 * MARGIN)) / this.depth,
    ];

    const ink = (colour: string): void => {
      this.canvas.style.color = `var(${colour})`; // the style sheet picks light or dark
      pen.strokeStyle = pen.fillStyle = getComputedStyle(this.canvas).color;
    };
    const edges = (paths: Path[], colour: string, lineWidth: number, dashes: number[]): void => {
      ink(colour);
      pen.lineWidth = lineWidth;
      pen.setLineDash(dashes);
      pen.beginPath();
      for (const path of paths) {
        pen.moveTo(...this.pointOf(path));
        pen.lineTo(...this.pointOf(path.slice(0, -1)));
      }
      pen.stroke();
    };
    const signs = (paths: Path[], colour: string, sign: string, size: number): void => {
      ink(colour);
      Object.assign(pen, { font: `${size}px serif`, textAlign: "center", textBaseline: "middle" });
      for (const path of paths) pen.fillText(sign, ...this.pointOf(path));
    };

    const thickness = Math.max(0.5, Math.min(1.2, leafWidth / 3));
    edges(this.nodes, "--line", thickness, [2, 3]);
    edges(placed, "--muted", thickness, []);
    edges(here?.map((_, row) => here.slice(0, row + 1)) ?? [], "--accent", 3, []);
    signs(deadEnds, "--bad", "×", 13 * thickness);
    signs(solutions, "--good", "◆", 14);
    signs(here ? [here] : [], "--accent", "●", 14);
  }
}
