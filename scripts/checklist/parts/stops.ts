// stops: a full board, and only a full board, is taken as a solution.
import ts from "typescript";
import { plural } from "../../kata/describe";
import { arePeaceful, attackerAmong } from "../../recording/board/board";
import { isBlank, isInteger } from "../../recording/value";
import type { Watch } from "../../recording/watch";
import { namesIn } from "../../source/names";
import {
  descendants,
  isComparison,
  isInside,
  lineOf,
  subtreeOf,
  wordsIn,
} from "../../source/syntax";
import { codeInUse, entryOf, guardsOf, isInSearchLoop, nameOf, returnedBy } from "../code";
import { lostFrom } from "../leftovers";
import { areInLine, firstMisstep, linesOf } from "../levels";
import { at, type Check, type Part, showing } from "../part";
import { baseCaseSteps, queensOf, type Taking, takingsOf } from "../takings";

/** The calls that have so many queens, one a line. */
function callsWith(run: Watch, count: number): number[] {
  return [...run.timeline.recording.calls.keys()].filter((call) => {
    const queens = queensOf(run, call);
    return queens.length === count && areInLine(run, queens);
  });
}

/** Does some `if` or `?` in this code compare anything with the board's size? */
function asksIfFull({ timeline, n }: Watch, code: ts.Node[]): boolean {
  const sizes = [n - 1, n, 2 ** n - 1];
  function isSize(word: string): boolean {
    const [value, ...earlier] = timeline.historyOf(word).toReversed();
    // A global that keeps the size may start as 0.
    const isConstant = earlier.every(isBlank) && isInteger(value) && sizes.includes(value);
    return isConstant || word.endsWith(".length") || word.endsWith(".size");
  }
  const conditions = [
    ...code.filter(ts.isIfStatement).map(({ expression }) => expression),
    ...code.filter(ts.isConditionalExpression).map(({ condition }) => condition),
  ];
  const comparisons = conditions.flatMap(subtreeOf).filter(isComparison);
  const operands = comparisons.flatMap(({ left, right }) => [left, right]);
  const amounts = operands.filter(
    (each) => !ts.isElementAccessExpression(each) && !ts.isCallExpression(each),
  );
  return amounts.flatMap(wordsIn).some(isSize);
}

/** A search may deal with its last line without a queen, but then it asks which squares are free. */
function ignoresNextLine(run: Watch, { queens, step }: Taking): boolean {
  const isStuck = linesOf(run)!
    .squares(queens.length)
    .every((square) => attackerAmong(queens, square));
  const taken = new Set(takingsOf(run).map(({ call }) => call));
  const peers = callsWith(run, queens.length);
  const hasOneGuard =
    guardsOf(run.search!).length === 1 &&
    !descendants(run.statementAt(step) ?? run.tree).some(ts.isConditionalExpression);
  return isStuck || (hasOneGuard && peers.length > 1 && peers.every((call) => taken.has(call)));
}

const takesTooSoon: Check = (run) => {
  const { n, search } = run;
  if (firstMisstep(run) || run.timeline.roots.length > n) return null;
  const looping = new Set(run.turns.map(({ call }) => call));
  const early = takingsOf(run).filter(
    ({ queens, call, step }) => queens.length < n && !looping.has(call) && step < lostFrom(run),
  );
  const sound = early.filter(({ queens }) => areInLine(run, queens) && arePeaceful(queens, n));
  const taking = sound.find((each) => ignoresNextLine(run, each));
  if (!taking) return null;

  const statement = run.statementAt(taking.step);
  const guard = guardsOf(search!).find((each) => statement && isInside(statement, each));
  return {
    seen: `A board with only ${plural(taking.queens.length, "queen")} is taken as a solution.`,
    question: "How many queens stand when the search is done, and what does this test see then?",
    ...at(run, taking.step),
    ...(guard && { line: lineOf(guard) }),
    ...showing(run, taking.queens),
  };
};

const passesFullBoard: Check = (run) => {
  const { timeline, turns, search, n } = run;
  if (!search || firstMisstep(run) || takingsOf(run).some(({ queens }) => queens.length <= n)) {
    return null;
  }
  // It may take the board in its loop, as the last queen is placed.
  if (asksIfFull(run, descendants(search).filter(isInSearchLoop))) return null;
  const call = callsWith(run, n).find((each) => baseCaseSteps(run, each).length === 0);
  if (call === undefined) return null;

  const goesOn = turns.some((turn) => turn.call === call)
    ? ", and looks for a square for one more"
    : "";
  return {
    seen: `A call gets all ${n} queens${goesOn}. No base case runs in it.`,
    question: "How can a call tell that the board is full, and what should it do then?",
    ...at(run, timeline.recording.calls[call].firstStep),
    line: null,
    ...showing(run, queensOf(run, call)),
  };
};

/** Is the variable that is returned mentioned nowhere but there and where it is declared? */
function isAnswerIdle(run: Watch): boolean {
  const entry = entryOf(run);
  const answer = entry && returnedBy(entry).at(-1);
  if (!answer || !ts.isIdentifier(answer)) return false;
  const mentions = descendants(run.tree).filter(
    (node) => ts.isIdentifier(node) && node.text === answer.text,
  );
  const isEmpty = namesIn(answer)
    .of(answer)!
    .values.every((value) => wordsIn(value).length === 0);
  return mentions.length === 2 && isEmpty;
}

const neverAsks: Check = (run) => {
  const { search, timeline, board } = run;
  const { check, stop } = timeline.recording;
  const hasAnswers = (check?.count ?? 0) > 0 && check?.fault?.cause !== "malformed-board";
  const mayAskOtherwise = search
    ? guardsOf(search).length > 0
    : stop !== null || !(board?.queens.length === 0 || isAnswerIdle(run));
  const code = search ? descendants(search) : codeInUse(run);
  if (hasAnswers || mayAskOtherwise || asksIfFull(run, code)) return null;
  return {
    seen: `${search ? `No test in ${nameOf(search)}` : "No test"} asks whether the board is full.`,
    question: "When is the search done with a board, and what should happen to it then?",
    line: null,
  };
};

export const stops: Part = {
  checks: [takesTooSoon, passesFullBoard, neverAsks],
  works(run) {
    const takings = takingsOf(run);
    const areFull = takings.length > 0 && takings.every(({ queens }) => queens.length === run.n);
    return areFull && "It takes a board as a solution when that is full, and not before.";
  },
};
