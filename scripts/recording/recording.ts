// A recorded run. The judge and the trace page both read it, so it needs nothing of Node.
import type { Check } from "../kata/check-answer";
import type { Value } from "./value";

/** Stands for a call where there is none: before the search, after it, or in a file without one. */
export const OUTSIDE = -1;

/** One call of the recursive step. */
export interface Call {
  /** The call that made this one, or OUTSIDE. */
  parent: number;
  /** The steps just before and just after these are the caller's, on the calling line. */
  firstStep: number;
  lastStep: number;
}

/** Where a statement starts in the file. */
export interface Site {
  line: number;
  offset: number;
}

/**
 * The moment before a statement runs. `site` is an index into `sites`. The rest are pairs, an index
 * into `names` and one into `values`, for each variable that changed: n = 8 has too many steps for more.
 */
export type Step = [site: number, call: number, ...changes: number[]];

/** What an expression gave during a step, as indices into `observedIn(tree)` and into `values`. */
export type Reading = [step: number, expression: number, value: number];

/** Why a run ended early. */
export interface Stop {
  /** It threw; a loop got nowhere; or it met a limit: in a busy loop, of depth, or only of length. */
  kind: "error" | "stuck" | "loop" | "depth" | "length";
  line: number;
  message: string;
}

export interface Recording {
  n: number;
  names: string[];
  values: Value[];
  sites: Site[];
  calls: Call[];
  steps: Step[];
  readings: Reading[];
  /** What is wrong with the answer, if the run gave one. */
  check: Check | null;
  stop: Stop | null;
}

/** The index into `values` for a variable that the running line cannot see. */
export const OUT_OF_SIGHT = -1;

/** A recording, unpacked so that any step can be read at once. */
export class Timeline {
  /** The calls that each call made. */
  readonly children: number[][];
  /** The calls that were made from outside the search. */
  readonly roots: number[];
  readonly lastStep: number;
  readonly isRight: boolean;
  /** False for a search that is made of loops alone, or that is never started. */
  readonly hasCalls: boolean;
  private readonly slotOf: Map<string, number>;
  private readonly slots: Int32Array;

  constructor(readonly recording: Recording) {
    const { names, steps, calls, check } = recording;
    const current = new Int32Array(names.length).fill(OUT_OF_SIGHT);
    this.slotOf = new Map(names.map((name, slot) => [name, slot]));
    this.slots = new Int32Array(steps.length * names.length);
    steps.forEach(([, , ...changes], step) => {
      for (let i = 0; i < changes.length; i += 2) current[changes[i]] = changes[i + 1];
      this.slots.set(current, step * names.length);
    });
    this.children = calls.map(() => []);
    calls.forEach(({ parent }, call) => this.children[parent]?.push(call));
    this.roots = [...calls.keys()].filter((call) => calls[call].parent === OUTSIDE);
    this.hasCalls = calls.length > 0;
    this.lastStep = steps.length - 1;
    this.isRight = check?.fault === null;
  }

  /** Undefined for a variable that is out of sight. Equal values are one and the same object. */
  valueAt(step: number, name: string): Value | undefined {
    const slot = this.slotOf.get(name);
    if (slot === undefined) return undefined;
    return this.recording.values[this.slots[step * this.slotOf.size + slot]];
  }

  /** Each value that a variable takes, once, in order of appearance. */
  historyOf(name: string): Value[] {
    const values = new Set(this.recording.steps.map((_, step) => this.valueAt(step, name)));
    return [...values].filter((value) => value !== undefined);
  }

  /** The variables that a step's statement changes, and that are in sight before and after. */
  changedBy(step: number): string[] {
    return this.recording.names.filter((name) => {
      const [before, after] = [this.valueAt(step, name), this.valueAt(step + 1, name)];
      return before !== undefined && after !== undefined && before !== after;
    });
  }

  siteAt(step: number): Site {
    return this.recording.sites[this.recording.steps[step][0]];
  }

  lineAt(step: number): number {
    return this.siteAt(step).line;
  }

  callAt(step: number): number {
    return this.recording.steps[step]?.[1] ?? OUTSIDE;
  }

  /** Is this the first step of a call? */
  isEntry(step: number): boolean {
    return this.recording.calls[this.callAt(step)]?.firstStep === step;
  }

  /** Is this a caller's step on the calling line again, with the call just over? */
  isReturn(step: number): boolean {
    return this.recording.calls[this.callAt(step - 1)]?.lastStep === step - 1;
  }

  /** False for a call that was under way when the run was cut short. */
  hasEnded(call: number): boolean {
    const { calls, stop } = this.recording;
    return stop === null || calls[call].lastStep < this.lastStep;
  }

  /** A call's steps, without those of the calls that it makes. */
  ownSteps(call: number): number[] {
    const { calls } = this.recording;
    const steps: number[] = [];
    for (let step = calls[call].firstStep; step <= calls[call].lastStep; step++) {
      const owner = this.callAt(step);
      if (owner === call) steps.push(step);
      else step = calls[owner].lastStep;
    }
    return steps;
  }
}
