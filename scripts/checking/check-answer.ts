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

function keyOf(board: string[]): string {
  return String.fromCharCode(...toColumns(board));
}

function checkBoards(answer: unknown[], n: number): Fault | null {
  for (const board of answer) {
    const fault = checkBoardShape(board, n);
    if (fault) return fault;
  }

  const boards = answer as string[][];
  const seen = new Set<string>();
  let duplicate: string[] | undefined;
  for (const board of boards) {
    const queens = findAttack(findQueens(board));
    if (queens) return { kind: "attacking-queens", board: [...board], queens };
    const key = keyOf(board);
    if (seen.has(key)) duplicate ??= [...board];
    seen.add(key);
  }
  if (duplicate) {
    return { kind: "duplicate-board", board: duplicate, surplus: boards.length - seen.size };
  }

  // Legal, distinct and as many as there are: then they are all the solutions, in some order.
  const missing = expectedCount(n) - seen.size;
  for (const board of expectedBoards(n) ?? (missing > 0 ? legalBoards(n) : [])) {
    if (!seen.has(keyOf(board))) return { kind: "missing-boards", board, missing };
  }
  return null;
}
