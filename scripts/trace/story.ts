// Turns a recording into what the page shows, frame by frame. Nothing here needs a browser.
import { attackerOf, freeColumns, type Square } from "../kata/boards";
import { nameSquare } from "../kata/describe";
import type { WrongStep } from "../recording/first-wrong-step";
import { Timeline } from "../recording/recording";
import * as captions from "./captions";
import type { Run } from "./record-trace";
import { findSymmetry, type Symmetry } from "./symmetry";
import { findUndoing } from "./undoing";

type SearchEvent = "pass" | "place" | "reject" | "dead-end" | "solution" | "take-back";

/** An event, or a line that runs between two events. */
export interface Frame {
  kind: SearchEvent | "start" | "line" | "wrong" | "end";
  caption: string;
  step: number;
  /** The queens' columns. Where there is no board, which child each call under way is. */
  path: number[];
  /** The squares from which a queen has come back, under the queens that still stand. */
  tried: Square[];
  /** For each row, a mask of the columns that the search may use. */
  allowed: number[];
  /** The square that the event is about. */
  square?: Square;
  /** Each variable that taking the queen back restores, with the step by which it has. */
  undone?: Map<string, number>;
}

type Scene = Pick<Frame, "path" | "tried" | "allowed">;

export class Story {
  readonly timeline: Timeline;
  readonly n: number;
  readonly hasBoard: boolean;
  readonly frames: Frame[] = [];
  private readonly roots: number[];
  private readonly solutions: number[];
  private readonly symmetry: Symmetry | null;
  /** The first step that has no frame yet. */
  private nextStep = 0;

  constructor(readonly run: Run) {
    const { calls, n } = run.recording;
    const boards = calls.map(({ queens }) => queens ?? []);
    const isSolution = (call: number): boolean =>
      boards[call].length === n && captions.isPeaceful(boards[call], n);
    this.timeline = new Timeline(run.recording);
    this.n = n;
    this.hasBoard = calls.length > 0 ? calls[0].queens !== null : run.isRecursive;
    this.roots = [...calls.keys()].filter((call) => calls[call].parent === -1);
    this.solutions = [...calls.keys()].filter(isSolution);
    const reached = this.solutions.map((call) => boards[call]);
    this.symmetry = findSymmetry(run, reached);

    this.tellRun();
    if (run.wrongStep) this.insertWrongStep(run.wrongStep);
  }

  private tellRun(): void {
    const { run } = this;
    const { calls, steps, stop, isRight } = run.recording;
    const lastStep = steps.length - 1;

    // What a right search never tries in the first row, it has left to symmetry.
    const firstRow = calls.flatMap(({ queens }) => queens?.slice(0, 1) ?? []);
    const mask = firstRow.reduce((mask, column) => mask | (1 << column), 0);
    const empty = { path: [], tried: [], allowed: isRight && mask !== 0 ? [mask] : [] };

    const plan = "Fill the rows from the top. When a row has no free square, take a queen back.";
    this.add("start", 0, empty, `${run.isRung ? plan : "Nothing has run yet."} Press Play.`);
    this.tellChildren(-1, 0, lastStep, empty);
    const ending = captions.describeEnd(run, this.solutions.length, this.symmetry?.sum);
    this.add("end", lastStep, stop ? this.frames.at(-1)! : empty, ending);
  }

  private insertWrongStep({ step, observation, question }: WrongStep): void {
    const at = this.frames.findLastIndex((frame) => frame.step <= step && frame.kind !== "end");
    const caption = `${observation} ${question}`;
    this.frames.splice(at + 1, 0, { ...this.frames[at], kind: "wrong", caption });
  }

  /** Adds an event, after a frame for each line that has run since the last one. */
  private add(kind: Frame["kind"], step: number, scene: Scene, caption: string, about = {}): void {
    // An undoing line is shown twice: before it runs, and as the event.
    const lastLine = kind === "take-back" ? step : step - 1;
    for (let each = this.nextStep; each <= lastLine; each++) this.addLine(each);
    this.nextStep = step + 1;
    this.frames.push({ ...scene, kind, step, caption, ...about });
  }

  private addLine(step: number): void {
    const { steps, calls } = this.run.recording;
    const [line] = steps[step];
    const [, callBefore] = steps[step - 1] ?? [];
    const isBack = calls[callBefore]?.lastStep === step - 1;
    const caption = isBack ? `The call has returned to line ${line}.` : `Line ${line} runs next.`;
    const { path, tried, allowed } = this.frames.at(-1)!;
    this.frames.push({ kind: "line", step, caption, path, tried, allowed });
  }

  /** Tells the squares that a call rejects and the calls that it makes. Returns what it tried. */
  private tellChildren(call: number, first: number, last: number, scene: Scene): Scene {
    const { calls, steps } = this.run.recording;
    const row = scene.path.length;
    const children = this.timeline.children[call] ?? this.roots;
    const columnAt = (step: number): number | null => this.timeline.columnAt(step, row);
    const seen = new Set(children.map((child) => calls[child].queens?.at(-1)));
    // A cursor can arrive with an old value, which this call has not looked at.
    let stale = columnAt(first);

    for (let step = first; step <= last; step++) {
      const [, owner] = steps[step];
      if (owner !== call) {
        scene = this.tellCall(owner, children.indexOf(owner), scene);
        step = calls[owner].lastStep;
        stale = columnAt(step + 1);
        continue;
      }
      const column = columnAt(step);
      if (column !== stale) stale = null;
      if (column === null || column === stale || seen.has(column)) continue;

      const isOnBoard = row < this.n && column < this.n;
      const attacker = isOnBoard && attackerOf(scene.path, column);
      const movesOn = step === last || columnAt(step + 1) !== column;
      if (!attacker || !movesOn || step === steps.length - 1) continue;
      seen.add(column);
      const square = { row, column };
      const caption = `Reject ${nameSquare(square)}: the queen in row ${attacker.row} attacks it.`;
      this.add("reject", step, scene, caption, { square });
    }
    return scene;
  }

  /** Tells one call from its queen's arrival to her return, and gives the caller's scene after. */
  private tellCall(call: number, index: number, before: Scene): Scene {
    const { calls, steps, stop } = this.run.recording;
    const { firstStep, lastStep, queens } = calls[call];
    const path = queens ?? [...before.path, index];
    const scene = { path, tried: before.tried, allowed: this.passOf(call) ?? before.allowed };

    this.tellArrival(call, index, scene);
    const after = this.tellChildren(call, firstStep, lastStep, scene);
    const neverReturns = stop !== null && lastStep === steps.length - 1;
    if (neverReturns) return before;
    if (queens) return this.tellReturn(call, before, after);
    this.add("take-back", lastStep + 1, before, `The call that was ${path.length} deep is over.`);
    return before;
  }

  /** For a search in passes: the columns that each row may use during this call, as masks. */
  private passOf(call: number): number[] | null {
    const { reservationsIn, recording } = this.run;
    if (!reservationsIn) return null;
    const masks = this.timeline.valueAt(recording.calls[call].firstStep, reservationsIn);
    return masks ? JSON.parse(masks) : null;
  }

  private tellArrival(call: number, index: number, scene: Scene): void {
    const { firstStep, queens } = this.run.recording.calls[call];
    const pass = this.passOf(call);
    if (!queens) {
      this.add("place", firstStep, scene, `A call begins, ${scene.path.length} deep.`);
    } else if (queens.length > 0) {
      const callingStep = Math.max(0, firstStep - 1);
      const square = captions.lastQueen(queens);
      this.add("place", callingStep, scene, captions.describePlace(queens, this.n), { square });
    } else if (pass || this.roots.length > 1) {
      this.add("pass", firstStep, scene, captions.describePass(index + 1, this.roots.length, pass));
    }

    const rank = this.solutions.indexOf(call);
    if (rank === -1) return;
    const worth = this.symmetry?.reasons[rank] ?? "";
    const caption = `Solution ${rank + 1}! Every row has a queen, and none is attacked. ${worth}`;
    this.add("solution", firstStep, scene, caption.trim());
  }

  /** `before` is the caller's scene, and `after` the call's own as it ends. */
  private tellReturn(call: number, before: Scene, after: Scene): Scene {
    const { calls } = this.run.recording;
    const { path } = after;
    const pass = this.passOf(call);
    const used = this.timeline.children[call].map((child) => calls[child].queens!.at(-1)!);
    const why = captions.whyOver(path, used, this.n, pass);

    const isLeaf = used.length === 0 && !this.solutions.includes(call);
    const canGoOn = captions.isPeaceful(path, this.n) && freeColumns(path, this.n).length > 0;
    const isDeadEnd = isLeaf && (pass !== null || !canGoOn);
    if (isDeadEnd) this.add("dead-end", calls[call].lastStep, after, `Dead end: ${why}.`);
    if (path.length === 0) return before;

    const square = captions.lastQueen(path);
    const rest = { ...before, tried: [...before.tried, square] };
    const { step, undone } = findUndoing(this.timeline, call);
    const caption = `Take back the queen on ${nameSquare(square)}: ${why}.`;
    this.add("take-back", step, rest, caption, { square, undone });
    return rest;
  }

  /** A take-back shows what its line leaves behind or, between events, what all its lines do. */
  valueAt({ step, undone }: Frame, name: string, byLine: boolean): string {
    const restoredAt = undone?.get(name) ?? step;
    return this.timeline.valueAt(byLine ? Math.min(restoredAt, step + 1) : restoredAt, name);
  }
}
