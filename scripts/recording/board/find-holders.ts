// Finds the variables in which a run keeps its queens.
import { isEqual, sortBy, uniqBy } from "lodash";
import type ts from "typescript";
import type { Square } from "../../kata/boards";
import { isLog, masksIn, writesSlotOf } from "../../source/names";
import { descendants, operatorOf } from "../../source/syntax";
import type { Timeline } from "../recording";
import { isInSearchLoop, turnStartsIn } from "../search-loops";
import { isUndefined, textOf, type Value } from "../value";
import { Board } from "./board";
import { placedInSearch, withCoordinates } from "./coordinates";
import { type Form, type FormName, FORMS, type Mark, readAs } from "./forms";
import { formOf, type Holder } from "./holder";
import {
  growsWithCalls,
  hasTwins,
  isBoardOfLoop,
  isBoardOfSearch,
  isMisread,
  keepsThePeace,
  reachesSolution,
} from "./signs";

const FROM_ZERO: Square = { row: 0, column: 0 };

/** Each variable that holds the queens. The one to draw comes first. */
export function findHolders(timeline: Timeline, tree: ts.SourceFile): Holder[] {
  const { names, steps } = timeline.recording;
  const turnStarts = turnStartsIn(tree);
  const histories = new Map(names.map((name) => [name, timeline.historyOf(name)]));

  const isInLoop = (step: number): boolean => isInSearchLoop(tree, timeline.siteAt(step).offset);
  const swapsInLoop = (name: string): boolean =>
    steps.some((_, step) => isInLoop(step) && timeline.changedBy(step).includes(name));

  function boardOf(name: string, form: FormName): Board | null {
    if (form === "mask" && !masksIn(tree).includes(name)) return null;
    if (form === "bits" && !usesBits(tree)) return null;
    const holder = holderOf(timeline, tree, name, form, histories.get(name)!);
    if (!holder) return null;
    if (FORMS[form].kind === "pairs" && isLog(descendants(tree), name)) return null;
    if (!timeline.hasCalls) {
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
    // A loop that swaps goes through the places of a list, which are no columns.
    const isPermuted = (name: string): boolean =>
      holderOf(timeline, tree, name, "list", histories.get(name)!)?.filling === "columns";
    return grids.length > 0 || names.some(isPermuted) ? grids : loopVariables(timeline, tree);
  }
  // A loop may draw each solution into a grid of its own, long after its first queen.
  const startOf = ({ queens }: Board): number => (timeline.hasCalls ? 0 : queens[0].step);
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

  const name = names.find(countsThroughLine);
  if (name === undefined) return [];
  const plain = { ...plainHolder(name, "calls"), placesInLoop: true, turnStarts };
  const holder = withCoordinates(timeline, tree, new Board(timeline, plain));
  return isMisread(timeline, new Board(timeline, holder)) ? [] : [holder];
}

/** A grid of dots is a board, even if no queen is ever put on it. */
function emptyGrids(timeline: Timeline, histories: Map<string, Value[]>): Holder[] {
  const { n, names } = timeline.recording;
  const isEmptyRow = (row: Value): boolean =>
    (Array.isArray(row) ? row.join("") : row) === ".".repeat(n);
  const isEmptyGrid = (value?: Value): boolean =>
    Array.isArray(value) && value.length === n && value.every(isEmptyRow);
  const grids = names.filter((name) => isEmptyGrid(histories.get(name)!.at(-1)));
  const isNeverMarked = (name: string): boolean =>
    histories.get(name)!.every((value) => !readAs(FORMS.marks, value, n)?.length);
  return grids.filter(isNeverMarked).map((name) => plainHolder(name, "letters"));
}

/** Null unless the variable always has the form, and holds a queen at some time. */
function holderOf(
  timeline: Timeline,
  tree: ts.SourceFile,
  name: string,
  form: FormName,
  all: Value[],
): Holder | null {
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
  const isWrittenInPlace = writesSlotOf(tree, name);
  // A slot that is written past the end changes no other. What is pushed counts the rest as queens.
  const isPushedOn = !isWrittenInPlace && readings.some(({ length }) => length > n + 1);
  const filling = form === "list" && !startsShort && !isPushedOn ? fillingOf(readings, n) : null;
  const isZeroFilled = filling === "zeros";
  const marks = readings.flat().filter(({ column }) => !isZeroFilled || column !== 0);
  // One square past the edge is a slip. Further out, these are no columns at all.
  const isNearBoard = ({ column }: Mark): boolean => column >= -1 && column <= n + 1;
  const mayStray = form === "letters" || form === "mask";
  if (marks.length === 0 || (!mayStray && !marks.every(isNearBoard))) return null;
  // Flags and counters look like a list of columns, but for their small numbers.
  if (isZeroFilled && marks.every(({ column }) => column === 1)) return null;

  const hasSpareSlot = values.every((value) => Array.isArray(value) && value.length === n + 1);
  const origin = originOf(marks, kind, n, hasSpareSlot);
  return { ...plainHolder(name, form), isWrittenInPlace, origin, filling };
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
  if (full.length === 0 || full.some(({ length }) => length < n)) return null;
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
