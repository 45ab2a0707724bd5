// rejects: the test turns down every attacked square and no free one, given the queens of its state.
import ts from "typescript";
import { attacks, isOnBoard, isSameSquare, type Square } from "../../kata/boards";
import { nameSharedLine, nameSquare } from "../../kata/describe";
import { arePeaceful, attackerAmong, type Queen } from "../../recording/board/board";
import { formOf } from "../../recording/board/holder";
import { TELLING_N } from "../../recording/record";
import { OUTSIDE } from "../../recording/recording";
import type { Turn } from "../../recording/turns";
import { isCollection, showValue } from "../../recording/value";
import type { Watch } from "../../recording/watch";
import { isCallOf } from "../../source/calls";
import { descendants, lineOf, methodOf } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import { codeInUse, isInBaseCase, isInSearchLoop, prints } from "../code";
import { cleanUntil, leftoversOf } from "../leftovers";
import { firstMisstep, linesOf } from "../levels";
import { at, causedBy, type Check, type Fault, type Part, showing } from "../part";
import { meetsEverySquare } from "./tries";
import { refusalsOf, sweepsOf } from "../squares";

/** A column and two diagonals. */
const LINES_OF_ATTACK = 3;

/** What a turn's test said, up to a step: "`isValid(2, 1)` returned true". Null for no helper. */
function quoteTest(run: Watch, turn: Turn, until: number): { words: string; line: number } | null {
  const { timeline, tree, search } = run;
  const replies = timeline.recording.replies.filter(
    ({ step }) => turn.steps.includes(step) && step <= until,
  );
  const calls = descendants(tree).filter(ts.isCallExpression);
  const tests = replies.flatMap(({ step, offset, value }) => {
    const call = calls.find(({ end }) => end === offset)!;
    const statement = run.statementAt(step)!;
    const decides = ts.isIfStatement(statement) || typeof value === "boolean";
    if (!decides || isCallOf(call, search!) || isCollection(value)) return [];
    const shown = call.arguments.map((argument) => {
      const given = timeline.valueAt(step, argument.getText());
      return typeof given === "number" ? given : argument.getText();
    });
    return {
      words: `\`${call.expression.getText()}(${shown.join(", ")})\` returned ${showValue(value)}`,
      line: lineOf(call),
    };
  });
  // Of several tests, none can be said to have been the one.
  return tests.length === 1 ? tests[0] : null;
}

/** The line of a turn's one `if` before a step. */
function lineOfTest(run: Watch, turn: Turn, until: number): number | null {
  const statements = turn.steps
    .filter((step) => step <= until)
    .map((step) => run.statementAt(step));
  const tests = new Set(statements.filter((each) => each && ts.isIfStatement(each)));
  return tests.size === 1 ? lineOf([...tests][0]!) : null;
}

/** Some searches build whole boards first, and test them afterwards. */
function testsLast(run: Watch): boolean {
  const { search, timeline } = run;
  const isLateTest = (node: ts.Node): boolean => {
    if (ts.isIfStatement(node) || ts.isConditionalExpression(node))
      return search !== undefined && isInBaseCase(node, search) && !prints(node);
    return (
      methodOf(node) === "filter" &&
      !isInSearchLoop(node) &&
      !descendants(search ?? node).includes(node)
    );
  };
  const [firstRoot] = timeline.recording.calls;
  const asksAfterwards = timeline.recording.replies.some(
    ({ step, value }) =>
      typeof value === "boolean" &&
      timeline.callAt(step) === OUTSIDE &&
      !timeline.isReturn(step) &&
      step > (firstRoot?.lastStep ?? -1),
  );
  return asksAfterwards || codeInUse(run).some(isLateTest);
}

function describeAttack(run: Watch, queen: Queen, attacker: Square): Fault {
  const turn = run.turns.find(({ steps }) => steps.includes(queen.step));
  const test = turn && quoteTest(run, turn, queen.after[0].step);
  const shared = `They share ${nameSharedLine(attacker, queen)}.`;
  const seen = test
    ? `${test.words} with a queen on ${nameSquare(attacker)}, and the search went on from ${nameSquare(queen)}. ${shared}`
    : `The search goes on from a queen on ${nameSquare(queen)}, with one on ${nameSquare(attacker)}. ${shared}`;
  const line =
    test?.line ?? (turn && lineOfTest(run, turn, queen.after[0].step)) ?? at(run, queen.step).line;
  const question = "Which test should have turned that square down, and what did it look at?";
  return {
    seen,
    question,
    ...at(run, queen.step),
    line,
    ...showing(run, [...queen.before, queen], attacker, queen),
  };
}

const letsAttackIn: Check = (run) => {
  const { board, n } = run;
  if (!board || firstMisstep(run) || testsLast(run)) return null;
  // Leftovers only add to a grid or a set, but they shift the rows of a list.
  const onlyAdds = leftoversOf(run).every(
    ({ name, isLoss }) =>
      !isLoss &&
      run.boards.every(({ holder }) => holder.name !== name || formOf(holder).kind !== "list"),
  );
  const until = onlyAdds ? Infinity : cleanUntil(run);
  for (const queen of board.queens) {
    const [next] = queen.after;
    // A queen who is only tried out is gone, or left behind, before another one comes.
    if (!next || next.step === queen.step || queen.step > until) continue;
    const attacker = attackerAmong(queen.before, queen);
    if (attacker && isOnBoard(queen, n) && arePeaceful(queen.before, n))
      return describeAttack(run, queen, attacker);
  }
  return null;
};

const turnsFreeDown: Check = (run) => {
  const refusal = refusalsOf(run).find(({ leftover }) => !leftover);
  if (!refusal) return null;
  const { look, queens } = refusal;
  const step = look.turn.steps.at(-1)!;
  const test = quoteTest(run, look.turn, step);
  const seen = `No queen attacks ${nameSquare(look)}, but ${test ? `${test.words} and ` : ""}it gets no queen.`;
  const line = test?.line ?? lineOfTest(run, look.turn, step);
  return {
    seen,
    question: "Why is that square turned down?",
    ...at(run, step),
    line,
    ...showing(run, queens, look),
  };
};

const filtersFreeOut: Check = (run) => {
  for (const sweep of sweepsOf(run)) {
    const { queens, looks, unused, last, exit } = sweep;
    const square = unused.find((each) => !looks.some((look) => isSameSquare(look, each)));
    if (!square || exit !== null || meetsEverySquare(run, sweep) || last.steps[0] > cleanUntil(run))
      continue;
    const seen = `No queen attacks ${nameSquare(square)}, but it is not among the squares that the loop is given.`;
    const question = "What marks that square as attacked?";
    return {
      seen,
      question,
      ...causedBy(run, last.steps.at(-1)!, null),
      ...showing(run, queens, square),
    };
  }
  return null;
};

const letsNothingIn: Check = (run) => {
  const { timeline, turns, n } = run;
  const { calls, stop } = timeline.recording;
  if (calls.length !== 1 || stop || turns.length < n) return null;
  const isTurnedDown = ({ steps }: Turn): boolean =>
    steps.every(
      (step) => !ts.isExpressionStatement(run.statementAt(step)!) || prints(run.statementAt(step)!),
    );
  if (!turns.every(isTurnedDown)) return null;
  const [first] = turns;
  const step = first.steps.at(-1)!;
  const test = quoteTest(run, first, step);
  const seen = `No queen has been placed yet, but the loop passes over all ${turns.length} squares${test ? `: ${test.words}` : ""}.`;
  return {
    seen,
    question: "What should the test say on an empty board?",
    ...at(run, step),
    line: test?.line ?? lineOfTest(run, first, step),
  };
};

const letsAllIn: Check = (run) => {
  const { timeline, n } = run;
  const { calls } = timeline.recording;
  if (
    run.board?.queens.length ||
    firstMisstep(run) ||
    testsLast(run) ||
    timeline.roots.length !== 1
  )
    return null;
  const second = timeline.children[timeline.children[0][0]] ?? [];
  if (second.length !== n || !second.every((call) => timeline.children[call].length > 0))
    return null;
  const seen = `Below the first call's first choice, the search goes on from all ${n} squares of the next line.`;
  return {
    seen,
    question: "Which of them does the first queen attack, and what would tell the search so?",
    ...at(run, calls[second[0]].firstStep - 1),
    line: null,
  };
};

export const rejects: Part = {
  checks: [
    letsAttackIn,
    turnsFreeDown,
    filtersFreeOut,
    letsNothingIn,
    letsAllIn,
    breaksDownIn("test"),
  ],
  works(run) {
    if (cleanUntil(run) < Infinity || refusalsOf(run).length > 0 || testsLast(run)) return null;
    // Each line of attack must have been the only reason to keep some square empty.
    const reasons = sweepsOf(run).flatMap(({ queens, exit }) => {
      const squares =
        exit === null && queens.length > 0 ? linesOf(run)!.squares(queens.length) : [];
      const attackers = squares.map((square) =>
        queens.filter((queen) => attacks(queen, square)).map((queen) => directionOf(queen, square)),
      );
      return attackers.filter(({ length }) => length === 1).flat();
    });
    return (
      run.n > TELLING_N &&
      new Set(reasons).size === LINES_OF_ATTACK &&
      "Every attacked square was turned down, and no free one."
    );
  },
};

function directionOf(from: Square, to: Square): number {
  const [down, sideways] = [to.row - from.row, to.column - from.column];
  return Math.sign(down * sideways);
}
