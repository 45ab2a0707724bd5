import { allowedIn, attackerOf } from "./board";
import { range } from "./dom";
import type { Moment, Timeline } from "./timeline";

function describeEnd(timeline: Timeline): string {
  const { calls, answer } = timeline.trace;
  const reached = calls.filter((call) => timeline.isSolution(call)).length;
  const solutions = `${reached} ${reached === 1 ? "solution" : "solutions"}`;
  return reached === answer
    ? `Done. The answer is ${answer}.`
    : `Done. The search reached ${solutions}, and symmetry makes the answer ${answer}.`;
}

/** One sentence on what is happening, in the board's terms. */
export function describe(timeline: Timeline, moment: Moment): string {
  const { step, call, candidate, lastChild } = moment;
  if (step === timeline.lastStep) return describeEnd(timeline);
  if (step === 0) return "An empty board. Press Play, or step through one line at a time.";
  if (!call) return "Outside search, preparing a call on the empty board.";
  if (timeline.isSolution(call)) return "Every row has a queen: a solution!";

  const row = call.queens.length;
  if (step === call.lastStep) {
    return call.children === 0
      ? `Dead end: row ${row} has no square to use. Go back up.`
      : `Row ${row} has nothing left to try. Go back up.`;
  }
  const tried = lastChild?.queens[row];
  if (tried !== undefined && (candidate === tried || candidate === null)) {
    return `Back in row ${row}. All boards with its queen in column ${tried} have been tried.`;
  }
  if (candidate !== null) {
    const attacker = attackerOf(call.queens, row, candidate);
    const status = attacker === -1 ? "free" : `attacked by the queen in row ${attacker}`;
    return `Row ${row}, column ${candidate} is ${status}.`;
  }
  const open = range(timeline.n).filter(
    (column) =>
      attackerOf(call.queens, row, column) === -1 && allowedIn(row, moment) & (1 << column),
  );
  return `A new node. Row ${row} has ${open.length || "no"} ${open.length === 1 ? "square" : "squares"} to use.`;
}
