// The squares that the search's loop looks at and passes over.
import { groupBy } from "lodash";
import ts from "typescript";
import { resultOf } from "../checklist/takings";
import { isOnBoard, isSameSquare, type Square } from "../kata/boards";
import type { Look } from "../recording/board/looks";
import type { Value } from "../recording/value";
import type { Watch } from "../recording/watch";

export interface Rejection extends Square {
  /** The step by which it is passed over. */
  step: number;
}

/** The calls below a turn that put no queen on the board. What they test against is not drawn. */
function callsInTheDark({ looks }: Watch): Set<number> {
  const calls = new Set<number>();
  for (const { turn, queen } of looks) {
    if (queen && !calls.has(turn.call)) continue;
    for (const child of turn.children) calls.add(child);
  }
  return calls;
}

function decides(statement: ts.Node | undefined): boolean {
  if (!statement) return false;
  return (
    ts.isIfStatement(statement) ||
    ts.isBreakOrContinueStatement(statement) ||
    ts.isReturnStatement(statement)
  );
}

/** What follows the test, such as an undo outside its `if`, has no part in a rejection. */
function decidingStep(watch: Watch, { turn }: Look): number {
  return turn.steps.findLast((step) => decides(watch.statementAt(step))) ?? turn.steps.at(-1)!;
}

function amountIn(value: Value | undefined): number {
  if (Array.isArray(value)) return value.length;
  return typeof value === "number" ? value : NaN;
}

/** A loop in the last row may count a square, or store its board, and put no queen on it. */
function mayCount(watch: Watch, look: Look): boolean {
  const { timeline, board } = watch;
  const { call, steps } = look.turn;
  const end = decidingStep(watch, look);
  const endsCall = end === timeline.recording.calls[call]?.lastStep;
  if (endsCall && resultOf(watch, call)) return true;

  const cursors = [board?.holder.name, board?.holder.column?.name];
  const hasGrown = (name: string): boolean =>
    amountIn(timeline.valueAt(end, name)) > amountIn(timeline.valueAt(steps[0], name));
  return timeline.recording.names.some((name) => !cursors.includes(name) && hasGrown(name));
}

export function rejectionsIn(watch: Watch): Rejection[] {
  const { timeline, n } = watch;
  const dark = callsInTheDark(watch);
  const looks = watch.looks.filter(({ turn }) => !dark.has(turn.call));
  const byCall = groupBy(looks, "turn.call");
  return looks.flatMap((look) => {
    const { row, column, turn } = look;
    const step = decidingStep(watch, look);
    const alike = byCall[turn.call].filter((other) => isSameSquare(other, look));
    const isTakenUp = alike.some((other) => other.queen || other.turn.children.length > 0);
    const isNews = look === alike[0] && step < timeline.lastStep && isOnBoard(look, n);
    return isNews && !isTakenUp && !mayCount(watch, look) ? { row, column, step } : [];
  });
}
