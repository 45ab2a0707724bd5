import type { Timeline } from "../recording/recording";

export interface Undoing {
  /** The caller's first line that gives a variable an earlier value back, or else the calling line. */
  step: number;
  /** Each variable that is restored, with the step by which it has been. */
  undone: Map<string, number>;
}

/** What the caller does to take a call's queen back, before it tries the next square. */
export function findUndoing(timeline: Timeline, call: number): Undoing {
  const { calls, steps, names, cursor, n } = timeline.recording;
  const { parent, firstStep, lastStep, queens } = calls[call];
  const isCallers = (step: number): boolean => steps[step]?.[1] === parent;
  const columnAt = (step: number): number | null => timeline.columnAt(step, queens!.length - 1);
  // Column n is no square: a cursor gets there when its row is over.
  const isBeforeNextSquare = (step: number): boolean =>
    isCallers(step + 1) && [columnAt(firstStep - 1), n].includes(columnAt(step));

  const stepsBeforeCall: number[] = [];
  for (let step = firstStep - 1; isCallers(step); step--) stepsBeforeCall.push(step);

  function isRestoredBy(step: number, name: string): boolean {
    const old = timeline.valueAt(step, name);
    const value = timeline.valueAt(step + 1, name);
    if (!old || !value || old === value) return false;
    return stepsBeforeCall.some((earlier) => timeline.valueAt(earlier, name) === value);
  }

  // A cursor that comes to a square again has moved on, and undone nothing.
  const state = names.filter((name) => name !== cursor?.name || cursor.form === "list");
  const undone = new Map<string, number>();
  for (let step = lastStep + 1; isBeforeNextSquare(step); step++) {
    for (const name of state) {
      if (isRestoredBy(step, name)) undone.set(name, step + 1);
    }
  }
  const step = undone.size > 0 ? Math.min(...undone.values()) - 1 : lastStep + 1;
  return { step, undone };
}
