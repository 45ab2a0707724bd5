// Finds the variables in which a run keeps its queens.
import { isEqual, max, sortBy, uniqBy } from "lodash";
import type ts from "typescript";
import { isOnBoard, type Square } from "../../kata/boards";
import { expectedCount } from "../../kata/problems";
import { isLog, isTested, masksIn, namesIn, writesSlotOf } from "../../source/names";
import { descendants, operatorOf } from "../../source/syntax";
import { OUTSIDE, type Timeline } from "../recording";
import { isInSearchLoop, turnStartsIn } from "../search-loops";
import { isBlank, isUndefined, textOf, type Value } from "../value";
import { arePeaceful, Board } from "./board";
import { placedInSearch, withCoordinates } from "./coordinates";
import { type Form, type FormName, FORMS, type Mark, readAs } from "./forms";
import { formOf, type Holder, marksAt } from "./holder";

const FROM_ZERO: Square = { row: 0, column: 0 };

/** Each variable that holds the queens. The one to draw comes first. */
export function findHolders(timeline: Timeline, tree: ts.SourceFile): Holder[] {
  const { names, calls, steps } = timeline.recording;
  const turnStarts = turnStartsIn(tree);
  const histories = new Map(names.map((name) => [name, timeline.historyOf(name)]));

  const isInLoop = (step: number): boolean => isInSearchLoop(tree, timeline.siteAt(step).offset);
  const swapsInLoop = (name: string): boolean =>
    steps.some((_, step) => isInLoop(step) && timeline.changedBy(step).includes(name));

  function boardOf(name: string, form: FormName): Board | null {
    if (form === "mask" && !masksIn(tree).includes(name)) return null;
    if (form === "bits" && !usesBits(tree)) return null;
    const holder = holderOf(timeline, name, form, histories.get(name)!);
    if (!holder) return null;
    holder.isWrittenInPlace = writesSlotOf(tree, name);
    if (FORMS[form].kind === "pairs" && isLog(descendants(tree), name)) return null;
    if (calls.length === 0) {
      const plain = new Board(timeline, holder);
      const board = new Board(timeline, withCoordinates(timeline, tree, plain));
      return isBoardOfLoop(timeline, tree, board) ? board : null;
    }
    if (holder.filling === "columns") {
      const board = new Board(timeline, { ...holder, placesInLoop: true, turnStarts });
      return reachesSolution(board) && swapsInLoop(name) ? board : null;
    }
    if (!growsWithCalls(timeline, holder)) return null;

    const plain = new Board(timeline, holder);
    holder.placesInLoop = placedInSearch(timeline, plain).some(({ step }) => isInLoop(step));
    holder.turnStarts = holder.placesInLoop ? turnStarts : [];
    const located = withCoordinates(timeline, tree, plain);
    const board = new Board(timeline, withRowOrigin(timeline, located));
    return isBoardOfSearch(board) && !hasTwins(timeline, board) && !isMisread(timeline, board)
      ? board
      : null;
  }

  const forms = Object.keys(FORMS) as FormName[];
  const boards: Board[] = [];
  for (const form of forms) {
    const unread = names.filter((name) => boards.every(({ holder }) => holder.name !== name));
    boards.push(...unread.flatMap((name) => boardOf(name, form) ?? []));
  }
  if (boards.length === 0) {
    const grids = timeline.isRight ? [] : emptyGrids(timeline, histories);
    return grids.length > 0 ? grids : loopVariables(timeline, tree);
  }
  // A loop may draw each solution into a grid of its own, long after its first queen.
  const startOf = ({ queens }: Board): number => (calls.length === 0 ? queens[0].step : 0);
  return sortBy(boards, (board) => !keepsThePeace(board), startOf).map(({ holder }) => holder);
}

function usesBits(tree: ts.SourceFile): boolean {
  return (
    masksIn(tree).length > 0 ||
    descendants(tree).some((node) => ["<<", "**"].includes(operatorOf(node)))
  );
}

function plainHolder(name: string, form: FormName): Holder {
  const unknown = { row: null, column: null, placesInLoop: false, turnStarts: [] };
  const asWritten = { turn: null, isWrittenInPlace: false, origin: FROM_ZERO };
  return { name, form, filling: null, ...asWritten, ...unknown };
}

/** Where no variable holds the queens, the calls do, if all their loops run through the same n places. */
function loopVariables(timeline: Timeline, tree: ts.SourceFile): Holder[] {
  const { n, names, calls } = timeline.recording;
  const turnStarts = turnStartsIn(tree);
  if (timeline.roots.length !== 1 || calls.length === 1 || turnStarts.length !== 1) return [];
  const isTurnStart = (step: number): boolean => turnStarts.includes(timeline.siteAt(step).offset);
  const ended = [...calls.keys()].filter((call) => timeline.hasEnded(call));
  const loops = ended
    .map((call) => timeline.ownSteps(call).filter(isTurnStart))
    .filter(({ length }) => length > 0);

  function countsThroughLine(name: string): boolean {
    const [first, ...others] = loops.map((steps) =>
      steps.map((step) => timeline.valueAt(step, name)),
    );
    const isCount =
      first?.length >= n && first.length <= n + 2 && first.every((value, index) => value === index);
    return isCount && others.every((values) => isEqual(values, first));
  }

  const holders = names
    .filter(countsThroughLine)
    .slice(0, 1)
    .map((name) => {
      const holder = { ...plainHolder(name, "calls"), placesInLoop: true, turnStarts };
      return withCoordinates(timeline, tree, new Board(timeline, holder));
    });
  return holders.filter((holder) => !isMisread(timeline, new Board(timeline, holder)));
}

/** An empty grid is a board, even if no queen is ever put on it. */
function emptyGrids(timeline: Timeline, histories: Map<string, Value[]>): Holder[] {
  const { n, names } = timeline.recording;
  const isEmptyRow = (row: Value): boolean =>
    row === ".".repeat(n) || (Array.isArray(row) && row.length === n && row.every(isBlank));
  const isEmptyGrid = (value?: Value): boolean =>
    Array.isArray(value) && value.length === n && value.every(isEmptyRow);
  const grids = names.filter((name) => isEmptyGrid(histories.get(name)!.at(-1)));
  const isNeverMarked = (name: string): boolean =>
    histories.get(name)!.every((value) => !readAs(FORMS.marks, value, n)?.length);
  return grids.filter(isNeverMarked).map((name) => plainHolder(name, "letters"));
}

/** Null unless the variable always has the form, and holds a queen at some time. */
function holderOf(timeline: Timeline, name: string, form: FormName, all: Value[]): Holder | null {
  const { n } = timeline.recording;
  const { kind } = FORMS[form];
  const values = all.filter((value) => value !== null && !isUndefined(value));
  if (values.length < 2 || values.some((value) => textOf(value) !== null)) return null;
  const readings: Mark[][] = [];
  for (const value of values) {
    const marks = readAs(FORMS[form], value, n);
    if (!marks) return null;
    readings.push(marks);
  }

  const atStart = timeline.valueAt(timeline.recording.calls[0]?.firstStep, name);
  const startsShort = Array.isArray(atStart) && atStart.length < n;
  const filling = form === "list" && !startsShort ? fillingOf(readings, n) : null;
  const isZeroFilled = filling === "zeros";
  const marks = readings.flat().filter(({ column }) => !isZeroFilled || column !== 0);
  // One square past the edge is a slip. Further out, these are no columns at all.
  const isNearBoard = ({ column }: Mark): boolean => column >= -1 && column <= n + 1;
  const mayStray = form === "letters" || form === "mask";
  if (marks.length === 0 || (!mayStray && !marks.every(isNearBoard))) return null;
  // Flags and counters look like a list of columns, but for their small numbers.
  if (isZeroFilled && marks.every(({ column }) => column === 1)) return null;

  const hasSpareSlot = values.every((value) => Array.isArray(value) && value.length === n + 1);
  return { ...plainHolder(name, form), origin: originOf(marks, kind, n, hasSpareSlot), filling };
}

/** An axis counts from 1 if it reaches n or has room for that, and never has a 0. */
function originOf(marks: Mark[], kind: Form["kind"], n: number, hasSpareSlot: boolean): Square {
  const uses = (axis: keyof Square, line: number): boolean =>
    marks.some((mark) => mark[axis] === line);
  const startsAtEdge = [1, n].includes(marks[0].column);
  const startsAtOne = marks[0].row === 1 && marks[0].column === 1 && !uses("row", 0);
  const columnsFromOne =
    startsAtEdge && (uses("column", n) || hasSpareSlot || startsAtOne) && !uses("column", 0);
  const rowsFromOne = kind !== "columns" && !uses("row", 0) && (uses("row", n) || columnsFromOne);
  if (kind === "grid" && !rowsFromOne) return FROM_ZERO;
  return { row: Number(rowsFromOne), column: Number(columnsFromOne) };
}

/** What a list is full of, from the moment that it has n items to the end of the run. */
function fillingOf(readings: Mark[][], n: number): Holder["filling"] {
  const firstFull = readings.findIndex(({ length }) => length >= n);
  const full = firstFull === -1 ? [] : readings.slice(firstFull);
  if (full.length === 0 || full.some(({ length }) => length < n || length > n + 1)) return null;
  if (full[0].every(({ column }) => column === 0)) return "zeros";
  const hasEveryColumn = (marks: Mark[]): boolean => uniqBy(marks, "column").length === n;
  const startsInOrder = full[0].every(({ row, column }) => row === column);
  return startsInOrder && full.every(hasEveryColumn) ? "columns" : null;
}

/** Where a variable of its own gives the rows, they may count from 1 too. */
function withRowOrigin(timeline: Timeline, holder: Holder): Holder {
  if (formOf(holder).kind !== "columns" || !holder.row) return holder;
  const rows = new Board(timeline, holder).queens.map(({ row }) => row);
  const reachesN = rows.includes(timeline.recording.n) || holder.origin.column === 1;
  return { ...holder, origin: { ...holder.origin, row: Number(reachesN && !rows.includes(0)) } };
}

/** From a call to the first one that it makes, a board gains one queen. A result gains none. */
function growsWithCalls(timeline: Timeline, holder: Holder): boolean {
  const { calls } = timeline.recording;
  const keysAt = (call: number): string[] | undefined =>
    marksAt(timeline, holder, calls[call].firstStep)?.map(({ row, column }) => `${row} ${column}`);
  const gains = timeline.children.flatMap(([child], parent) => {
    const [before, after] = child === undefined ? [] : [keysAt(parent), keysAt(child)];
    return before && after ? after.filter((key) => !before.includes(key)).length : [];
  });
  // Letters leave no doubt, not even where rows that are shared gain several at once.
  const neverRecurses = calls.length === timeline.roots.length;
  if (holder.form === "letters") return neverRecurses || gains.some((gain) => gain > 0);
  return gains.includes(1) && gains.every((gain) => gain <= 1);
}

/** Does the search go on, and only from queens that obey the rules? */
function keepsThePeace({ queens, n }: Board): boolean {
  const later = queens.filter(({ before }) => before.length > 0);
  return later.length > 0 && later.every(({ before }) => arePeaceful(before, n));
}

function reachesSolution({ queens, n }: Board): boolean {
  return queens.some(
    (last) => last.before.length === n - 1 && arePeaceful([...last.before, last], n),
  );
}

/** Bare numbers could be anything, so they need a second sign of being columns. */
function isBoardOfSearch(board: Board): boolean {
  const { holder, queens, kind } = board;
  if (queens.length === 0) return false;
  if (holder.column || kind === "grid" || kind === "pairs") return true;
  return kind === "list" && (keepsThePeace(board) || reachesSolution(board));
}

/** A call that picks one number twice is picking squares that differ in another, which we do not see. */
function hasTwins(timeline: Timeline, { queens, holder, kind }: Board): boolean {
  if (kind === "grid" || kind === "pairs" || holder.row) return false;
  const picks = queens.map(({ step, row, column }) => `${timeline.callAt(step)} ${row} ${column}`);
  const inSearch = picks.filter(
    (_, index) => timeline.callAt(queens[index].step) !== OUTSIDE && !queens[index].wasHeld,
  );
  return new Set(inSearch).size < inSearch.length;
}

/** A right search gets furthest with queens that obey the rules. If these do not, its rows are others. */
function isMisread(timeline: Timeline, { queens, n }: Board): boolean {
  if (!timeline.isRight || expectedCount(n) === 0) return false;
  const depth = max(queens.map(({ before }) => before.length));
  const deepest = queens.filter(({ before }) => before.length === depth);
  return !deepest.some((last) => arePeaceful([...last.before, last], n));
}

/** With no calls to go by, only letters speak for themselves. */
function isBoardOfLoop(timeline: Timeline, tree: ts.SourceFile, board: Board): boolean {
  const { holder, queens, kind, n } = board;
  if (queens.length === 0 || kind === "columns") return false;
  if (holder.form === "letters") return true;
  const startsWithOne = queens[1]?.step !== queens[0].step;
  if (!startsWithOne && !timeline.isRight) return false;
  // Any two numbers make a peaceful start.
  const hasThird = queens.some(({ before }) => before.length >= 2);
  if ((hasThird && keepsThePeace(board)) || reachesSolution(board)) return true;

  if (kind === "pairs" && holder.row && holder.column) return true;

  // A faulty search keeps no peace, but it still starts at the top, and pops its queens or tests against them.
  const isStack = namesIn(tree).get(holder.name)?.properties.includes("pop") ?? false;
  const areFlags = queens.every(({ column }) => column <= 1);
  const fits = queens[0].row === 0 && queens.every((queen) => isOnBoard(queen, n)) && !areFlags;
  return (
    kind !== "grid" &&
    fits &&
    queens.some(({ after }) => after.length > 0) &&
    (isStack || isTested(tree, holder.name))
  );
}
