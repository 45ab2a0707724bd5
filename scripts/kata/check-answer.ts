import { inspect } from "node:util";
import { attacks, legalBoards, type Square, toColumns } from "./boards";
import { drawBoard, formatCount, nameSharedLine, nameSquare, plural } from "./describe";
import { expectedBoards, expectedCount, type Problem } from "./problems";

type BoardFault = "malformed-board" | "attacking-queens" | "duplicate-board" | "missing-boards";

export interface Fault {
  /** Null for a count that is only wrong. */
  cause: "wrong-type" | BoardFault | null;
  message: string;
}

export interface Check {
  /** The count that was returned, or the number of boards; null if the answer is neither. */
  count: number | null;
  fault: Fault | null;
}

/** The one checker: for the shipped variants and a learner's attempt alike. */
export function checkAnswer(problem: Problem["id"], n: number, answer: unknown): Check {
  const isCount = typeof answer === "number" && !Number.isNaN(answer);
  if (problem === 51) {
    if (Array.isArray(answer)) return { count: answer.length, fault: checkBoards(answer, n) };
    const other = isCount ? "\n\nA count is what problem 52 asks of totalNQueens." : "";
    return { count: null, fault: mismatch("wrong-type", answer, `an array of boards${other}`) };
  }
  if (isCount) {
    const message = `Expected ${expectedCount(n)}, got ${answer}.`;
    return { count: answer, fault: answer === expectedCount(n) ? null : { cause: null, message } };
  }
  const other = Array.isArray(answer) ? "\n\nA list is what problem 51 asks of solveNQueens." : "";
  return { count: null, fault: mismatch("wrong-type", answer, `a number${other}`) };
}

function mismatch(cause: "wrong-type" | "malformed-board", got: unknown, wanted: string): Fault {
  const text = inspect(got, { maxArrayLength: 9, breakLength: Infinity, compact: true });
  const title = cause === "wrong-type" ? "The answer has the wrong type." : "A board is malformed.";
  const shown = text.length > 70 ? `${text.slice(0, 67)}...` : text;
  return { cause, message: `${title}\n\n  Got:    ${shown}\n  Wanted: ${wanted}` };
}

/** The solution's arrays come with its own prototypes, which it may have patched. Ours do not. */
function copyOf(items: unknown[]): unknown[] {
  const copy = [];
  for (let index = 0; index < items.length; index++) copy.push(items[index]);
  return copy;
}

/** What a board lacks, unless it is n strings of n squares with n queens in all. */
function wantedOf(board: unknown, n: number): string | null {
  if (!Array.isArray(board)) return "each board as an array of strings, one a row";
  if (board.length !== n) return `${plural(n, "row")}, not ${board.length}`;
  const example = `each row as a string such as '${"Q".padEnd(n, ".")}'`;
  for (const row of board) {
    if (typeof row === "number") return `${example}, not its queen's column`;
    if (typeof row !== "string") return example;
    if (/[^Q.]/.test(row)) return "only 'Q' for a queen and '.' for an empty square";
    if (row.length !== n) return `rows of length ${n}, not of length ${row.length}`;
  }
  const queens = board.join("").replaceAll(".", "").length;
  return queens === n ? null : `${plural(n, "queen")}, not ${queens}`;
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
  const boards = copyOf(answer).map((board) => (Array.isArray(board) ? copyOf(board) : board));
  for (const board of boards) {
    const wanted = wantedOf(board, n);
    if (wanted) return mismatch("malformed-board", board, wanted);
  }
  return checkQueens(boards as string[][], n);
}

function checkQueens(boards: string[][], n: number): Fault | null {
  const fault = (cause: BoardFault, ...paragraphs: string[]): Fault => {
    const tally = `Expected ${plural(expectedCount(n), "board")}, got ${formatCount(boards.length)}.`;
    return { cause, message: `${tally} ${paragraphs.join("\n\n")}` };
  };

  for (const board of boards) {
    const pair = findAttack(board);
    if (!pair) continue;
    const why = `The queens at ${pair.map(nameSquare).join(" and ")} share ${nameSharedLine(...pair)}.`;
    const lead = "In this one, two queens attack each other:";
    return fault("attacking-queens", lead, drawBoard(board, ...pair), why);
  }

  // Sorted numbers, because at n = 14 a Set of all the boards takes 30 MB.
  const keys = new Float64Array(boards.map(keyOf)).sort();
  const repeats = keys.filter((key, i) => key === keys[i - 1]);
  if (repeats.length > 0) {
    const board = boards.find((each) => keyOf(each) === repeats[0])!;
    const lead = `Found ${plural(repeats.length, "duplicate")}. This board comes more than once:`;
    return fault("duplicate-board", lead, drawBoard(board));
  }

  // Legal, distinct and as many as there are: then they are all the solutions, in some order.
  const missing = expectedCount(n) - boards.length;
  const found = new Set(missing > 0 ? keys : []);
  for (const board of missing > 0 ? (expectedBoards(n) ?? legalBoards(n)) : []) {
    if (found.has(keyOf(board))) continue;
    return fault("missing-boards", `${formatCount(missing)} missing, such as:`, drawBoard(board));
  }
  return null;
}
