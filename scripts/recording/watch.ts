// One recorded run, beside the file that made it and with its board read.
import type ts from "typescript";
import type { Problem } from "../kata/problems";
import { findSearch } from "../source/calls";
import type { Program } from "../source/program";
import { descendants, type FunctionNode, memoizeByFile } from "../source/syntax";
import { Board } from "./board/board";
import { findBoards } from "./board/find-boards";
import { findLooks, type Look } from "./board/looks";
import type { Timeline } from "./recording";
import { findTurns, type Turn } from "./turns";
import { isStep } from "./with-steps";

const statementsByOffset = memoizeByFile((tree) => {
  const statements = descendants(tree).filter(isStep);
  return new Map(statements.map((statement) => [statement.getStart(), statement]));
});

export class Watch {
  readonly n: number;
  readonly tree: ts.SourceFile;
  readonly search: FunctionNode | undefined;
  readonly turns: Turn[];
  /** Each variable that holds the queens. */
  readonly boards: Board[];
  /** The one that is drawn, if any could be read. */
  readonly board: Board | null;
  readonly looks: Look[];

  /** `model` is a run at another size, which has shown where the queens are kept. */
  constructor(
    private readonly program: Program,
    readonly problem: Problem,
    readonly timeline: Timeline,
    model?: Pick<Watch, "boards">,
  ) {
    this.n = timeline.recording.n;
    this.tree = program.tree;
    this.search = findSearch(this.tree);
    this.turns = findTurns(timeline, this.tree);
    this.boards = model
      ? model.boards.map(({ holder }) => new Board(timeline, holder))
      : findBoards(timeline, this.tree, this.turns);
    this.board = this.boards[0] ?? null;
    this.looks = this.board ? findLooks(timeline, this.board, this.turns) : [];
  }

  withoutBoards(): Watch {
    return new Watch(this.program, this.problem, this.timeline, { boards: [] });
  }

  /** The board that one variable holds, if it holds one. */
  boardIn(name: string): Board | undefined {
    return this.boards.find(({ holder }) => holder.name === name);
  }

  /** Undefined for the closing brace of the search, which is a step too. */
  statementAt(step: number): ts.Node | undefined {
    return statementsByOffset(this.tree).get(this.timeline.siteAt(step).offset);
  }
}
