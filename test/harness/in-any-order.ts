import { inspect } from "node:util";

const ON_ONE_LINE = { breakLength: Infinity, compact: true };

/** Boards may come in any order, so they are sorted. Each is one line, to keep a diff short. */
export function inAnyOrder(answer) {
  if (!Array.isArray(answer)) return answer;
  return Array.from(answer, (board) => inspect(board, ON_ONE_LINE)).sort();
}
