// Follows one variable through a run. A queen comes and goes as that variable gains and loses her.
import { attacks, isOnBoard, isSameSquare, type Square } from "../../kata/boards";
import { OUTSIDE, type Timeline } from "../recording";
import type { Form, Mark } from "./forms";
import { AS_READ, coordinateAt, formOf, type Holder, marksAt, turned } from "./holder";

/** One stay of a queen on a square, and so one node of the search tree. */
export interface Queen extends Square {
  /** The step whose statement placed her. */
  step: number;
  /** The queens that the search had chosen before her, in that order. */
  before: Queen[];
  /** Those that were placed next while she was the latest. */
  after: Queen[];
  /** The variable had her square already, and the search has only gone on from it. */
  wasHeld: boolean;
}

/** The board just before a step. */
export interface Scene {
  /** All that the variable holds. */
  standing: Queen[];
  /** Those of them that the running call has chosen, in that order. The rest are left over. */
  chosen: Queen[];
}

/** What one step does to the board. */
export interface Move {
  removed: Queen[];
  added: Queen[];
}

function holds({ row, column }: Mark, square: Square): boolean {
  return column === square.column && (row === null || row === square.row);
}

export function attackerAmong<Piece extends Square>(
  queens: Piece[],
  square: Square,
): Piece | undefined {
  return queens.find((queen) => attacks(queen, square));
}

/** Is each on the board, and none attacked? */
export function arePeaceful(queens: Square[], n: number): boolean {
  return queens.every(
    (queen, i) => isOnBoard(queen, n) && !attackerAmong(queens.slice(0, i), queen),
  );
}

export class Board {
  readonly n: number;
  readonly kind: Form["kind"];
  /** In the order of their placing. */
  readonly queens: Queen[] = [];
  /** One for each step. */
  readonly scenes: Scene[] = [];
  readonly moves = new Map<number, Move>();

  private standing: Queen[] = [];
  /** For each call, the queens that were chosen as it began, and those that are chosen now. */
  private readonly inherited = new Map<number, Queen[]>();
  private readonly chosen = new Map<number, Queen[]>([[OUTSIDE, []]]);
  /** The queens from which a call has gone on. */
  private readonly explored = new Set<Queen>();

  constructor(
    private readonly timeline: Timeline,
    readonly holder: Holder,
  ) {
    this.n = timeline.recording.n;
    this.kind = formOf(holder).kind;
    this.scenes.push({ standing: [], chosen: [] });
    for (let step = 0; step < timeline.lastStep; step++) this.follow(step);
    for (const queen of this.queens) Object.assign(queen, this.asDrawn(queen));
  }

  /** The square that the file's own variables name at a step. NaN for a coordinate that none gives. */
  cursorAt(step: number): Square {
    const read = (axis: keyof Square): number =>
      coordinateAt(this.timeline, this.holder, axis, step) ?? NaN;
    return this.asDrawn({ row: read("row"), column: read("column") });
  }

  /** The variable that gives one coordinate of the board as it is drawn. */
  variableFor(axis: keyof Square): string | undefined {
    const { row, column, turn } = this.holder;
    const isRowAsRead = (axis === "row") !== (turn ?? AS_READ).isTransposed;
    return (isRowAsRead ? row : column)?.name;
  }

  /** The queens that a call was given. */
  chosenFor(call: number): Queen[] {
    return this.inherited.get(call) ?? [];
  }

  /** The first queen and her rivals: those whom the same statement places, in a call that was given none. */
  openingQueens(): Queen[] {
    const { timeline, queens } = this;
    return queens.filter(
      ({ step, before }) =>
        before.length + this.chosenFor(timeline.callAt(step)).length === 0 &&
        timeline.siteAt(step) === timeline.siteAt(queens[0].step),
    );
  }

  private asDrawn(square: Square): Square {
    return turned(square, this.holder.turn ?? AS_READ, this.n);
  }

  /** Works out the scene after a step. */
  private follow(step: number): void {
    const { timeline, holder } = this;
    const [call, nextCall] = [timeline.callAt(step), timeline.callAt(step + 1)];
    const isUnchanged =
      timeline.valueAt(step, holder.name) === timeline.valueAt(step + 1, holder.name);
    const beginsTurn =
      holder.turnStarts.includes(timeline.siteAt(step + 1).offset) && !timeline.isReturn(step + 1);
    const givesUp = beginsTurn && this.scenes[step].chosen.length > this.chosenFor(call).length;
    if (isUnchanged && call === nextCall && step > 0 && !givesUp) {
      this.scenes.push(this.scenes[step]);
      return;
    }

    const marks = marksAt(timeline, holder, step + 1);
    const removed = this.standing.filter((queen) => this.isGone(queen, marks, step));
    this.standing = this.standing.filter((queen) => !removed.includes(queen));
    const isEntry = timeline.isEntry(step + 1);
    const callersOwn = this.stillChosen(call);
    const added = marks ? this.addNew(marks, step) : [];
    if (marks && isEntry && added.length === 0) added.push(...this.goOnFromHeld(marks, step));

    if (isEntry) this.beginCall(nextCall, this.stillChosen(call));
    // A queen who is handed to a call as an argument is no choice of the caller's own state.
    const isHandedOver = isEntry && added.some(({ wasHeld }) => !wasHeld);
    if (isHandedOver) this.chosen.set(call, callersOwn);

    if (givesUp && !isEntry && added.length === 0) this.chosen.set(call, this.chosenFor(call));

    if (removed.length + added.length > 0) this.moves.set(step, { removed, added });
    this.scenes.push({ standing: this.standing, chosen: this.stillChosen(nextCall) });
  }

  private beginCall(call: number, queens: Queen[]): void {
    this.inherited.set(call, queens);
    this.chosen.set(call, queens);
    for (const queen of queens) this.explored.add(queen);
  }

  private stillChosen(call: number): Queen[] {
    const chosen = this.chosen.get(call) ?? [];
    const standing = chosen.filter((queen) => this.standing.includes(queen));
    if (call !== OUTSIDE) return standing;
    // A loop that goes back to a row has given up the rows after it, cleared or not.
    const firstGone = chosen.findIndex((queen) => !standing.includes(queen));
    return firstGone === -1 ? chosen : chosen.slice(0, firstGone);
  }

  private isGone(queen: Queen, marks: Mark[] | null, step: number): boolean {
    const { timeline } = this;
    const { firstStep } = timeline.recording.calls[timeline.callAt(step)] ?? {};
    const leavesWithHerCall = timeline.isReturn(step + 1) && queen.step + 1 === firstStep;
    // A column that two queens share is held only once, and so cannot show the second one go.
    const sharesHerMark = queen.wasHeld && this.kind === "columns";
    if (leavesWithHerCall && (sharesHerMark || !marks)) return true;
    return marks !== null && !marks.some((mark) => holds(mark, queen));
  }

  /** Places a queen for each mark that has none. */
  private addNew(marks: Mark[], step: number): Queen[] {
    const { timeline, holder } = this;
    const call = timeline.callAt(step);
    const isFilling = ({ column }: Mark): boolean =>
      holder.filling === "columns" ||
      (holder.filling === "zeros" && column + holder.origin.column === 0);
    const isNew = (mark: Mark): boolean =>
      !isFilling(mark) && !this.standing.some((queen) => holds(mark, queen));
    const fresh = marks.filter(isNew);
    if (fresh.length === 0) return [];

    // A loop goes on from its latest queen. A call starts again from those that it was given.
    let before = call === OUTSIDE ? this.stillChosen(call) : this.givenAndStanding(call);
    let placed = fresh;
    if (call === OUTSIDE && this.kind === "list") {
      // In a loop, a list's slots up to the last one written are the chosen ones.
      const last = holder.isWrittenInPlace ? fresh.at(-1)! : marks.at(-1)!;
      const upToLast = marks.slice(0, marks.indexOf(last) + 1);
      const differs = upToLast.findIndex((mark, i) => !before[i] || !holds(mark, before[i]));
      before = before.slice(0, differs);
      placed = upToLast.slice(differs);
    }

    return placed.map((mark) => {
      const square = { row: mark.row ?? this.nextRow(before, step), column: mark.column };
      const queen = this.place(square, before, step, !fresh.includes(mark));
      before = [...before, queen];
      return queen;
    });
  }

  /** Writing what a variable already holds changes nothing, but the call that follows shows it. */
  private goOnFromHeld(marks: Mark[], step: number): Queen[] {
    const { timeline, holder } = this;
    const call = timeline.callAt(step);
    const latest = this.stillChosen(call).at(-1);
    const hasNewQueen = latest && !this.explored.has(latest);
    if (call === OUTSIDE || hasNewQueen || !holder.placesInLoop) return [];

    const before = this.givenAndStanding(call);
    const row = this.nextRow(before, step);
    const column =
      holder.filling === "columns"
        ? marks.find((mark) => mark.row === row)?.column
        : coordinateAt(timeline, holder, "column", step);
    if (typeof column !== "number") return [];
    const square = { row, column };
    const isHeld = marks.some((mark) => holds(mark, square));
    const isChosen = before.some((queen) => isSameSquare(queen, square));
    return isHeld && !isChosen ? [this.place(square, before, step, true)] : [];
  }

  private givenAndStanding(call: number): Queen[] {
    return this.chosenFor(call).filter((queen) => this.standing.includes(queen));
  }

  private nextRow(before: Queen[], step: number): number {
    const named = coordinateAt(this.timeline, this.holder, "row", step);
    return named ?? (before.at(-1)?.row ?? -1) + 1;
  }

  private place(square: Square, before: Queen[], step: number, wasHeld: boolean): Queen {
    const queen: Queen = { ...square, step, before, after: [], wasHeld };
    before.at(-1)?.after.push(queen);
    this.queens.push(queen);
    this.standing = [...this.standing.filter((other) => !isSameSquare(other, square)), queen];
    this.chosen.set(this.timeline.callAt(step), [...before, queen]);
    return queen;
  }
}
