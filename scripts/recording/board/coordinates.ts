// Which variables name the square on which a queen is placed. Each must do so every time.
import ts from "typescript";
import type { Square } from "../../kata/boards";
import { findSearch } from "../../source/calls";
import { namesIn } from "../../source/names";
import { childrenOf, operatorOf, subtreeOf } from "../../source/syntax";
import { OUTSIDE, type Timeline } from "../recording";
import { isInSearchLoop } from "../search-loops";
import { isInteger } from "../value";
import type { Board, Queen } from "./board";
import { type Form, FORMS, readAs } from "./forms";
import { type Coordinate, coordinateAt, type Holder } from "./holder";

export function parametersOfSearch(tree: ts.SourceFile): string[] {
  return findSearch(tree)?.parameters.map(({ name }) => name.getText()) ?? [];
}

/** `row + column` is the name of a diagonal, though in row 0 it equals the column. */
function namesDiagonal(timeline: Timeline, tree: ts.SourceFile, name: string): boolean {
  const varies = (node: ts.Node): boolean =>
    ts.isIdentifier(node) && timeline.historyOf(node.text).length > 1;
  const combinesTwo = (node: ts.Node): boolean =>
    ts.isBinaryExpression(node) &&
    ["+", "-"].includes(operatorOf(node)) &&
    [node.left, node.right].every(varies);
  const values = namesIn(tree).get(name)?.values ?? [];
  return values.flatMap(subtreeOf).some(combinesTwo);
}

/** The queens whose placing was seen inside the search, where its variables are in sight. */
export function placedInSearch(timeline: Timeline, { queens }: Board): Queen[] {
  if (!timeline.hasCalls) return queens;
  return queens.filter(({ step }) => timeline.callAt(step) !== OUTSIDE);
}

/** The variables that give this coordinate of every queen. */
function variablesFor(axis: keyof Square, timeline: Timeline, board: Board): Coordinate[] {
  const queens = placedInSearch(timeline, board);
  if (queens.length === 0) return [];
  const { holder } = board;
  const names = timeline.recording.names.filter(
    (name) => name !== holder.name || holder.form === "calls",
  );
  const coordinates = [false, true].flatMap((isBit) => names.map((name) => ({ name, isBit })));
  return coordinates.filter((coordinate) => {
    const trial = { ...holder, [axis]: coordinate };
    return queens.every((queen) => coordinateAt(timeline, trial, axis, queen.step) === queen[axis]);
  });
}

/** Beside a variable that has only columns: the one that, with the column, names a marked diagonal. */
function findRowOfDiagonals(timeline: Timeline, board: Board, names: string[]): string | undefined {
  const { calls, names: all, n } = timeline.recording;
  const { name: holderName, origin } = board.holder;
  const queens = placedInSearch(timeline, board);
  const forms: Form[] = [FORMS.set, FORMS.flags, FORMS["cleared flags"], FORMS.mask];
  // By the next call, all her lines have been marked.
  const settled = new Map(queens.map((queen) => [queen, firstStepAfter(queen.step)]));

  function firstStepAfter(step: number): number | undefined {
    const call = timeline.callAt(step);
    const child = timeline.children[call]?.find((each) => calls[each].firstStep > step);
    return child === undefined ? undefined : calls[child].firstStep;
  }

  function marksSum(queen: Queen, rowName: string, name: string, form: Form): boolean {
    const step = settled.get(queen)!;
    const [row, value] = [timeline.valueAt(queen.step, rowName), timeline.valueAt(step, name)];
    if (!isInteger(row) || row > n || value === undefined) return false;
    const sum = row + queen.column + origin.column;
    return readAs(form, value, n)?.some(({ column }) => column === sum) ?? false;
  }

  const witnesses = queens.filter((queen) => {
    const step = settled.get(queen);
    return step !== undefined && board.scenes[step].chosen.includes(queen);
  });
  if (witnesses.length < 2) return undefined;
  const isMarkedForHer = (name: string): boolean =>
    timeline.valueAt(witnesses[0].step, name) !== undefined && timeline.historyOf(name).length > 1;
  const others = all.filter((name) => name !== holderName && isMarkedForHer(name));
  return names.find((rowName) =>
    others.some((name) =>
      forms.some((form) => witnesses.every((queen) => marksSum(queen, rowName, name, form))),
    ),
  );
}

/** The holder of a board, with the variables for its rows and columns filled in. */
export function withCoordinates(timeline: Timeline, tree: ts.SourceFile, board: Board): Holder {
  const { holder } = board;
  const parameters = parametersOfSearch(tree);
  const [firstStep] = timeline.recording.calls.map((call) => call.firstStep);
  const isParameter = ({ name }: Coordinate): boolean => parameters.includes(name);
  // A tally that is still 0 would pass for row 0. It differs in being there before the search.
  const isLocal = (name: string): boolean =>
    parameters.includes(name) || timeline.valueAt(firstStep, name) === undefined;
  const isOfLoop = ({ name }: Coordinate): boolean => {
    const { declarations = [], assignments = [] } = namesIn(tree).get(name) ?? {};
    return [...declarations, ...assignments].some((node) => isInSearchLoop(tree, node.getStart()));
  };
  const isPlausible = (coordinate: Coordinate): boolean =>
    (isLocal(coordinate.name) || isOfLoop(coordinate)) &&
    !namesDiagonal(timeline, tree, coordinate.name);

  const columns = variablesFor("column", timeline, board).filter(isPlausible);
  // While every queen is in column 0, any local that is 0 would pass for her column.
  const locals = columns.filter((coordinate) => !isParameter(coordinate));
  const looping: Coordinate | undefined = locals.find(isOfLoop) ?? locals[0];
  const holdsSquares = board.kind === "grid" || board.kind === "pairs";
  // A parameter that matches a list's bare numbers may only be a count, unless no loop places them.
  const rows = variablesFor("row", timeline, board).filter(isPlausible);
  const isIndexedByLoop = board.kind === "list" && rows.some(isOfLoop);
  const mayBeParameter = holdsSquares || !holder.placesInLoop || isIndexedByLoop;
  const column = looping ?? (mayBeParameter ? (columns[0] ?? null) : null);

  if (board.kind !== "columns") {
    const others = rows.filter(({ name }) => name !== column?.name);
    return { ...holder, column, row: others.find(isParameter) ?? others[0] ?? null };
  }

  const sums = subtreeOf(tree).filter((node) => operatorOf(node) === "+");
  const terms = sums.flatMap(childrenOf).map((term) => term.getText());
  const rowNames = timeline.recording.names.filter(
    (name) => isLocal(name) && name !== column?.name && [...parameters, ...terms].includes(name),
  );
  const name = column && findRowOfDiagonals(timeline, board, rowNames);
  return { ...holder, column, row: name ? { name, isBit: false } : null };
}
