// continues: the search goes on after the first solution.
import ts from "typescript";
import { expectedCount } from "../../kata/problems";
import { lineOf } from "../../source/syntax";
import { entryOf, returnedBy } from "../code";
import { at, type Check, type Part, showing } from "../part";
import { exitOf, mayMirror } from "../squares";
import { takingsOf } from "../takings";

const QUESTION = "All the solutions are wanted. What should happen once one has been found?";

const leavesOnSuccess: Check = (run) => {
  const [first, ...others] = takingsOf(run).filter(
    ({ queens }) => !run.board || queens.length === run.n,
  );
  const { timeline } = run;
  if (!first || timeline.recording.stop) return null;
  const after = run.turns.filter(
    ({ children, steps }) =>
      children.length > 0 && steps[0] < first.step && steps.at(-1)! > first.step,
  );
  const exits = after.flatMap((turn) =>
    turn.next || ts.isFunctionLike(turn.loop) ? [] : (exitOf(run, turn) ?? []),
  );
  const drawn = run.board ? showing(run, first.queens) : {};
  // To leave the last row's loop loses nothing, since that row has room for one queen only.
  if (exits.length > 1) {
    const seen =
      "Once this board is taken, the calls above it leave their loops on this line, and try no more squares.";
    return {
      seen,
      question: QUESTION,
      approach: "first-only",
      ...at(run, Math.min(...exits)),
      ...drawn,
    };
  }
  const goesDeeper =
    run.board?.queens.some(({ step, before }) => step > first.step && before.length > 0) ?? true;
  const isClean = run.board?.scenes.at(-1)?.standing.length === 0;
  if (others.length > 0 || goesDeeper || mayMirror(run) || !isClean || expectedCount(run.n) < 2)
    return null;
  const seen = "After this board is taken, no second queen is ever placed again.";
  return {
    seen,
    question: QUESTION,
    approach: "first-only",
    ...at(run, first.step),
    line: null,
    ...drawn,
  };
};

const returnsOneBoard: Check = (run) => {
  const entry = entryOf(run);
  if (!entry || run.problem.id !== 51 || run.turns.length > 0) return null;
  const returned = returnedBy(entry);
  const lists = returned.filter((each) => each !== undefined && ts.isArrayLiteralExpression(each));
  const single = lists.find(
    ({ elements }) =>
      elements.length === 1 &&
      !ts.isSpreadElement(elements[0]) &&
      !ts.isArrayLiteralExpression(elements[0]),
  );
  if (
    !single ||
    lists.length < returned.length ||
    lists.some(({ elements }) => elements.length > 1 || elements.some(ts.isSpreadElement))
  )
    return null;
  return {
    seen: "The function returns a list of one board at most.",
    question: QUESTION,
    line: lineOf(single),
    approach: "first-only",
  };
};

export const continues: Part = {
  checks: [leavesOnSuccess, returnsOneBoard],
  works(run) {
    const full = takingsOf(run).filter(({ queens }) => queens.length >= run.n - 1);
    const starts = new Set(full.map(({ queens }) => queens[0]));
    return (
      starts.size > 1 &&
      run.timeline.roots.length === 1 &&
      "After it has taken one board, it goes on and takes others."
    );
  },
};
