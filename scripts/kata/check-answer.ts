import { inspect } from "node:util";
import { attacks, legalBoards, type Square, toColumns } from "./boards";
import { expectedBoards, expectedCount, type Problem } from "./problems";

/** Why something is not n strings of n squares, with n queens in all. */
export type Flaw =
  | { kind: "no-array" | "row-is-a-number" | "row-is-no-string" | "symbol" }
  | { kind: "row-count" | "row-length" | "queen-count"; found: number };

/** What is wrong with one answer. `got` is a value as Node prints it. */
export type Fault =
  | { cause: null } // a count that is only wrong
  | { cause: "wrong-type"; got: string; suitsOtherProblem: boolean }
  | { cause: "malformed-board"; got: string; flaw: Flaw }
  | { cause: "attacking-queens"; board: string[]; queens: [Square, Square] }
  | { cause: "duplicate-board"; board: string[]; duplicates: number }
  | { cause: "missing-boards"; board: string[] };

export interface Check {
  /** The count that was returned, or the number of boards; null if the answer is neither. */
  count: number | null;
  fault: Fault | null;
}

const MAX_SHOWN_LENGTH = 70;
/** The list of boards, a board, and a row that is an array by mistake. */
const LEVELS_SHOWN = 3;

/** The one checker: for the shipped variants and a learner's attempt alike. */
export function checkAnswer(problem: Problem["id"], n: number, answer: unknown): Check {
  const isCount = typeof answer === "number" && !Number.isNaN(answer);
  const isList = Array.isArray(answer);
  if (problem === 51 && isList) return { count: answer.length, fault: checkBoards(answer, n) };
  if (problem === 52 && isCount) {
    return {
      count: withoutMinusZero(answer),
      fault: answer === expectedCount(n) ? null : { cause: null },
    };
  }
  const suitsOtherProblem = isCount || isList;
  return { count: null, fault: { cause: "wrong-type", got: show(answer), suitsOtherProblem } };
}

/** -0 equals 0, and is printed as 0 in JSON. */
function withoutMinusZero(count: number): number {
  return count === 0 ? 0 : count;
}

/** An answer as the checker sees it, in values that can be sent to another process. */
export function plainCopyOf(value: unknown, levels = LEVELS_SHOWN): unknown {
  if (typeof value === "number") return withoutMinusZero(value);
  if (typeof value === "string" || value === undefined || value === null) return value;
  if (!Array.isArray(value) || levels === 0) return show(value);
  return copyOf(value).map((item) => plainCopyOf(item, levels - 1));
}

function show(value: unknown): string {
  const text = inspect(value, { maxArrayLength: 9, breakLength: Infinity, compact: true });
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  return `${text.slice(0, MAX_SHOWN_LENGTH - "...".length)}...`;
}

/**
 * The solution's arrays come with its own prototypes, which it may have patched, so each board is
 * copied. One at a time, because at n = 14 a copy of them all takes 60 MB.
 */
function* copiesOf(boards: unknown[]): Generator<unknown> {
  for (let index = 0; index < boards.length; index++) {
    const board = boards[index];
    yield Array.isArray(board) ? copyOf(board) : board;
  }
}

function copyOf(items: unknown[]): unknown[] {
  const copy = [];
  for (let index = 0; index < items.length; index++) copy.push(items[index]);
  return copy;
}

function findFlaw(board: unknown, n: number): Flaw | null {
  if (!Array.isArray(board)) return { kind: "no-array" };
  if (board.length !== n) return { kind: "row-count", found: board.length };
  let queens = 0;
  for (const row of board) {
    if (typeof row === "number") return { kind: "row-is-a-number" };
    if (typeof row !== "string") return { kind: "row-is-no-string" };
    for (const square of row) {
      if (square === "Q") queens++;
      else if (square !== ".") return { kind: "symbol" };
    }
    if (row.length !== n) return { kind: "row-length", found: row.length };
  }
  return queens === n ? null : { kind: "queen-count", found: queens };
}

function findAttack(board: string[]): [Square, Square] | null {
  const queens: Square[] = [];
  for (const [row, squares] of board.entries()) {
    for (let column = 0; column < squares.length; column++) {
      if (squares[column] !== "Q") continue;
      const attacker = queens.find((queen) => attacks(queen, { row, column }));
      if (attacker) return [attacker, { row, column }];
      queens.push({ row, column });
    }
  }
  return null;
}

/** A legal board's columns as one number. The last follows from the rest, and would not fit. */
function keyOf(board: string[]): number {
  return toColumns(board.slice(0, -1)).reduce((key, column) => key * board.length + column, 0);
}

function checkBoards(answer: unknown[], n: number): Fault | null {
  for (const board of copiesOf(answer)) {
    const flaw = findFlaw(board, n);
    if (flaw) return { cause: "malformed-board", got: show(board), flaw };
  }

  // Numbers, because at n = 14 a Set of all the boards takes 30 MB.
  const keys = new Float64Array(answer.length);
  let index = 0;
  for (const board of copiesOf(answer) as Generator<string[]>) {
    const queens = findAttack(board);
    if (queens) return { cause: "attacking-queens", board, queens };
    keys[index] = keyOf(board);
    index++;
  }

  const sorted = keys.toSorted();
  const repeats = sorted.filter((key, i) => key === sorted[i - 1]);
  if (repeats.length > 0) {
    const board = copyOf(answer[keys.indexOf(repeats[0])] as unknown[]) as string[];
    return { cause: "duplicate-board", board, duplicates: repeats.length };
  }

  // Legal, distinct and as many as there are: then they are all the solutions, in some order.
  if (answer.length === expectedCount(n)) return null;
  const found = new Set(keys);
  for (const board of expectedBoards(n) ?? legalBoards(n)) {
    if (!found.has(keyOf(board))) return { cause: "missing-boards", board };
  }
  return null;
}
