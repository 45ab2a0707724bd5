// What the rules ask about a run's visits. Most answers set one visit beside all the others.
import { groupBy } from "lodash";
import type ts from "typescript";
import { isOnBoard, type Square } from "../kata/boards";
import { arePeaceful, type Board, type Queen } from "../recording/board/board";
import { findLines, type Lines } from "../recording/board/lines";
import type { Observation, Watch } from "../recording/watch";
import { listEvents, type SearchEvent } from "./events";
import { endsLoop, firstUnusual } from "./readings";
import { findTakes } from "./takes";
import { keyOf, lookAt, type Visit, walk } from "./visits";

/** On a smaller board, no square above the last line is attacked. */
const SMALLEST_N_WITH_GATES = 3;

export class Search {
  readonly n: number;
  readonly lines: Lines;
  /** The variable that names the squares of a line, if one does. */
  readonly cursor: string | undefined;
  readonly visits: Visit[];
  /** Those from which the search looks for another queen, on a board that is not full. */
  readonly working: Set<Visit>;
  /** One level tries squares of several rows and columns, so that it has no line of its own. */
  readonly isFreeForm: boolean;
  /** The tests that turn squares down above the last line. */
  readonly gates: Set<ts.Node>;
  /** The step at which a visit's board is counted, stored, printed or returned. */
  readonly takes: Map<Visit, number>;
  readonly events: SearchEvent[];

  private readonly byLatest: Map<Queen | undefined, Visit>;
  private readonly byBoard: Record<string, Visit[]>;
  private readonly fillsBoard: boolean;
  private readonly unusualForSquare: ReturnType<typeof firstUnusual>;
  private readonly unusualForBoard: ReturnType<typeof firstUnusual>;

  constructor(
    readonly run: Watch,
    readonly board: Board,
  ) {
    const { n } = run;
    this.n = n;
    this.lines = findLines(board);
    this.cursor = board.variableFor(this.lines.across);
    this.byLatest = walk(run, board, this.lines);
    const visits = [...this.byLatest.values()];
    this.visits = visits;
    this.byBoard = groupBy(visits, ({ queens }) => keyOf(queens));
    this.fillsBoard = visits.some(({ queens }) => queens.length === n);
    this.isFreeForm = visits.some((visit) => this.spansLines(visit));

    const working = visits.filter((visit) => visit.queens.length < n && this.goesOn(visit));
    this.working = new Set(working);
    this.unusualForBoard = firstUnusual(working);
    const fruitful = visits.flatMap((visit) =>
      visit.looks.filter((look) => this.leadsOn(visit, look)),
    );
    this.unusualForSquare = firstUnusual(fruitful);

    const upper = visits.filter(({ queens }) => queens.length < n - 1);
    const refusals = upper.flatMap((visit) =>
      this.nextSquares(visit).flatMap((square) => this.refusalOf(visit, square) ?? []),
    );
    this.gates = new Set(refusals.filter((test) => !endsLoop(test)).map(({ node }) => node));
    this.takes = findTakes(this);
    this.events = listEvents(this);
  }

  visitOf(queens: Queen[]): Visit {
    return this.byLatest.get(queens.at(-1))!;
  }

  /** All the visits of the same queens, the earliest first. */
  visitsLike({ queens }: Visit): Visit[] {
    return this.byBoard[keyOf(queens)];
  }

  nextSquares({ queens }: Visit): Square[] {
    return this.lines.squares(queens.length);
  }

  /** Does this square get a queen beside the visit's, at any time in the run? */
  leadsOn({ queens }: Visit, square: Square): boolean {
    return keyOf([...queens, square]) in this.byBoard;
  }

  /** Does the search look for another queen? One with a queue does so in a later visit. */
  goesOn(visit: Visit): boolean {
    const looks = visit.looks.some((look) => isOnBoard({ ...look, [this.lines.along]: 0 }, this.n));
    return looks || this.visitsLike(visit).some(({ next }) => next.length > 0);
  }

  /** Does it go on from any board with as many queens? */
  goesOnAtDepthOf({ queens }: Visit): boolean {
    return [...this.working].some((other) => other.queens.length === queens.length);
  }

  /** For a square that gets no queen, the first test to go another way than for those that do. */
  refusalOf(visit: Visit, square: Square): Observation | undefined {
    const look = lookAt(visit, square);
    return look && !this.leadsOn(visit, square) ? this.unusualForSquare(look) : undefined;
  }

  /** The first test to go another way for this board than for those from which the search goes on. */
  partingTest(visit: Visit): Observation | undefined {
    return this.unusualForBoard(visit);
  }

  /** A search that never puts a queen on its last line may count that line's squares as it finds them. */
  mayCount(visit: Visit, square: Square): boolean {
    if (this.fillsBoard || visit.queens.length !== this.n - 1) return false;
    const test = this.refusalOf(visit, square);
    const couldShowGates = this.n >= SMALLEST_N_WITH_GATES;
    if (test) return !endsLoop(test) && couldShowGates && !this.gates.has(test.node);
    // Where no variable names the squares, she may be put where we do not see her.
    return !this.cursor && !this.takes.has(visit);
  }

  /** False for a board that still stood when the run was cut short. */
  isOver({ queens }: Visit): boolean {
    const { chosen } = this.board.scenes.at(-1)!;
    return !this.run.timeline.recording.stop || queens.some((queen) => !chosen.includes(queen));
  }

  isSolution({ queens }: Visit): boolean {
    return queens.length === this.n && arePeaceful(queens, this.n);
  }

  get takesOnlySolutions(): boolean {
    return [...this.takes.keys()].every((visit) => this.isSolution(visit));
  }

  /** False where a loop takes whole boards from a stack, so that other lines have picked their squares. */
  get picksSquares(): boolean {
    return this.run.timeline.hasCalls || this.board.kind === "grid" || this.cursor !== undefined;
  }

  /** Only half of the first line gets a queen, and the other half is its mirror image. */
  get isHalved(): boolean {
    const { n, lines, visits } = this;
    const used = new Set(visits[0].next.map((queen) => queen[lines.across]));
    const covered = new Set([...used].flatMap((place) => [place, n - 1 - place]));
    return used.size === Math.ceil(n / 2) && used.size < n && covered.size === n;
  }

  /** Leftovers shift a list's rows, so queens that are placed beside them show nothing. */
  private spansLines({ queens, next }: Visit): boolean {
    const { timeline } = this.run;
    const [first, ...others] = next.filter(
      ({ step }) => this.board.scenes[step].standing.length === queens.length,
    );
    const rivals = others.filter(
      ({ step }) => timeline.callAt(step) === timeline.callAt(first.step),
    );
    return rivals.some(({ row, column }) => row !== first.row && column !== first.column);
  }
}
