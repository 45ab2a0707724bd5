// One walk over a recording. Its events come from the board, so loops and recursion look alike here.
import { sortBy } from "lodash";
import type ts from "typescript";
import { isOnBoard, isSameSquare, type Square } from "../kata/boards";
import { arePeaceful, type Board, type Queen } from "../recording/board/board";
import { findLines, type Lines } from "../recording/board/lines";
import type { Observation, Watch } from "../recording/watch";
import { endsLoop, firstUnusual, testsAt } from "./readings";
import { findTakes } from "./takes";

/** The tests that ran while the file's own variables named one square. */
export interface Look extends Square {
  tests: Observation[];
}

/** The time that the search spends with some queens chosen, and no others. */
export interface Visit {
  queens: Queen[];
  steps: number[];
  looks: Look[];
  /** The queens that it places. */
  next: Queen[];
}

export interface SearchEvent {
  kind: "reject" | "place" | "go-on" | "take" | "take-back";
  step: number;
  visit: Visit;
  square: Square;
}

export function keyOf(queens: Square[]): string {
  const squares = queens.map(({ row, column }) => `${row} ${column}`);
  return squares.sort().join();
}

export class Search {
  readonly n: number;
  readonly lines: Lines;
  /** One level tries squares of several rows and columns, so that it has no line of its own. */
  readonly isFreeForm: boolean;
  readonly visits: Visit[];
  /** The step at which a visit's board is counted, stored, printed or returned. */
  readonly takes: Map<Visit, number>;
  readonly events: SearchEvent[];
  /** The tests that turn squares down above the last line. */
  readonly gates: Set<ts.Node>;
  private readonly unusualForSquare: ReturnType<typeof firstUnusual>;
  private readonly byLatestQueen = new Map<Queen | undefined, Visit>();
  private readonly firstVisits = new Map<string, Visit>();
  private unusualForBoard?: ReturnType<typeof firstUnusual>;
  private readonly reached: Set<string>;
  private readonly extended: Set<string>;

  constructor(
    readonly run: Watch,
    readonly board: Board,
  ) {
    this.n = run.n;
    this.lines = findLines(board.queens, run.n);
    this.reached = new Set(board.queens.map((queen) => keyOf([...queen.before, queen])));
    this.extended = new Set(board.queens.map(({ before }) => keyOf(before)));
    for (const queen of board.queens) {
      this.visitOf(queen.before).next.push(queen);
      this.visitOf([...queen.before, queen]);
    }
    this.isFreeForm = [...this.byLatestQueen.values()].some((visit) => this.spansLines(visit));

    for (const step of board.scenes.keys()) this.follow(step);
    this.visits = [...this.byLatestQueen.values()].filter(({ steps }) => steps.length > 0);
    const fruitful = this.visits.flatMap((visit) =>
      visit.looks.filter((look) => this.leadsOn(visit, look)),
    );
    this.unusualForSquare = firstUnusual(fruitful.flatMap(({ tests }) => tests));
    const upper = this.visits.filter(({ queens }) => queens.length < this.n - 1);
    const refusals = upper.flatMap((visit) =>
      visit.looks.flatMap((look) => (isOnBoard(look, this.n) && this.refusalOf(visit, look)) || []),
    );
    this.gates = new Set(refusals.filter((test) => !endsLoop(test)).map(({ node }) => node));
    this.takes = findTakes(this);
    const events = [...this.byLatestQueen.values()].flatMap((visit) => this.eventsOf(visit));
    this.events = sortBy(
      [...this.takingsBack(), ...events],
      "step",
      ({ visit }) => visit.queens.length,
    );
  }

  visitOf(queens: Queen[]): Visit {
    const latest = queens.at(-1);
    if (!this.byLatestQueen.has(latest)) {
      const visit = { queens, steps: [], looks: [], next: [] };
      this.byLatestQueen.set(latest, visit);
      if (!this.firstVisits.has(keyOf(queens))) this.firstVisits.set(keyOf(queens), visit);
    }
    return this.byLatestQueen.get(latest)!;
  }

  /** Does this square get a queen beside the visit's, at any time in the run? */
  leadsOn({ queens }: Visit, square: Square): boolean {
    return this.reached.has(keyOf([...queens, square]));
  }

  /** Of a look that leads to no queen, the test that first went another way than where one does. */
  refusalOf(visit: Visit, look: Look): Observation | undefined {
    return this.leadsOn(visit, look) ? undefined : this.unusualForSquare(look.tests);
  }

  /** A search that never puts a queen on its last line may count that line's squares as it finds them. */
  mayCount(visit: Visit, square: Square): boolean {
    if (
      visit.queens.length !== this.n - 1 ||
      this.visits.some(({ queens }) => queens.length === this.n)
    ) {
      return false;
    }
    const look = visit.looks.find((each) => isSameSquare(each, square));
    const test = look && this.refusalOf(visit, look);
    if (test) return !endsLoop(test) && this.gates.size > 0 && !this.gates.has(test.node);
    // Where no variable names the squares, she may be put where we do not see her.
    return !this.board.variableFor(this.lines.across) && !this.takes.has(visit);
  }

  /** Does the search look for another queen? One with a queue does so in a later visit. */
  goesOn({ queens, looks }: Visit): boolean {
    const places = looks.map((look) => look[this.lines.across]);
    return places.some((place) => place >= 0 && place < this.n) || this.extended.has(keyOf(queens));
  }

  /** False for a board that still stood when the run was cut short. */
  isOver({ queens }: Visit): boolean {
    const { chosen } = this.board.scenes.at(-1)!;
    return !this.run.timeline.recording.stop || queens.some((queen) => !chosen.includes(queen));
  }

  /** The first test to go another way for this board than for those from which the search goes on. */
  partingTest(visit: Visit): Observation | undefined {
    const testsOf = ({ steps }: Visit): Observation[] =>
      steps.flatMap((step) => testsAt(this.run, step));
    this.unusualForBoard ??= firstUnusual(
      this.visits
        .filter((each) => each.queens.length < this.n && this.goesOn(each))
        .flatMap(testsOf),
    );
    return this.unusualForBoard(testsOf(visit));
  }

  firstVisitTo(key: string): Visit {
    return this.firstVisits.get(key)!;
  }

  isSolution({ queens }: Visit): boolean {
    return queens.length === this.n && arePeaceful(queens, this.n);
  }

  /** False where a loop takes whole boards from a stack, so that other lines have picked their squares. */
  get picksSquares(): boolean {
    const { run, board, lines } = this;
    return (
      run.timeline.roots.length > 0 ||
      board.kind === "grid" ||
      board.variableFor(lines.across) !== undefined
    );
  }

  /** Only half of the first line gets a queen, and the other half is its mirror image. */
  get isHalved(): boolean {
    const { across } = this.lines;
    const firsts = this.board.queens.filter(({ before }) => before.length === 0);
    const used = new Set(firsts.map((queen) => queen[across]));
    const covered = new Set([...used].flatMap((place) => [place, this.n - 1 - place]));
    return used.size === Math.ceil(this.n / 2) && covered.size === this.n && used.size < this.n;
  }

  /** Leftovers shift a list's rows, so queens that are placed beside them show nothing. */
  private spansLines({ next }: Visit): boolean {
    const clean = next.filter(
      ({ step, before }) => this.board.scenes[step].standing.length === before.length,
    );
    const [first] = clean;
    const { timeline } = this.run;
    const rivals = clean.filter(
      ({ step }) => timeline.callAt(step) === timeline.callAt(first.step),
    );
    return rivals.some(({ row, column }) => row !== first.row && column !== first.column);
  }

  private follow(step: number): void {
    const visit = this.visitOf(this.board.scenes[step].chosen);
    visit.steps.push(step);
    const tests = testsAt(this.run, step);
    const square = tests.length > 0 ? this.squareAt(step, visit) : null;
    if (!square) return;

    const latest = visit.looks.at(-1);
    if (latest && isSameSquare(latest, square)) latest.tests.push(...tests);
    else visit.looks.push({ ...square, tests });
  }

  /** The square that the file's variables name, unless they still name the latest queen's. */
  private squareAt(step: number, { queens }: Visit): Square | null {
    const { board, lines, run } = this;
    const { along, across } = lines;
    const cursor = board.cursorAt(step);
    const line = lines.at(queens.length);
    if (Number.isNaN(cursor[along])) cursor[along] = line;
    if (Number.isNaN(cursor[across]) || (cursor[along] !== line && !this.isFreeForm)) return null;

    const latest = queens.at(-1);
    if (!latest || latest[across] !== cursor[across]) return cursor;
    const call = run.timeline.recording.calls[run.timeline.callAt(step)];
    const isCallsOwn =
      call && call.firstStep > latest.step && Number.isNaN(board.cursorAt(call.firstStep)[across]);
    return isCallsOwn ? cursor : null;
  }

  private takingsBack(): SearchEvent[] {
    const moves = [...this.board.moves].filter(([, { added }]) => added.length === 0);
    return moves.map(([step, { removed }]) => {
      return {
        kind: "take-back",
        step,
        visit: this.visitOf(removed[0].before),
        square: removed[0],
      };
    });
  }

  private eventsOf(visit: Visit): SearchEvent[] {
    const { queens, looks, next } = visit;
    const events: SearchEvent[] = [];
    const add = (
      kind: SearchEvent["kind"],
      step: number | undefined,
      square: Square | undefined,
    ): void => {
      if (step !== undefined && square) events.push({ kind, step, visit, square });
    };

    const firstLook = looks.find((look) => isOnBoard(look, this.n));
    add("go-on", firstLook?.tests[0].step ?? next[0]?.step, queens.at(-1));
    add("take", this.takes.get(visit), queens.at(-1));
    for (const queen of next) add("place", queen.step, queen);
    for (const look of looks) {
      const test = this.refusalOf(visit, look);
      if (!test || endsLoop(test) || !isOnBoard(look, this.n) || this.mayCount(visit, look)) {
        continue;
      }
      add("reject", test.step, look);
    }
    return events;
  }
}
