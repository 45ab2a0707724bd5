// The story's words. Each claim rests on the board's geometry or on the recording.
import { attackerOf, attacks, freeColumns, legalBoards, type Square } from "../kata/boards";
import { formatCount, nameSquare, plural } from "../kata/describe";
import type { Run } from "./record-trace";

export const lastQueen = (queens: number[]): Square => ({
  row: queens.length - 1,
  column: queens.at(-1)!,
});

export function hasBit(mask: number, column: number): boolean {
  return ((mask >> column) & 1) === 1;
}

export function isPeaceful(queens: number[], n: number): boolean {
  return queens.every((column, row) => column < n && !attackerOf(queens.slice(0, row), column));
}

/** A square is reserved if its row may use no other, and no row may use one that it attacks. */
export function reservedSquares(allowed: number[]): Square[] {
  const columns = [...allowed.keys()];
  const squares = allowed.flatMap((mask, row) =>
    columns.filter((column) => hasBit(mask, column)).map((column) => ({ row, column })),
  );
  return squares.filter((a) => squares.every((b) => a === b || !attacks(a, b)));
}

export function describePass(number: number, passes: number, allowed: number[] | null): string {
  const squares = reservedSquares(allowed ?? []).map(({ row, column }) => `(${row}, ${column})`);
  const reserved = allowed ? ` Reserved for queens, as (row, column): ${squares.join(", ")}.` : "";
  return `Pass ${number} of ${passes} starts on an empty board.${reserved}`;
}

export function describePlace(queens: number[], n: number): string {
  const square = lastQueen(queens);
  const attacker = attackerOf(queens.slice(0, -1), square.column);
  const place = `Place a queen on ${nameSquare(square)}`;
  if (square.row >= n || square.column >= n) return `${place}, which is off the board.`;
  return attacker
    ? `${place}, although the queen in row ${attacker.row} attacks it.`
    : `${place}: no queen attacks it.`;
}

/** Why a call is over, having put queens on the `used` columns. `allowed` are its pass's masks. */
export function whyOver(
  queens: number[],
  used: number[],
  n: number,
  allowed: number[] | null,
): string {
  const row = queens.length;
  if (row === n && !isPeaceful(queens, n)) return "the board is full, but it breaks the rules";
  if (!isPeaceful(queens, n) || row > n) return "these queens break the rules";
  if (row === n) return "this solution is found, and there may be others";
  const free = freeColumns(queens, n);
  const untried = free.filter((column) => !used.includes(column));
  if (free.length === 0) return `every square of row ${row} is attacked`;
  if (untried.length === 0) return `every free square of row ${row} has been tried`;
  return allowed && untried.every((column) => !hasBit(allowed[row], column))
    ? `this pass allows no ${used.length > 0 ? "other " : ""}free square in row ${row}`
    : `the code makes no call for row ${row}, column ${untried[0]}, although it is free`;
}

export function describeEnd({ recording, isWrong }: Run, reached: number, sum?: string): string {
  const { n, stop, answer, calls } = recording;
  if (stop?.isLimit && !isWrong) return `${stop.message} Left to run, it gives the right answer.`;
  if (stop) return `The run ends on line ${stop.line}. ${stop.message}`;
  if (isWrong) {
    const solutions = [...legalBoards(n)].length;
    const counts = `it gives ${plural(answer ?? 0, "solution")}, and should give ${solutions}`;
    const isMiscounted = answer !== null && answer !== solutions;
    return `Done, but the answer is wrong: ${isMiscounted ? counts : "the judge says how"}.`;
  }
  if (answer === 0) return `Done. The answer is 0: ${n} queens cannot be placed on this board.`;
  const done = `Done. The answer is ${formatCount(answer!)}.`;
  const found = `The search reached ${plural(reached, "solution")}`;
  if (sum) return `Done. ${found}, and symmetry makes the answer ${sum} = ${answer}.`;
  const isExplained = reached === answer || !calls[0]?.queens;
  return isExplained ? done : `${done} ${found} by a call, and the rest without one.`;
}
