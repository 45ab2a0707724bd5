// What a part of the checklist is made of. scripts/README.md says how to add evidence.
import type ts from "typescript";
import type { Square } from "../kata/boards";
import { drawQueens } from "../kata/describe";
import { describeHolder } from "../recording/board/holder";
import type { Watch } from "../recording/watch";
import { lineOf } from "../source/syntax";

/** The ways of going about it that no small change will mend. */
export type Approach = "greedy" | "first-only" | "any-square" | "prints" | "random";

export interface Fault {
  /** What was seen, in the learner's own names. */
  seen: string;
  /** Leads on, and does not give the answer away. */
  question: string;
  /** Only a line on which it was seen to go wrong. */
  line: number | null;
  /** For what a run showed, as opposed to the file's text: its size, and the step. */
  when?: { n: number; step: number };
  /** The square that it is about, and the board around it as text. */
  square?: Square;
  drawing?: string;
  approach?: Approach;
}

/** Looks for one kind of fault in a run that gave no right answer. Silent where it has a doubt. */
export type Check = (run: Watch) => Fault | null | undefined;

export interface Part {
  /** The first that finds a fault is reported, at the smallest size that shows it. */
  checks: Check[];
  /** Its checks hold for n = 1 too. Those of the other parts need a board with choices on it. */
  showsOnOneSquare?: true;
  /** What a run shows of the part at work, if it shows enough. */
  works: (run: Watch) => string | null | false;
}

/** The place of a fault that shows at a step. */
export function at({ n, timeline }: Watch, step: number): Pick<Fault, "line" | "when"> {
  return { line: timeline.siteAt(step).line, when: { n, step } };
}

/** The place of a fault that shows at a step, but was decided by other code. */
export function causedBy(
  run: Watch,
  step: number,
  code: ts.Node | null,
): Pick<Fault, "line" | "when"> {
  return { ...at(run, step), line: code && lineOf(code) };
}

/** The last of the marked squares is the one that the fault is about. */
export function showing(
  run: Pick<Watch, "n" | "board">,
  queens: Square[],
  ...marked: Square[]
): Pick<Fault, "square" | "drawing"> {
  const { row, column } = marked.at(-1) ?? {};
  const square = row === undefined || column === undefined ? undefined : { row, column };
  const drawing = `${drawQueens(run.n, queens, ...marked)}\n\n${describeHolder(run.board!.holder)}`;
  return { square, drawing };
}
