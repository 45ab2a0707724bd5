// The costs that the rungs remove, each read from what a right run does and never from its text.
import { formatCount, plural } from "../kata/describe";
import type { Cost } from "../kata/ladder";
import { expectedCount, expectedNodes } from "../kata/problems";
import type { Profile } from "../recording/profile";

/** One file at two sizes, so that work which grows with n shows. */
export interface Runs {
  small: Profile;
  large: Profile;
}

export interface Sighting {
  /** What the large run did. It finishes the sentence "At n = 9, ". */
  seen: string;
  question: string;
}

/** Null where the runs do not show the cost. */
type Look = (runs: Runs) => Sighting | null;

/** From size to size, the work for each square grows 9 times without pruning, and up to 4 with. */
const GROWTH_WITHOUT_PRUNING = 7;
/** Between the sizes, rung 01's turns for each square grow 1.8 times. A lookup's do not grow. */
const GROWTH_OF_A_SCAN = 1.1;
/** With three masks, nine calls in ten get numbers that no other call gets. */
const SHARE_OF_OWN_HANDOUTS = 0.5;
/** The left half and the middle column are 56% of the tree, or 68% with the middle searched twice. */
const SHARE_OF_A_HALF = 0.75;
/** Stepping up to a queen's bit takes four turns on average. A helper may be called once or twice. */
const TURNS_TO_STEP_TO_A_BIT = 3;
/** The boards of one family, which a single search may find for all of them. */
const IMAGES_OF_A_BOARD = 8;

/** The squares that rung 01 tests: a whole row at each node that is not a solution. */
function squaresOfTree(n: number): number {
  return n * (expectedNodes(n) - expectedCount(n));
}

function busiestOf({ ticks }: Profile): number {
  return Math.max(0, ...ticks.values());
}

export function findNoSearch({ large }: Runs): Sighting | null {
  const boards = expectedCount(large.n);
  if (busiestOf(large) >= boards / IMAGES_OF_A_BOARD) return null;
  return {
    seen: `no loop or function ran more than ${plural(busiestOf(large), "time")}, so nothing searched for the ${boards} boards.`,
    question: "Can the code find them by itself?",
  };
}

const hopelessBoards: Look = ({ small, large }) => {
  const workPerSquare = (run: Profile): number => busiestOf(run) / squaresOfTree(run.n);
  const allowed = GROWTH_WITHOUT_PRUNING * workPerSquare(small);
  if (workPerSquare(large) <= Math.max(1, allowed)) return null;
  return {
    seen: `your busiest loop or function ran ${formatCount(busiestOf(large))} times. Backtracking has only ${formatCount(squaresOfTree(large.n))} squares to test.`,
    question: "Can it give up on a board as soon as two queens attack each other?",
  };
};

const scanning: Look = ({ small, large }) => {
  const question = "Can one lookup for each line tell whether a square is attacked?";
  if (large.itemsSearched > squaresOfTree(large.n)) {
    const items = formatCount(large.itemsSearched);
    return {
      seen: `\`includes\` or \`indexOf\` was given ${items} items to go through.`,
      question,
    };
  }

  const turnsPerSquare = ({ n, ticks }: Profile, place: number): number =>
    (ticks.get(place) ?? 0) / squaresOfTree(n);
  const scan = [...large.ticks.keys()].find((place) => {
    const [before, after] = [turnsPerSquare(small, place), turnsPerSquare(large, place)];
    return after > 1 && after > GROWTH_OF_A_SCAN * before;
  });
  if (scan === undefined) return null;
  const [before, after] = [small, large].map((run) => turnsPerSquare(run, scan).toFixed(1));
  return {
    seen: `the loop or function on line ${large.lineAt(scan)} ran ${after} times for each square that there is to test, and at n = ${small.n} only ${before} times. So a square still costs more as the board grows.`,
    question,
  };
};

const hashing: Look = ({ large: { n, hashes } }) => {
  if (hashes <= expectedNodes(n)) return null;
  return {
    seen: `your code hashed a key ${formatCount(hashes)} times: in a Set or a Map, or in square brackets, where the key was a word or a negative number.`,
    question: "Can each line have an index of its own, from 0 up?",
  };
};

const sharedMarks: Look = ({ large: { nodes, handouts } }) => {
  if (nodes === null || handouts >= SHARE_OF_OWN_HANDOUTS * nodes) return null;
  return {
    seen: `the ${formatCount(nodes)} calls of your search were handed numbers in only ${formatCount(handouts)} different ways. So what is attacked is kept somewhere else.`,
    question: "Can three masks tell a call all that it needs to know?",
  };
};

const attackedSquares: Look = ({ large }) => {
  const { problem, n, nodes, turns } = large;
  // A helper may go through the row, and hand the search's own loop only the free squares.
  const rowsToFill = Math.min(nodes ?? Infinity, expectedNodes(n)) - expectedCount(n);
  const goesThroughRows = busiestOf(large) >= n * rowsToFill;
  // In problem 51 such a loop may only be turning her bit into a column.
  const stepsToBit =
    problem.id === 52 && busiestOf(large) > TURNS_TO_STEP_TO_A_BIT * expectedNodes(n);
  const triesAttacked = turns > expectedNodes(n);
  if (!goesThroughRows && !stepsToBit && !triesAttacked) return null;
  const rounds = formatCount(triesAttacked ? turns : busiestOf(large));
  return {
    seen: `a loop or function of yours ran ${rounds} times, though the whole tree has only ${formatCount(expectedNodes(n) - 1)} free squares.`,
    question: "Can it jump straight to the next bit of `free`?",
  };
};

const bothHalves: Look = ({ small, large }) => {
  const { n, nodes } = large;
  if (nodes === null) return null;
  // A search that tests each square after the call has a larger tree to halve.
  const callsForEverySquare = [small, large].every((run) => run.nodes! >= squaresOfTree(run.n) / 2);
  const wholeTree = callsForEverySquare ? squaresOfTree(n) + 1 : expectedNodes(n);
  if (nodes <= SHARE_OF_A_HALF * wholeTree) return null;
  return {
    seen: `your search made ${formatCount(nodes)} calls, and the whole tree takes ${formatCount(wholeTree)}. With the mirror, a little over half will do.`,
    question: "Which first queens can you leave out, on an odd board too?",
  };
};

export const COSTS: Record<Cost, Look> = {
  "hopeless boards": hopelessBoards,
  scanning,
  hashing,
  "shared marks": sharedMarks,
  "attacked squares": attackedSquares,
  "both halves": bothHalves,
};
