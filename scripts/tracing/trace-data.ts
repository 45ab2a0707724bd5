// What the recorder hands to the page.

/** A variable of the solution at one moment; null while it is out of scope. */
export type Value = null | number | { kind: "list" | "set" | "flags"; items: number[] };

/** One call of `search`: one node. */
export interface Call {
  /** The columns of the queens already placed, from the top row down. */
  queens: number[];
  firstStep: number;
  lastStep: number;
  children: number;
}

/**
 * The moment before a line runs. `call` is -1 outside `search`. The rest are pairs, an index into
 * `names` and one into `values`, for each variable that changed: n = 8 has too many steps for more.
 */
export type Step = [line: number, call: number, ...changes: number[]];

export interface Recording {
  names: string[];
  values: Value[];
  calls: Call[];
  steps: Step[];
  /** The count that the function returned, or the number of its boards. */
  answer: number | null;
}

export interface VariantTrace extends Recording {
  stem: string;
  source: string;
}

export interface TraceData {
  title: string;
  n: number;
  /** The stem of the variant to show first. */
  first: string;
  variants: VariantTrace[];
}

/** The square that the code is looking at: the early rungs name a column, the later ones a bit. */
export function candidateColumn({ column, queen }: Record<string, unknown>): number | null {
  if (typeof column === "number") return column;
  return typeof queen === "number" ? Math.log2(queen) : null;
}
