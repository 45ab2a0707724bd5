// Turns a recording into what the page shows, frame by frame. Nothing here needs a browser.
import { sortBy, uniqBy } from "lodash";
import type { Square } from "../kata/boards";
import { type Axes, ROWS_AND_COLUMNS } from "../kata/describe";
import {
  arePeaceful,
  attackerAmong,
  Board,
  type Move,
  type Queen,
  type Scene,
} from "../recording/board/board";
import { axesOf } from "../recording/board/holder";
import { findLines, type Lines } from "../recording/board/lines";
import { OUTSIDE, Timeline } from "../recording/recording";
import { isCollection, type Value } from "../recording/value";
import type { SearchEvent } from "../replay/events";
import type { Finding } from "../replay/finding";
import type { Words } from "../replay/sentences";
import * as captions from "./captions";
import type { Run } from "./record-trace";
import { findSymmetry, type Symmetry } from "./symmetry";

type EventKind = "pass" | "place" | "reject" | "dead-end" | "solution" | "take-back";

/** An event, or a line that runs between two events. */
export interface Frame {
  kind: EventKind | "start" | "line" | "wrong" | "end";
  caption: string;
  /** The step whose board and variables are shown. After a move, that is the one after its line. */
  step: number;
  line: number;
  /** The way to the tree's current node: the chosen queens' places, or else which child each call is. */
  path: number[];
  /** For each row, a mask of the columns that the search may use. */
  allowed: number[];
  /** The first step of the pass, in a search that has several. */
  since: number;
  /** The square that the event is about. */
  square?: Square;
  /** Why a queen goes back, or "again" for a solution that has been told before. */
  reason?: string;
  /** Set on the frame of a move, and on those that follow it at once. */
  isAfterMove?: boolean;
}

const NO_QUEENS: Scene = { standing: [], chosen: [] };

export class Story {
  readonly timeline: Timeline;
  readonly n: number;
  readonly board: Board | null;
  /** Null unless the search gives each queen the next line. */
  readonly lines: Lines | null;
  readonly axes: Axes;
  readonly frames: Frame[] = [];
  /** The solution that a step completes, as each row's column. */
  private readonly completed: Map<number, number[]>;
  /** Each of them once, in the order of their finding. */
  private readonly solutions: number[][];
  private readonly symmetry: Symmetry | null;
  private readonly told = new Set<number>();
  /** The last queen of each board that the file takes as a solution. */
  private readonly taken: Set<Queen | undefined>;
  private readonly deadEnds = new Set<Queen>();
  /** Worked out once for each scene, or without a board for each call. */
  private readonly paths = new Map<Scene | number, number[]>();
  private pass: Pick<Frame, "allowed" | "since"> = { allowed: [], since: 0 };

  constructor(readonly run: Run) {
    this.timeline = new Timeline(run.recording);
    this.n = run.recording.n;
    this.board = run.holder && new Board(this.timeline, run.holder);
    this.lines = run.isInLines ? findLines(this.board!) : null;
    this.axes = run.holder ? axesOf(run.holder) : ROWS_AND_COLUMNS;
    this.completed = new Map(
      this.eventsOf("solution").map(({ step }) => [step, this.columnsAt(step + 1)]),
    );
    this.solutions = uniqBy([...this.completed.values()], String);
    this.taken = new Set(this.eventsOf("take").map(({ step }) => this.sceneAt(step).chosen.at(-1)));
    this.symmetry = this.lines && findSymmetry(run, this.solutions, this.lines.along);

    this.tellRun();
    if (run.wrongStep) this.insertWrongStep(run.wrongStep);
  }

  sceneAt(step: number): Scene {
    return this.board?.scenes[step] ?? NO_QUEENS;
  }

  /** The squares from which a queen has come back, under the queens that are still chosen. */
  triedAt({ step, since }: Frame): Square[] {
    const { chosen, standing } = this.sceneAt(step);
    const first =
      this.board?.queens.filter((queen) => queen.before.length === 0 && queen.step >= since) ?? [];
    const all = [...first, ...chosen.flatMap(({ after }) => after)];
    return all.filter((queen) => queen.step < step && !standing.includes(queen));
  }

  /** Between events, a move shows what all the lines that mark or unmark its queen leave behind. */
  valueAt({ step, isAfterMove }: Frame, name: string, byLine: boolean): Value | undefined {
    const { timeline } = this;
    const value = timeline.valueAt(step, name);
    if (!isAfterMove || byLine || !isCollection(value)) return value;

    const marksMore = (at: number): boolean =>
      timeline.callAt(at) === timeline.callAt(at + 1) &&
      this.sceneAt(at) === this.sceneAt(at + 1) &&
      timeline.changedBy(at).some((each) => isCollection(timeline.valueAt(at, each)));
    let settled = step;
    while (marksMore(settled)) settled++;
    return timeline.valueAt(settled, name) ?? value;
  }

  private eventsOf(kind: SearchEvent["kind"]): Run["events"] {
    return this.run.events.filter((event) => event.kind === kind);
  }

  private columnsAt(step: number): number[] {
    return sortBy(this.sceneAt(step).chosen, "row").map(({ column }) => column);
  }

  private tellRun(): void {
    const { run, timeline, board } = this;
    const { stop } = run.recording;
    // What a search never tries in the first row, it has left to symmetry.
    const firstRow = board?.queens.filter(({ row }) => row === 0) ?? [];
    const mask = firstRow.reduce((mask, { column }) => mask | (1 << column), 0);
    const whole = { allowed: (run.isRung || this.symmetry) && mask !== 0 ? [mask] : [], since: 0 };
    this.pass = whole;

    const plan = "Fill the rows from the top. When a row has no free square, take a queen back.";
    this.add("start", 0, `${run.isRung ? plan : "Nothing has run yet."} Press Play.`);
    const rejections = new Map(this.eventsOf("reject").map(({ step, square }) => [step, square]));
    for (let step = 0; step <= timeline.lastStep; step++) {
      this.tellStep(step);
      const rejection = rejections.get(step);
      if (rejection) this.tellRejection(step, rejection);
      if (board) this.tellBoard(board, step);
    }

    this.pass = whole;
    const shown = board?.queens.length ? this.solutions.length : null;
    const ending = captions.describeEnd(run, shown, this.symmetry?.sum);
    this.add("end", timeline.lastStep, ending, stop ? { line: stop.line } : {});
  }

  private add(
    kind: Frame["kind"],
    step: number,
    caption: string,
    about: Partial<Frame> = {},
  ): void {
    const line = this.timeline.lineAt(step);
    this.frames.push({
      kind,
      caption,
      step,
      line,
      path: this.pathAt(step),
      ...this.pass,
      ...about,
    });
  }

  private pathAt(step: number): number[] {
    if (!this.board) return this.pathOfCall(this.timeline.callAt(step));
    const scene = this.sceneAt(step);
    const placeOf = (queen: Queen): number =>
      this.lines ? queen[this.lines.across] : queen.row * this.n + queen.column;
    if (!this.paths.has(scene)) this.paths.set(scene, scene.chosen.map(placeOf));
    return this.paths.get(scene)!;
  }

  private pathOfCall(call: number): number[] {
    if (call === OUTSIDE) return [];
    if (!this.paths.has(call)) {
      const { children, roots, recording } = this.timeline;
      const { parent } = recording.calls[call];
      this.paths.set(call, [...this.pathOfCall(parent), (children[parent] ?? roots).indexOf(call)]);
    }
    return this.paths.get(call)!;
  }

  private tellStep(step: number): void {
    const { timeline, board } = this;
    const line = timeline.lineAt(step);
    const depth = this.pathAt(step).length;
    if (timeline.isEntry(step)) {
      this.tellPass(step);
      if (!board) this.add("place", step, `A call begins, ${depth} deep.`);
    }
    if (timeline.isReturn(step)) {
      if (!board) this.add("take-back", step, `The call that was ${depth + 1} deep is over.`);
      this.add("line", step, `The call has returned to line ${line}.`);
      return;
    }
    // `if (attacked) continue;` is two statements, but to a reader it is one step.
    const isSameLine = step > 0 && timeline.lineAt(step - 1) === line;
    const isSameStep =
      isSameLine && !timeline.isEntry(step) && timeline.changedBy(step - 1).length === 0;
    if (!isSameStep) this.add("line", step, `Line ${line} runs next.`);
  }

  private tellPass(step: number): void {
    const { timeline, run } = this;
    const index = timeline.roots.indexOf(timeline.callAt(step));
    if (!run.reservationsIn || index === -1) return;
    const allowed = timeline.valueAt(step, run.reservationsIn) as number[];
    this.pass = { allowed, since: step };
    this.add("pass", step, captions.describePass(index + 1, timeline.roots.length, allowed));
  }

  private tellRejection(step: number, square: Square): void {
    const { chosen, standing } = this.sceneAt(step);
    // The slots of a list that are left over are seldom read.
    const isList = this.board!.kind === "list";
    const attacker = attackerAmong([...chosen, ...(isList ? [] : standing)], square);
    if (!attacker) return;
    const caption = captions.describeRejection(
      square,
      attacker,
      !chosen.includes(attacker),
      this.axes,
    );
    this.add("reject", step, caption, { square });
  }

  /** Tells what happens to the board between a step and the next. */
  private tellBoard(board: Board, step: number): void {
    const [before, after] = [this.sceneAt(step), this.sceneAt(step + 1)];
    const latest = before.chosen.at(-1);
    const isGivenUp =
      latest !== undefined && step < this.timeline.lastStep && !after.chosen.includes(latest);
    const isCallOver = board.holder.placesInLoop && this.timeline.isReturn(step + 1);
    const why = latest && (isGivenUp || isCallOver) ? this.whyOver(latest) : null;
    const isLeaf = latest?.after.length === 0 && latest.before.length < this.n - 1;
    if (why && isLeaf && arePeaceful(before.chosen, this.n) && !this.deadEnds.has(latest)) {
      this.deadEnds.add(latest);
      this.add("dead-end", step, `Dead end: ${why}.`, { reason: why });
    }

    const move = board.moves.get(step);
    if (!move) return;
    this.tellMove(board, step, move, move.removed[0] === latest ? why : null);
    const solution = this.completed.get(step);
    if (solution) this.tellSolution(step, solution);
  }

  private whyOver(queen: Queen): string | null {
    // A board that is taken before it is full was not given up for want of squares.
    if (this.taken.has(queen) && queen.before.length < this.n - 1) return null;
    const allowed = this.run.reservationsIn ? this.pass.allowed : null;
    return (
      this.lines &&
      captions.whyOver([...queen.before, queen], queen.after, this.lines, allowed, this.axes)
    );
  }

  private tellMove({ holder }: Board, step: number, move: Move, why: string | null): void {
    const { timeline } = this;
    const caption = captions.describeMove(holder, move, this.sceneAt(step + 1), this.n, why);
    const { row, column } = move.added.at(-1) ?? move.removed[0];
    // A queen who was an argument goes as her call comes back to the calling line.
    const line = timeline.lineAt(timeline.isReturn(step + 1) ? step + 1 : step);
    const kind = move.added.length > 0 ? "place" : "take-back";
    const reason = kind === "take-back" ? (why ?? undefined) : undefined;
    this.add(kind, step + 1, caption, { line, square: { row, column }, reason, isAfterMove: true });
  }

  private tellSolution(step: number, solution: number[]): void {
    const rank = this.solutions.findIndex((each) => `${each}` === `${solution}`);
    const { standing, chosen } = this.sceneAt(step + 1);
    const isRepeat = this.told.has(rank);
    this.told.add(rank);
    const worth = this.symmetry?.reasons[rank] ?? "";
    const caption = captions.describeSolution(rank + 1, isRepeat, standing.length > chosen.length);
    const { line } = this.frames.at(-1)!;
    this.add("solution", step + 1, `${caption} ${worth}`.trim(), {
      line,
      reason: isRepeat ? "again" : undefined,
      isAfterMove: true,
    });
  }

  private insertWrongStep({ step, fact, question, line, squares }: Finding & Words): void {
    const at = this.frames.findLastIndex((frame) => frame.kind !== "end" && frame.step <= step);
    this.frames.splice(at + 1, 0, {
      ...this.frames[at],
      kind: "wrong",
      caption: `${fact} ${question}`,
      step,
      // Line 0 marks none: a line is not blamed for being the one that happened to run.
      line: line ?? 0,
      square: squares.at(-1),
      path: this.pathAt(step),
      isAfterMove: false,
    });
  }
}
