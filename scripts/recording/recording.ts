// A recorded run. The judge and the trace page both read it, so it needs nothing of Node.

/** One call of the recursive step. */
export interface Call {
  /** The call that made this one, or -1. */
  parent: number;
  /** The steps just before and just after these are the caller's, on the calling line. */
  firstStep: number;
  lastStep: number;
  /** The column of each row's queen as the call starts; null if no board could be inferred. */
  queens: number[] | null;
}

/**
 * The moment before a line runs. `call` is -1 outside the search. The rest are pairs, an index into
 * `names` and one into `values`, for each variable that changed: n = 8 has too many steps for more.
 */
export type Step = [line: number, call: number, ...changes: number[]];

/** The variable that holds the square being tried, and the form in which it does. */
export interface Cursor {
  name: string;
  form: "column" | "from-one" | "bit" | "list";
}

export interface Recording {
  n: number;
  names: string[];
  /** As text: `5`, `[0, 2]`, `{0, 2}`. The first is "", for a variable that is out of sight. */
  values: string[];
  calls: Call[];
  steps: Step[];
  cursor: Cursor | null;
  /** The count that the function returned, or the number of its boards. */
  answer: number | null;
  isRight: boolean;
  /** Set if the run ended early: what it threw, or the limit at which it was stopped. */
  stop: { line: number; message: string; isLimit: boolean } | null;
}

/** A recording, unpacked so that any step can be read at once. */
export class Timeline {
  /** The calls that each call made. */
  readonly children: number[][];
  private readonly slots: Int32Array;

  constructor(readonly recording: Recording) {
    const { names, steps, calls } = recording;
    const current = new Int32Array(names.length);
    this.slots = new Int32Array(steps.length * names.length);
    steps.forEach(([, , ...changes], step) => {
      for (let i = 0; i < changes.length; i += 2) current[changes[i]] = changes[i + 1];
      this.slots.set(current, step * names.length);
    });
    this.children = calls.map(() => []);
    calls.forEach(({ parent }, call) => this.children[parent]?.push(call));
  }

  valueAt(step: number, name: string): string {
    const { names, values } = this.recording;
    const slot = names.indexOf(name);
    if (slot === -1) return "";
    return values[this.slots[step * names.length + slot]] ?? "";
  }

  /** The column that a cursor names at a step, for a queen in `row`. Null if it names none. */
  columnAt(step: number, row: number, cursor = this.recording.cursor): number | null {
    const value = cursor ? this.valueAt(step, cursor.name) : "";
    const text = cursor?.form === "list" ? /^\[(.*)]$/.exec(value)?.[1].split(", ")[row] : value;
    const number = /^-?\d+$/.test(text ?? "") ? Number(text) : NaN;
    if (cursor?.form === "bit") {
      const bit = Math.log2(number >>> 0); // unsigned, since bit 31 makes a number negative
      return Number.isInteger(bit) ? bit : null;
    }
    const column = cursor?.form === "from-one" ? number - 1 : number;
    // One past the edge is a slip. Further out, it is no column at all.
    return column >= 0 && column <= this.recording.n ? column : null;
  }
}
