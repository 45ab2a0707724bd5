// Turns a recording into what the page shows, frame by frame. Nothing here needs a browser.
import { attackerOf, freeColumns, type Square } from "../kata/boards";
import { nameSquare } from "../kata/describe";
import { Timeline } from "../runner/recording";
import * as captions from "./captions";
import type { Run } from "./record-trace";
import { findSymmetry, type Symmetry } from "./symmetry";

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
  private readonly hasReservations: boolean;
  /** The first step that has no frame yet. */
  private nextStep = 0;

  constructor(readonly run: Run) {
    const { calls, steps, n, names, isRight } = run.recording;
    const boards = calls.map(({ queens }) => queens ?? []);
    this.timeline = new Timeline(run.recording);
    this.n = n;
    this.hasBoard = calls.length > 0 ? calls[0].queens !== null : run.isRecursive;
    this.hasReservations = run.isRung && names.includes("allowed");
    this.roots = [...calls.keys()].filter((call) => calls[call].parent === -1);
    this.solutions = [...calls.keys()].filter(
      (call) => boards[call].length === n && captions.isPeaceful(boards[call], n),
    );
    const reached = this.solutions.map((call) => boards[call]);
    this.symmetry = findSymmetry(run, reached, this.hasReservations);

    // What a right search never tries in the first row, it has left to symmetry.
    const firstRow = boards.flatMap((queens) => queens.slice(0, 1));
    const mask = firstRow.reduce((mask, column) => mask | (1 << column), 0);
    const allowed = isRight && mask !== 0 ? [mask] : [];
    const scene = { path: [], tried: [], allowed };
    const plan = "Fill the rows from the top. When a row has no free square, take a queen back.";
    this.add("start", 0, scene, `${run.isRung ? plan : "Nothing has run yet."} Press Play.`);
    this.tellChildren(-1, 0, steps.length - 1, scene);
    const ending = captions.describeEnd(run, reached.length, this.symmetry?.sum);
    this.add("end", steps.length - 1, run.recording.stop ? this.frames.at(-1)! : scene, ending);

    if (!run.wrongStep) return;
    const { step, observation, question } = run.wrongStep;
    const at = this.frames.findLastIndex((frame) => frame.step <= step && frame.kind !== "end");
    const caption = `${observation} ${question}`;
    this.frames.splice(at + 1, 0, { ...this.frames[at], kind: "wrong", caption });
  }

  /** Adds an event, after a frame for each line that has run since the last one. */
  private add(kind: Frame["kind"], step: number, scene: Scene, caption: string, about = {}): void {
    const { steps, calls } = this.run.recording;
    // An undoing line is shown twice: before it runs, and as the event.
    for (; this.nextStep < step + Number(kind === "take-back"); this.nextStep++) {
      const [line] = steps[this.nextStep];
      const isBack = calls[steps[this.nextStep - 1]?.[1]]?.lastStep === this.nextStep - 1;
      const text = isBack ? `The call has returned to line ${line}.` : `Line ${line} runs next.`;
      const { path, tried, allowed } = this.frames.at(-1)!;
      this.frames.push({ kind: "line", step: this.nextStep, caption: text, path, tried, allowed });
    }
    this.nextStep = step + 1;
    this.frames.push({ ...scene, kind, step, caption, ...about });
  }

  /** Tells the squares that a call rejects and the calls that it makes. Returns what it tried. */
  private tellChildren(call: number, first: number, last: number, scene: Scene): Scene {
    const { calls, steps } = this.run.recording;
    const row = scene.path.length;
    const children = this.timeline.children[call] ?? this.roots;
    const seen = new Set(children.map((child) => calls[child].queens?.at(-1)));
    // A cursor can arrive with an old value, which this call has not looked at.
    let stale = this.timeline.columnAt(first, row);
    for (let step = first; step <= last; step++) {
      const owner = steps[step][1];
      if (owner !== call) {
        scene = this.tellCall(owner, children.indexOf(owner), scene);
        step = calls[owner].lastStep;
        stale = this.timeline.columnAt(step + 1, row);
        continue;
      }
      const column = this.timeline.columnAt(step, row);
      if (column !== stale) stale = null;
      if (column === null || column === stale || seen.has(column)) continue;
      const movesOn = step === last || this.timeline.columnAt(step + 1, row) !== column;
      const attacker = Math.max(row, column) < this.n && attackerOf(scene.path, column);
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
    const reservations = this.hasReservations && this.timeline.valueAt(firstStep, "allowed");
    const pass: number[] | null = reservations ? JSON.parse(reservations) : null;
    const path = queens ?? [...before.path, index];
    const scene = { path, tried: before.tried, allowed: pass ?? before.allowed };
    const square = queens?.length ? captions.lastQueen(queens) : undefined;

    if (!queens) {
      this.add("place", firstStep, scene, `A call begins, ${path.length} deep.`);
    } else if (square) {
      const callingStep = Math.max(0, firstStep - 1);
      this.add("place", callingStep, scene, captions.describePlace(path, this.n), { square });
    } else if (pass || this.roots.length > 1) {
      this.add("pass", firstStep, scene, captions.describePass(index + 1, this.roots.length, pass));
    }
    const number = this.solutions.indexOf(call) + 1;
    if (number > 0) {
      const worth = this.symmetry?.reasons[number - 1] ?? "";
      const caption = `Solution ${number}! Every row has a queen, and none is attacked. ${worth}`;
      this.add("solution", firstStep, scene, caption.trim());
    }
    const after = this.tellChildren(call, firstStep, lastStep, scene);
    if (stop && lastStep === steps.length - 1) return before;
    if (!queens) {
      this.add("take-back", lastStep + 1, before, `The call that was ${path.length} deep is over.`);
      return before;
    }

    const used = this.timeline.children[call].map((child) => calls[child].queens!.at(-1)!);
    const why = captions.whyOver(path, used, this.n, pass);
    const isStuck = pass || !captions.isPeaceful(path, this.n) || !freeColumns(path, this.n).length;
    if (used.length === 0 && number === 0 && isStuck) {
      this.add("dead-end", lastStep, after, `Dead end: ${why}.`);
    }
    if (!square) return before;
    const rest = { ...before, tried: [...before.tried, square] };
    const { step, undone } = this.findUndoing(call);
    const caption = `Take back the queen on ${nameSquare(square)}: ${why}.`;
    this.add("take-back", step, rest, caption, { square, undone });
    return rest;
  }

  /** The caller's first line that gives a variable an earlier value back, or else the calling line. */
  private findUndoing(call: number): { step: number; undone: Map<string, number> } {
    const { timeline } = this;
    const { calls, steps, names, cursor } = timeline.recording;
    const { parent, firstStep, lastStep, queens } = calls[call];
    const columnAt = (step: number): number | null => timeline.columnAt(step, queens!.length - 1);
    // Column n is no square: a cursor gets there when its row is over.
    const isBeforeNextSquare = (step: number): boolean =>
      steps[step + 1]?.[1] === parent && [columnAt(firstStep - 1), this.n].includes(columnAt(step));
    const earlier: number[] = [];
    for (let step = firstStep - 1; steps[step]?.[1] === parent; step--) earlier.push(step);

    // A cursor that comes to a square again has moved on, and undone nothing.
    const state = names.filter((name) => name !== cursor?.name || cursor.form === "list");
    const undone = new Map<string, number>();
    for (let step = lastStep + 1; isBeforeNextSquare(step); step++) {
      for (const name of state) {
        const [old, value] = [timeline.valueAt(step, name), timeline.valueAt(step + 1, name)];
        if (!old || !value || old === value) continue;
        if (earlier.some((at) => timeline.valueAt(at, name) === value)) undone.set(name, step + 1);
      }
    }
    return { step: undone.size > 0 ? Math.min(...undone.values()) - 1 : lastStep + 1, undone };
  }

  /** A take-back shows what its line leaves behind or, between events, what all its lines do. */
  valueAt({ step, undone }: Frame, name: string, byLine: boolean): string {
    const restoredAt = undone?.get(name) ?? step;
    return this.timeline.valueAt(byLine ? Math.min(restoredAt, step + 1) : restoredAt, name);
  }
}
