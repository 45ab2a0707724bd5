// All that the tooling knows about our own variants. CONTRIBUTING.md says how to add a rung.
import type { Problem } from "./problems";

export interface Rung {
  /** Names its file in each problem's folder that has one, and its page in solutions/lessons. */
  stem: string;
  /** A few words, which must fit beside its figures in the table of `npm test`. */
  idea: string;
  /**
   * How the trace page shows it, or null if it is no recursive, row-by-row search. The page reads
   * the board from the variable that holds the queens.
   */
  trace: Tracing | null;
  /** Makes it a part of the course. The other rungs are for the curious. */
  exercise?: Exercise;
  /** For a rung of the course: a right file has its idea if its run pays none of these. */
  avoids?: Cost[];
  /** A page in solutions/lessons to read before its own. */
  primer?: string;
  /** Ends a line under the tables of `npm test`, in a run where it loses to the rung before it. */
  whySlower?: string;
}

export interface Tracing {
  /** For a search in passes: the variable that holds, for each row, the columns that it may use. */
  reservationsIn?: string;
}

/** The lines to leave out of the rung's file, from the top, for each problem. */
export type Exercise = Partial<Record<Problem["id"], Gap[]>>;

export interface Gap {
  /** The step's page has a fold of "Hints for" this. */
  name: string;
  /** The gap starts at the first line that has this text, once the earlier gaps are cut out. */
  from: string;
  /** It ends at the next line that has this text, and by default where it starts. */
  to?: string;
  /** What the missing lines must do. It becomes a TODO. */
  task: string;
  /** Stands in for them, where the file would not compile without. */
  stub?: string;
}

/** What a run can be seen to spend its work on. judge/idea/costs.ts says how. */
export type Cost =
  "hopeless boards" | "scanning" | "hashing" | "shared marks" | "attacked squares" | "both halves";

const FLAG_GAPS: Gap[] = [
  {
    name: "the test",
    from: "const diagonal =",
    to: "continue;",
    task: "Find the indices of this square's two diagonals, from 0 to 2n - 2. Skip it if any of its three flags is set.",
  },
  { name: "the flags", from: "] = 1;", task: "Set its three flags." },
  { name: "the flags", from: "] = 0;", task: "Clear them again." },
];

/** The lines in which rung 02 of problem 51 differs from that of problem 52. */
const LISTING_GAPS: Gap[] = [
  {
    name: "the lists",
    from: "const boards",
    to: "const queens",
    task: "Make two empty lists: `boards` for the solutions, and `queens` for the column of each row's queen.",
  },
  {
    name: "a row",
    from: "function drawRow",
    to: "}",
    task: 'Write `drawRow`. For the column of a queen it returns her row: ".Q.." for column 1, if n is 4.',
  },
  {
    name: "the signature",
    from: "function search(",
    stub: "function search() {",
    task: "Give `search` its parameter, `row`. It returns nothing now.",
  },
  {
    name: "the base case",
    from: "if (row === n)",
    to: "}",
    task: "If the board is full, draw its rows, save them in `boards`, and return.",
  },
  {
    name: "the queens",
    from: "queens.push(",
    to: "queens.pop(",
    task: "Keep this queen in `queens` while you search the next row, and no longer.",
  },
  {
    name: "the start",
    from: "search(0)",
    to: "return boards",
    stub: "return [];",
    task: "Search from the top row, and return the boards in the place of this empty list.",
  },
];

const LOWEST_BIT_GAP: Gap = {
  name: "the free squares",
  from: "let free =",
  to: "free ^=",
  stub: "let free = 0;\nwhile (free !== 0) {\n  const queen = 0;",
  task: "Make `free` the mask of this row's unattacked squares. In the loop, make `queen` its lowest set bit, and take that bit out of `free`.",
};

export const LADDER: Rung[] = [
  {
    stem: "01-naive-array",
    idea: "choose, explore, undo",
    trace: {},
    exercise: {
      51: [
        {
          name: "the loop",
          from: "for (let column",
          to: "}",
          task: "Go through this row's columns, and skip each square that `isAttacked`. On each of the others put a queen, search the next row, and take her off again.",
        },
      ],
      52: [
        {
          name: "the base case",
          from: "if (row === n)",
          task: "If every row has its queen, this is a solution. Return how many that makes.",
        },
        {
          name: "the loop",
          from: "for (let column",
          to: "}",
          task: "Go through this row's columns, and skip each square that `isAttacked`. On each of the others put a queen, add what `search` finds from the next row to `count`, and take her off again.",
        },
      ],
    },
    avoids: ["hopeless boards"],
  },
  {
    stem: "02-set-based",
    idea: "name each line of attack",
    trace: {},
    exercise: {
      51: LISTING_GAPS,
      52: [
        {
          name: "the sets",
          from: "const columns",
          to: "const antiDiagonals",
          task: "Make three empty sets, for the taken `columns`, `diagonals` and `antiDiagonals`.",
        },
        {
          name: "the test",
          from: "const diagonal =",
          to: "}",
          task: "Name this square's diagonal and anti-diagonal. Skip it if any of its three lines is taken.",
        },
        {
          name: "the marks",
          from: "columns.add(",
          to: "antiDiagonals.add(",
          task: "Mark its three lines as taken.",
        },
        {
          name: "the marks",
          from: "columns.delete(",
          to: "antiDiagonals.delete(",
          task: "Free them again.",
        },
      ],
    },
    avoids: ["hopeless boards", "scanning"],
    whySlower: "hashing costs more than scanning a few queens",
  },
  {
    stem: "03-flag-arrays",
    idea: "index, and skip the hash",
    trace: {},
    exercise: { 51: FLAG_GAPS, 52: FLAG_GAPS },
    avoids: ["hopeless boards", "scanning", "hashing"],
  },
  {
    stem: "04-bitmask-functional",
    idea: "pass the masks by value",
    trace: {},
    exercise: {
      51: [
        {
          name: "the loop",
          from: "const attacked =",
          to: "}",
          task: "Go through this row's columns, and skip each whose bit is in any mask. Put a queen on each of the others, search below her with masks that include her and have moved one row down, and take her off `queens` again.",
        },
      ],
      52: [
        {
          name: "the loop",
          from: "const attacked =",
          to: "}",
          task: "Go through this row's columns, and skip each whose bit is in any mask. For each of the others, add to `count` what `search` finds below a queen there, with masks that include her and have moved one row down.",
        },
      ],
    },
    avoids: ["hopeless boards", "scanning", "hashing", "shared marks"],
    primer: "bits",
  },
  {
    stem: "05-bitmask",
    idea: "visit only free squares",
    trace: {},
    exercise: { 51: [LOWEST_BIT_GAP], 52: [LOWEST_BIT_GAP] },
    avoids: ["attacked squares"],
  },
  {
    stem: "06-bitmask-symmetry",
    idea: "search half, mirror it",
    trace: {},
    exercise: {
      51: [
        {
          name: "the mirror image",
          from: "// A board that starts in the middle",
          to: "if (!isMiddle)",
          task: "Add the board's mirror image too, unless the search finds that by itself.",
        },
        {
          name: "the first row",
          from: "for (let column",
          to: "}",
          task: "Put the first queen on each square of the left half of row 0, and search below her. An odd board also has a middle column.",
        },
      ],
      52: [
        {
          name: "the first row",
          from: "for (let column",
          to: "}",
          task: "Put the first queen on each square of the left half of row 0, search below her, and add those boards and their mirror images to `total`. An odd board also has a middle column.",
        },
      ],
    },
    avoids: ["both halves"],
  },
  {
    stem: "07-eightfold-symmetry",
    idea: "one board of each family",
    trace: { reservationsIn: "allowed" },
  },
  {
    stem: "08-meet-in-the-middle",
    idea: "count halves, multiply",
    trace: null,
  },
];

/** The rungs that have an exercise, in order. */
export const COURSE = LADDER.filter(({ exercise }) => exercise !== undefined);

/** These stand beside the ladder, without a number. */
export const EXTREMES: Pick<Rung, "stem" | "trace">[] = [
  { stem: "shortest", trace: {} },
  { stem: "shortest-mirror", trace: {} },
  { stem: "fastest", trace: null },
];
