// tries: each level looks at every square of its own row (or column), and at no others.
import ts from "typescript";
import { isOnBoard, isSameSquare } from "../../kata/boards";
import { nameSquare } from "../../kata/describe";
import type { Queen } from "../../recording/board/board";
import { searchLoopsIn } from "../../recording/turns";
import type { Watch } from "../../recording/watch";
import { reachableFrom } from "../../source/calls";
import { descendants, isLoop, lineOf } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import { codeInUse, isInBaseCase, nameOf, recursiveCalls, usesChance } from "../code";
import { firstMisstep, linesOf } from "../levels";
import { at, causedBy, type Check, type Part, showing } from "../part";
import { mayMirror, type Sweep, sweepsOf } from "../squares";
import { takingsOf } from "../takings";

/** A loop over a mask or a filtered list meets only the squares that a test has let through. */
export function meetsEverySquare({ board }: Watch, { last, queens }: Sweep): boolean {
  const counts = ts.isForStatement(last.loop) || ts.isWhileStatement(last.loop);
  const isPeeled =
    board!.holder.column!.isBit &&
    !(
      ts.isForStatement(last.loop) &&
      ["++", "<<="].some((step) => last.loop.getText().split("{")[0].includes(step))
    );
  return queens.length === 0 || (counts && !isPeeled);
}

const hasNoLoop: Check = (run) => {
  const { search, tree, timeline } = run;
  if (!search || searchLoopsIn(tree).length > 0 || reachableFrom(search).size === 0) return null;
  const calls = recursiveCalls(search);
  const loops = descendants(search)
    .filter(isLoop)
    .filter((loop) => !isInBaseCase(loop, search));
  const made = timeline.children.map(({ length }) => length);
  if (calls.length !== 1 || loops.length > 0 || Math.max(0, ...made) !== 1) return null;
  const step = timeline.recording.calls[timeline.children[made.indexOf(1)][0]].firstStep - 1;
  const seen = `${nameOf(search)} has no loop around this call, so each level goes on in one way at most.`;
  return { seen, question: "How many squares could this row's queen stand on?", ...at(run, step) };
};

const leavesItToChance: Check = (run) => {
  const chance = usesChance(run);
  if (!chance || run.turns.length > 0) return null;
  const question = "How could each row look at each of its squares exactly once?";
  return {
    seen: "`Math.random` picks the squares.",
    question,
    line: lineOf(chance),
    approach: "random",
  };
};

const repeatsBoards: Check = (run) => {
  if (!run.board || run.turns.length === 0 || firstMisstep(run)) return null;
  const key = (queens: Queen[]): string => queens.map(nameSquare).sort().join();
  const firstWays = new Map<string, Queen[]>();
  for (const queen of run.board.queens.filter(({ before }) => before.length > 0)) {
    const way = [...queen.before, queen];
    const earlier = firstWays.get(key(way)) ?? way;
    firstWays.set(key(way), earlier);
    if (isSameSquare(earlier[0], way[0])) continue;
    const seen = `These ${way.length} queens are placed twice: once starting from ${nameSquare(earlier[0])}, and again from ${nameSquare(way[0])}.`;
    const question =
      "Every solution has one queen in each row. Which squares, then, does one level need to try?";
    return { seen, question, approach: "any-square", ...at(run, queen.step), ...showing(run, way) };
  }
  return null;
};

const passesTheEdge: Check = (run) => {
  const { n } = run;
  const lines = linesOf(run);
  if (!lines || firstMisstep(run)) return null;
  const look = run.looks.find(
    (each) => !isOnBoard(each, n) && isOnBoard({ ...each, [lines.across]: 0 }, n),
  );
  if (!look) return null;
  const deed = look.queen ? "puts a queen on" : "looks at";
  const seen = `The loop ${deed} ${nameSquare(look)}, but ${lines.across}s go from 0 to ${n - 1}.`;
  const step = look.queen?.step ?? look.turn.steps[0];
  return {
    seen,
    question: `Which should be the first and the last ${lines.across} that it tries?`,
    ...causedBy(run, step, look.turn.loop),
  };
};

const skipsSquare: Check = (run) => {
  const sweeps = sweepsOf(run).filter(
    (sweep) => meetsEverySquare(run, sweep) && (sweep.queens.length > 0 || !mayMirror(run)),
  );
  for (const { queens, looks, unused, last, exit } of sweeps.toSorted(
    (a, b) => a.last.steps[0] - b.last.steps[0],
  )) {
    const square = unused.find((each) => !looks.some((look) => isSameSquare(look, each)));
    // To leave once a solution is found is a fault of `continues`.
    const hasFound = exit !== null && takingsOf(run).some(({ step }) => step < exit);
    if (!square || (exit !== null && last.children.length > 0 && hasFound)) continue;

    const skipped = `never tries ${nameSquare(square)}, which no queen attacks`;
    const drawn = showing(run, queens, square);
    if (exit === null) {
      const question =
        "Which squares does the loop start and end on? Does anything else change its variable?";
      return {
        seen: `With these queens, the loop ${skipped}.`,
        question,
        ...causedBy(run, last.steps.at(-1)!, last.loop),
        ...drawn,
      };
    }
    const seen = `This line ends the loop at ${nameSquare(looks.at(-1)!)}, so that call ${skipped}.`;
    const approach = last.children.length > 0 ? "greedy" : undefined;
    return {
      seen,
      question: "When one square leads nowhere, what should happen to the rest of its row?",
      approach,
      ...at(run, exit),
      ...drawn,
    };
  }
  return null;
};

const hasNoSquares: Check = (run) => {
  const hasLoopOrCall =
    run.search ||
    codeInUse(run).some((node) => isLoop(node) && descendants(node).some(ts.isIfStatement));
  if (hasLoopOrCall || run.board?.queens.length !== 0) return null;
  const seen = `No queen is ever put on \`${run.board.holder.name}\`, and no loop picks a square for one.`;
  return { seen, question: "Which squares could the first queen stand on?", line: null };
};

export const tries: Part = {
  checks: [
    breaksDownIn("loop"),
    repeatsBoards,
    passesTheEdge,
    skipsSquare,
    hasNoLoop,
    leavesItToChance,
    hasNoSquares,
  ],
  works(run) {
    const lines = linesOf(run);
    const isWhole = (sweep: Sweep): boolean =>
      lines!
        .squares(sweep.queens.length)
        .every((square) => sweep.looks.some((look) => isSameSquare(look, square)));
    const sweeps = sweepsOf(run);
    const leavesEarly = sweeps.some(({ exit }) => exit !== null) && takingsOf(run).length === 0;
    return (
      sweeps.length > 1 &&
      sweeps.some(isWhole) &&
      !leavesEarly &&
      `A call looks at all ${run.n} squares of its ${lines!.along}, and at no others.`
    );
  },
};
