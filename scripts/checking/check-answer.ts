import { expectedBoards, expectedCount } from "../catalog/expected";
import type { Problem } from "../catalog/problems";
import { findAttack, findQueens, legalBoards, toColumns } from "./boards";
import { checkBoardShape, wrongType } from "./check-shape";
import type { Check, Fault } from "./faults";

/** The one checker: for the shipped variants and a learner's attempt alike. */
export function checkAnswer(problem: Problem["id"], n: number, answer: unknown): Check {
  if (problem === 51) {
    return Array.isArray(answer)
      ? { count: answer.length, fault: checkBoards(answer, n) }
      : { count: null, fault: wrongType(answer, "an array of boards (string[][])") };
  }
  return typeof answer === "number" && !Number.isNaN(answer)
    ? { count: answer, fault: answer === expectedCount(n) ? null : { kind: "wrong-count" } }
    : { count: null, fault: wrongType(answer, "a number") };
}

/** A legal board's columns as one number. The last follows from the rest, and would not fit. */
function keyOf(board: string[]): number {
  return toColumns(board.slice(0, -1)).reduce((key, column) => key * board.length + column, 0);
}

function checkBoards(answer: unknown[], n: number): Fault | null {
  for (const board of answer) {
    const fault = checkBoardShape(board, n);
    if (fault) return fault;
  }

  const boards = answer as string[][];
  for (const board of boards) {
    const queens = findAttack(findQueens(board));
    if (queens) return { kind: "attacking-queens", board: [...board], queens };
  }

  // Sorted numbers, because at n = 14 a Set of all the boards takes 30 MB.
  const keys = new Float64Array(boards.map(keyOf)).sort();
  const repeats = keys.filter((key, i) => key === keys[i - 1]);
  if (repeats.length > 0) {
    const board = boards.find((each) => keyOf(each) === repeats[0])!;
    return { kind: "duplicate-board", board: [...board], surplus: repeats.length };
  }

  // Legal, distinct and as many as there are: then they are all the solutions, in some order.
  const missing = expectedCount(n) - boards.length;
  const wanted = expectedBoards(n) ?? (missing > 0 ? legalBoards(n) : null);
  if (!wanted) return null;
  const found = new Set(keys);
  for (const board of wanted) {
    if (!found.has(keyOf(board))) return { kind: "missing-boards", board, missing };
  }
  return null;
}
