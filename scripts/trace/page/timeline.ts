import { type Call, candidateColumn, type Value, type VariantTrace } from "../trace-data";

/** Everything that the page shows for one step. */
export interface Moment {
  step: number;
  line: number;
  /** Undefined outside `search`. */
  call: Call | undefined;
  variables: Record<string, Value>;
  candidate: number | null;
  /** The child that this call has most recently come back from. */
  lastChild: Call | undefined;
}

/** A recording, unpacked so that any step can be shown at once. */
export class Timeline {
  readonly lastStep: number;
  /** The value of every variable at every step, as indices into `trace.values`. */
  private readonly valueAt: Int32Array;

  constructor(
    readonly trace: VariantTrace,
    readonly n: number,
  ) {
    const width = trace.names.length;
    this.lastStep = trace.steps.length - 1;
    this.valueAt = new Int32Array(trace.steps.length * width);
    const current = new Int32Array(width);
    trace.steps.forEach(([, , ...changes], step) => {
      for (let i = 0; i < changes.length; i += 2) current[changes[i]] = changes[i + 1];
      this.valueAt.set(current, step * width);
    });
  }

  at(step: number): Moment {
    const { names, values, steps, calls } = this.trace;
    const [line, callIndex] = steps[step];
    const call = calls[callIndex];
    const variables = Object.fromEntries(
      names.map((name, slot) => [name, values[this.valueAt[step * names.length + slot]]]),
    );
    const lastChild = calls.findLast(
      (child) =>
        child.lastStep < step &&
        child.firstStep > call?.firstStep &&
        child.queens.length === call.queens.length + 1,
    );
    return {
      step,
      line,
      call,
      variables,
      candidate: call ? candidateColumn(variables) : null,
      lastChild,
    };
  }

  /** The first value that a variable ever has, which tells how to draw it while it has none. */
  firstValue(name: string): Value {
    const { names, values } = this.trace;
    for (let i = names.indexOf(name); i < this.valueAt.length; i += names.length) {
      if (this.valueAt[i] !== 0) return values[this.valueAt[i]];
    }
    return null;
  }

  isSolution(call: Call): boolean {
    return call.queens.length === this.n;
  }

  /** A call is known to be a dead end only once it has tried everything. */
  isDeadEnd(call: Call, step: number): boolean {
    return call.children === 0 && !this.isSolution(call) && call.lastStep <= step;
  }

  callsUpTo(step: number): Call[] {
    return this.trace.calls.filter(({ firstStep }) => firstStep <= step);
  }

  nextSolution(step: number): number {
    return (
      this.trace.calls.find((call) => call.firstStep > step && this.isSolution(call))?.firstStep ??
      this.lastStep
    );
  }

  nextNode(step: number): number {
    return this.trace.calls.find(({ firstStep }) => firstStep > step)?.firstStep ?? this.lastStep;
  }

  previousNode(step: number): number {
    return this.trace.calls.findLast(({ firstStep }) => firstStep < step)?.firstStep ?? 0;
  }

  /** Where this variant has the same queens on the board, or as many of them as it ever does. */
  stepWith(queens: number[]): number {
    for (let depth = queens.length; depth > 0; depth--) {
      const path = queens.slice(0, depth).join();
      const call = this.trace.calls.find((each) => each.queens.join() === path);
      if (call) return call.firstStep;
    }
    return 0;
  }
}
