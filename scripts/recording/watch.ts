// One recorded run, beside the file that made it and with its board read.
import { groupBy } from "lodash";
import type ts from "typescript";
import { memoizeByFile } from "../source/syntax";
import { Board } from "./board/board";
import type { Holder } from "./board/holder";
import type { Timeline } from "./recording";
import type { Value } from "./value";
import { observedIn, stepsIn } from "./with-steps";

/** What a piece of the file's code gave during a step. */
export interface Observation {
  step: number;
  node: ts.Node;
  value: Value;
}

const stepsByOffset = memoizeByFile(
  (tree) => new Map(stepsIn(tree).map((node) => [node.getStart(), node])),
);

export class Watch {
  readonly n: number;
  /** Each variable that holds the queens. */
  readonly boards: Board[];
  /** The one that is drawn, if any could be read. */
  readonly board: Board | null;
  private readonly observations: Record<number, Observation[]>;

  constructor(
    readonly tree: ts.SourceFile,
    readonly timeline: Timeline,
    holders: Holder[],
  ) {
    const { n, readings, values } = timeline.recording;
    this.n = n;
    this.boards = holders.map((holder) => new Board(timeline, holder));
    this.board = this.boards[0] ?? null;
    const observed = observedIn(tree);
    const all = readings.map(([step, at, value]) => ({
      step,
      node: observed[at],
      value: values[value],
    }));
    this.observations = groupBy(all, "step");
  }

  /** Undefined for a function's closing brace, which is a step too. */
  codeAt(step: number): ts.Node | undefined {
    return stepsByOffset(this.tree).get(this.timeline.siteAt(step).offset);
  }

  /** In the order in which they were worked out: an operand comes before its test. */
  observedAt(step: number): Observation[] {
    return this.observations[step] ?? [];
  }
}
