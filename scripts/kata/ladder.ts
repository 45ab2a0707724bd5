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

/** The lines to leave out of the rung's file, from the top, for each problem. Its lesson has their TODOs. */
export type Exercise = Partial<Record<Problem["id"], Gap[]>>;

export interface Gap {
  /** The gap starts at the first line that has this text, once the earlier gaps are cut out. */
  from: string;
  /** It ends at the next line that has this text, and by default where it starts. */
  to?: string;
  /** Stands in for the missing lines, where the file would not compile without. */
  stub?: string;
}

/** What a run can be seen to spend its work on. judge/idea/costs.ts says how. */
export type Cost =
  "hopeless boards" | "scanning" | "hashing" | "shared marks" | "attacked squares" | "both halves";

const FLAG_GAPS: Gap[] = [
  { from: "const diagonal =", to: "continue;" },
  { from: "] = 1;" },
  { from: "] = 0;" },
];

/** The lines in which rung 02 of problem 51 differs from that of problem 52. */
const LISTING_GAPS: Gap[] = [
  { from: "const boards", to: "const queens" },
  { from: "function drawRow", to: "}" },
  { from: "function search(", stub: "function search() {" },
  { from: "if (row === n)", to: "}" },
  { from: "queens.push(", to: "queens.pop(" },
  { from: "search(0)", to: "return boards", stub: "return [];" },
];

const LOWEST_BIT_GAP: Gap = {
  from: "let free =",
  to: "free ^=",
  stub: "let free = 0;\nwhile (free !== 0) {\n  const queen = 0;",
};

export const LADDER: Rung[] = [
  {
    stem: "01-naive-array",
    idea: "choose, explore, undo",
    trace: {},
    exercise: {
      51: [{ from: "for (let column", to: "}" }],
      52: [{ from: "if (row === n)" }, { from: "for (let column", to: "}" }],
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
        { from: "const columns", to: "const antiDiagonals" },
        { from: "const diagonal =", to: "}" },
        { from: "columns.add(", to: "antiDiagonals.add(" },
        { from: "columns.delete(", to: "antiDiagonals.delete(" },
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
      51: [{ from: "const attacked =", to: "}" }],
      52: [{ from: "const attacked =", to: "}" }],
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
        { from: "// A board that starts in the middle", to: "if (!isMiddle)" },
        { from: "for (let column", to: "}" },
      ],
      52: [{ from: "for (let column", to: "}" }],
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

/** The rung that an interview expects. */
export const INTERVIEW_RUNG = 2;

/** The rungs that have an exercise, in order. */
export const COURSE = LADDER.filter(({ exercise }) => exercise !== undefined);

/** These stand beside the ladder, without a number. */
export const EXTREMES: Pick<Rung, "stem" | "trace">[] = [
  { stem: "shortest", trace: {} },
  { stem: "shortest-mirror", trace: {} },
  { stem: "fastest", trace: null },
];
