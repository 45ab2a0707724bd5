// rejects: the test turns down every attacked square and no free one, given the queens of its state.
import ts from "typescript";
import { attacks, isOnBoard, type Square } from "../../kata/boards";
import { nameSharedLine, nameSquare } from "../../kata/describe";
import { arePeaceful, attackerAmong, type Queen } from "../../recording/board/board";
import type { Look } from "../../recording/board/looks";
import { TELLING_N } from "../../recording/record";
import type { Turn } from "../../recording/turns";
import type { Watch } from "../../recording/watch";
import { masksIn } from "../../source/names";
import { breaksDownIn } from "../breakdown";
import { prints } from "../code";
import { cleanUntil, markedVariables, wholeUntil } from "../leftovers";
import { firstMisstep, levelParameterOf, linesOf, staysInOneRow } from "../levels";
import { at, type Check, type Fault, type Part, showing } from "../part";
import { refusalsOf, sweepsOf } from "../squares";
import { takingsOf } from "../takings";
import { testIn, testsLast } from "../tests";

/** A column and two diagonals. */
const LINES_OF_ATTACK = 3;

/** The step at which the search goes on from a queen. One who is only tried out has none. */
function stepBelow({ looks, board }: Watch, queen: Queen): number | undefined {
  const next = queen.after.find(({ step }) => step > queen.step);
  const isBelow = ({ turn }: Look): boolean => board!.chosenFor(turn.call).at(-1) === queen;
  return next?.step ?? looks.find(isBelow)?.turn.steps[0];
}

/** 0 for a row or a column, and 1 and -1 for the two diagonals. */
function directionOf(from: Square, to: Square): number {
  return Math.sign((to.row - from.row) * (to.column - from.column));
}

/** Upside down, each diagonal is the other. So it is named only if the file counts rows as drawn. */
function nameAttack(run: Watch, attacker: Square, queen: Square): string {
  const mayBeFlipped = levelParameterOf(run) !== null && run.board!.holder.row === null;
  const isDiagonal = directionOf(attacker, queen) !== 0;
  return mayBeFlipped && isDiagonal ? "a diagonal" : nameSharedLine(attacker, queen);
}

function describeAttack(run: Watch, queen: Queen, attacker: Square): Fault {
  const turn = run.turns.find(({ steps }) => steps.includes(queen.step));
  const test = turn && testIn(run, turn, stepBelow(run, queen)!);
  const seen = test?.words
    ? `${test.words} with a queen on ${nameSquare(attacker)}, and the search went on from ${nameSquare(queen)}.`
    : `The search goes on from a queen on ${nameSquare(queen)}, with one on ${nameSquare(attacker)}.`;
  return {
    seen: `${seen} The two share ${nameAttack(run, attacker, queen)}.`,
    question: "Which test should have turned that square down, and what did it look at?",
    ...at(run, queen.step),
    ...(test?.line && { line: test.line }),
    ...showing(run, [...queen.before, queen], attacker, queen),
  };
}

const letsAttackIn: Check = (run) => {
  const { board, n } = run;
  if (!board || firstMisstep(run) || testsLast(run) || staysInOneRow(run)) return null;
  const until = wholeUntil(run);

  for (const queen of board.queens.filter(({ step }) => step <= until)) {
    const attacker = attackerAmong(queen.before, queen);
    if (!attacker || !isOnBoard(queen, n) || !arePeaceful(queen.before, n)) continue;
    if (stepBelow(run, queen) !== undefined) return describeAttack(run, queen, attacker);
  }
  return null;
};

/** Wherever the test stands, an attack that reaches the answer has got past it. */
const takesAttackedBoard: Check = (run) => {
  const { timeline, n } = run;
  const takings = takingsOf(run);
  const allReachAnswer = timeline.recording.check?.count === takings.length;
  if (!allReachAnswer || firstMisstep(run) || cleanUntil(run) < Infinity) return null;
  for (const { queens, step } of takings) {
    const queen = queens.find((each) => attackerAmong(each.before, each));
    if (!queen || !queens.every((each) => isOnBoard(each, n))) continue;
    const attacker = attackerAmong(queen.before, queen)!;
    return {
      seen: `This board is taken as a solution, but the queens on ${nameSquare(attacker)} and ${nameSquare(queen)} share ${nameAttack(run, attacker, queen)}.`,
      question: "Which test should have turned it down, and what did it look at?",
      ...at(run, step),
      line: null,
      ...showing(run, queens, attacker, queen),
    };
  }
  return null;
};

const turnsFreeDown: Check = (run) => {
  const refusal = refusalsOf(run).find(({ leftover }) => !leftover);
  if (!refusal) return null;
  const { look, queens } = refusal;
  const step = look.turn.steps.at(-1)!;
  const { words, line } = testIn(run, look.turn, step);
  return {
    seen: `No queen attacks ${nameSquare(look)}, but ${words ? `${words}, and ` : ""}it gets no queen.`,
    question: "Why is that square turned down?",
    ...at(run, step),
    line,
    ...showing(run, queens, look),
  };
};

const filtersFreeOut: Check = (run) => {
  const sweeps = sweepsOf(run).filter(
    ({ exit, last }) => exit === null && last.steps[0] < cleanUntil(run),
  );
  const sweep = sweeps.find(({ isFiltered, unseen }) => isFiltered && unseen.length > 0);
  // A list may lack a square for two reasons: its maker has turned it down, or never tried it.
  if (!sweep || !run.board!.holder.column!.isBit) return null;
  const [square] = sweep.unseen;
  return {
    seen: `No queen attacks ${nameSquare(square)}, but it is not among the squares that the loop is given.`,
    question: "What marks that square as attacked?",
    ...at(run, sweep.last.steps.at(-1)!),
    line: null,
    ...showing(run, sweep.queens, square),
  };
};

const letsNothingIn: Check = (run) => {
  const { timeline, turns, n } = run;
  const { calls, stop } = timeline.recording;
  const acts = (statement: ts.Node): boolean =>
    ts.isExpressionStatement(statement) && !prints(statement);
  const isIdle = ({ steps }: Turn): boolean => !steps.some((step) => acts(run.statementAt(step)!));
  if (calls.length !== 1 || stop || turns.length < n || !turns.every(isIdle)) return null;
  const step = turns[0].steps.at(-1)!;
  const { words, line } = testIn(run, turns[0], step);
  return {
    seen: `In the very first call, the loop passes over all ${turns.length} squares${words ? `: ${words}` : ""}.`,
    question: "What should the test say on an empty board?",
    ...at(run, step),
    line,
  };
};

/** With no board to read, the number of calls still tells: the first queen attacks two squares. */
const letsAllIn: Check = (run) => {
  const { timeline, board, n } = run;
  const { children, roots, recording } = timeline;
  if (board?.queens.length || firstMisstep(run) || testsLast(run) || roots.length !== 1) {
    return null;
  }
  // A test is not to blame if it is never told of a queen.
  const hasTest = run.turns[0]?.steps.some((step) => ts.isIfStatement(run.statementAt(step)!));
  const keepsState = markedVariables(run).length > 0 || masksIn(run.tree).length > 0;
  if (hasTest && !keepsState) return null;

  const second = children[children[0][0]] ?? [];
  if (second.length !== n || second.some((call) => children[call].length === 0)) return null;
  return {
    seen: `Below its first choice, the search goes on from all ${n} squares of the next row.`,
    question: "Which of them does the first queen attack, and what would tell the search so?",
    ...at(run, recording.calls[second[0]].firstStep - 1),
    line: null,
  };
};

export const rejects: Part = {
  checks: [
    letsAttackIn,
    takesAttackedBoard,
    turnsFreeDown,
    filtersFreeOut,
    letsNothingIn,
    letsAllIn,
    breaksDownIn("test"),
  ],
  works(run) {
    const isBlurred = cleanUntil(run) < Infinity || refusalsOf(run).length > 0 || testsLast(run);
    if (run.n <= TELLING_N || isBlurred) return null;
    // Each line of attack must have been the only reason to keep some square empty.
    const soleReasons = sweepsOf(run).flatMap(({ queens, looks, isFiltered }) => {
      const squares = isFiltered ? linesOf(run)!.squares(queens.length) : looks;
      return squares.flatMap((square) => {
        const attackers = queens.filter((queen) => attacks(queen, square));
        return attackers.length === 1 ? directionOf(attackers[0], square) : [];
      });
    });
    const hasSeenAll = new Set(soleReasons).size === LINES_OF_ATTACK;
    return (
      hasSeenAll &&
      "Attacks along a line and along both diagonals were turned down, and no free square was."
    );
  },
};
