import { inspect, types } from "node:util";
import type { Fault } from "./faults";

function show(value: unknown): string {
  const text = inspect(value, {
    depth: 2,
    maxArrayLength: 6,
    breakLength: Infinity,
    compact: true,
  });
  return text.length > 70 ? `${text.slice(0, 67)}...` : text;
}

export function wrongType(answer: unknown, wanted: string): Fault {
  const fault = { kind: "wrong-type", found: show(answer), wanted } as const;
  if (answer === undefined) return { ...fault, hint: "Is a `return` missing?" };
  if (Number.isNaN(answer)) {
    return {
      ...fault,
      hint: "Adding undefined gives NaN. Does every path of your recursion `return`?",
    };
  }
  if (types.isPromise(answer)) {
    return { ...fault, hint: "LeetCode does not await: remove `async`." };
  }
  return fault;
}

function malformed(found: string, wanted: string, hint?: string): Fault {
  return { kind: "malformed-board", found, wanted, hint };
}

function checkRow(row: unknown, n: number): Fault | null {
  if (typeof row !== "string") {
    const hint = Array.isArray(row) ? 'Turn each row into a string with row.join("").' : undefined;
    return malformed(`the row ${show(row)}`, `a string such as '${"Q".padEnd(n, ".")}'`, hint);
  }
  const stray = /[^Q.]/u.exec(row);
  if (stray) {
    return malformed(
      `${show(stray[0])} in the row ${show(row)}`,
      "only 'Q' for a queen and '.' for an empty square",
    );
  }
  if (row.length !== n) {
    return malformed(`the row ${show(row)}, of length ${row.length}`, `rows of length ${n}`);
  }
  return null;
}

/** Is this n strings of n squares, with n queens in all? Where they stand is checked later. */
export function checkBoardShape(board: unknown, n: number): Fault | null {
  if (!Array.isArray(board)) {
    return malformed(`the board ${show(board)}`, "each board as an array of strings, one a row");
  }
  if (board.length !== n) {
    const hint =
      board.length === 0 ? "Did you store your working array, and not a copy of it?" : undefined;
    return malformed(
      `the board ${show(board)}, of length ${board.length}`,
      `boards of length ${n}`,
      hint,
    );
  }
  for (const row of board) {
    const fault = checkRow(row, n);
    if (fault) return fault;
  }
  const queens = board.join("").replaceAll(".", "").length;
  if (queens === n) return null;
  const hint = queens > n ? "Is each queen taken off again after the recursive call?" : undefined;
  return malformed(`${queens} 'Q' in the board ${show(board)}`, `exactly ${n}`, hint);
}
