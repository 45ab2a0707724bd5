export interface Square {
  row: number;
  column: number;
}

/** What is wrong with one answer. Each kind carries what it takes to explain it. */
export type Fault =
  | { kind: "wrong-type"; found: string; wanted: string; hint?: string }
  | { kind: "malformed-board"; found: string; wanted: string; hint?: string }
  | { kind: "attacking-queens"; board: string[]; queens: [Square, Square] }
  | { kind: "duplicate-board"; board: string[]; surplus: number }
  | { kind: "missing-boards"; board: string[]; missing: number }
  | { kind: "wrong-count" };

export interface Check {
  /** The count that was returned, or the number of boards; null if the answer is neither. */
  count: number | null;
  fault: Fault | null;
}
