// returns: what the search finds comes back from the function, in LeetCode's form.
import ts from "typescript";
import { isOnBoard, isSameSquare, type Square } from "../../kata/boards";
import type { Flaw } from "../../kata/check-answer";
import { formatCount, nameSquare, plural } from "../../kata/describe";
import { expectedCount } from "../../kata/problems";
import type { Watch } from "../../recording/watch";
import { namesIn } from "../../source/names";
import { isAssignment, lineOf, ownerOf, wordsIn } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import { codeInUse, entryOf, nameOf, prints, returnedBy } from "../code";
import { leftoversOf } from "../leftovers";
import { firstMisstep } from "../levels";
import { at, type Check, type Fault, type Part, showing } from "../part";
import { mayMirror } from "../squares";
import { queensOf, solutionsTaken, type Taking, takingsOf } from "../takings";
import { testsLast } from "../tests";

const WANTED = { 51: "a list of boards", 52: "a number" };
/** No fault of the search itself can give a board one of these. */
const FLAWS_OF_FORM: Flaw["kind"][] = ["no-array", "row-is-a-number", "row-is-no-string", "symbol"];

function approachOf(run: Watch): Fault["approach"] {
  const takings = takingsOf(run);
  const body = entryOf(run)?.body;
  const last = body && ts.isBlock(body) ? body.statements.at(-1) : undefined;
  const endsInPrint = last !== undefined && ts.isExpressionStatement(last) && prints(last);
  const showsResult =
    takings.some(({ onlyPrints }) => onlyPrints) || (endsInPrint && takings.length > 0);
  return showsResult ? "prints" : undefined;
}

function countDistinct(takings: Taking[]): number {
  return new Set(takings.map(({ queens }) => queens.map(nameSquare).sort().join())).size;
}

const returnsNothing: Check = (run) => {
  const entry = entryOf(run);
  if (!entry || returnedBy(entry).some((each) => each !== undefined)) return null;
  return {
    seen: `${nameOf(entry)} has no \`return\` with a value, so LeetCode gets undefined.`,
    question: `Where should ${WANTED[run.problem.id]} come back from?`,
    approach: approachOf(run),
    line: null,
  };
};

const returnsConstant: Check = (run) => {
  const entry = entryOf(run);
  const [only, ...others] = entry ? returnedBy(entry) : [];
  if (!only || others.length > 0 || wordsIn(only).length > 0) return null;
  return {
    seen: `${nameOf(entry!)} returns this, whatever has happened before.`,
    question: "Where could the solutions be gathered, and what should be returned instead?",
    approach: approachOf(run),
    line: lineOf(only),
  };
};

const losesSolutions: Check = (run) => {
  const count = run.timeline.recording.check?.count ?? null;
  const takings = takingsOf(run);
  if (count === null || count === takings.length || takings.length === 0 || testsLast(run)) {
    return null;
  }
  // Only then does each board that is taken stand for exactly one in the answer.
  const areFull = takings.every(({ queens }) => queens.length === run.n);
  const fullCalls = [...run.timeline.recording.calls.keys()].filter(
    (call) => queensOf(run, call).length === run.n,
  );
  const areAll = fullCalls.length === takings.length;
  const isOneToOne =
    areFull && areAll && countDistinct(takings) === takings.length && !mayMirror(run) && run.n > 1;
  if (count !== 0 && !isOneToOne) return null;
  return {
    seen: `The search takes ${plural(takings.length, "board")} here, but the function returns ${run.problem.id === 51 ? "a list of " : ""}${formatCount(count)}.`,
    question:
      "Follow one solution from the base case to the last `return`. Where is it lost, or counted again?",
    approach: approachOf(run),
    ...at(run, takings[0].step),
    line: null,
  };
};

const hasWrongType: Check = (run) => {
  const { fault } = run.timeline.recording.check ?? {};
  if (fault?.cause !== "wrong-type") return null;
  return {
    seen: `The function returns ${fault.got}, where LeetCode wants ${WANTED[run.problem.id]}.`,
    question: "Follow the answer back from the last `return`. Where does it come from?",
    approach: approachOf(run),
    ...at(run, run.timeline.lastStep),
    line: null,
  };
};

/** Two variables hold the queens, and the answer may be made from the wrong one. */
const variablesDisagree: Check = (run) => {
  const [board, ...others] = run.boards;
  const [taking] = solutionsTaken(run);
  if (!taking || leftoversOf(run).length > 0 || run.problem.id !== 51) return null;
  if (firstMisstep(run)) return null;
  for (const other of others) {
    const isHeld = (square: Square): boolean =>
      other.scenes[taking.step].standing.some((queen) => isSameSquare(queen, square));
    const missing = taking.queens.find((queen) => !isHeld(queen));
    const isTurned = (turn: (square: Square) => Square): boolean =>
      taking.queens.map(turn).every(isHeld);
    const isSameBoard =
      isTurned(({ row, column }) => ({ row: column, column: row })) ||
      isTurned(({ row, column }) => ({ row: run.n - 1 - row, column })) ||
      isTurned(({ row, column }) => ({ row, column: run.n - 1 - column }));
    if (!missing || isSameBoard) continue;
    return {
      seen: `As this board is taken, \`${board.holder.name}\` has a queen on ${nameSquare(missing)}, and \`${other.holder.name}\` has none there.`,
      question: "The two should hold the same queens. What is written to each?",
      ...at(run, taking.step),
      ...showing(run, taking.queens, missing),
    };
  }
  return null;
};

const malformsBoards: Check = (run) => {
  const { timeline, n } = run;
  const { fault } = timeline.recording.check ?? {};
  if (fault?.cause !== "malformed-board") return null;
  const takings = takingsOf(run);
  const isWhole = ({ queens }: Taking): boolean =>
    queens.length === n && queens.every((queen) => isOnBoard(queen, n));
  const isSearchSound =
    takings.length > 0 && takings.every(isWhole) && leftoversOf(run).length === 0 && n > 1;
  const hasNoQueens = !run.search && run.board?.queens.length === 0;
  if (!FLAWS_OF_FORM.includes(fault.flaw.kind) && !isSearchSound && !hasNoQueens) return null;
  return {
    seen: `A board comes back as ${fault.got}, where LeetCode wants ${plural(n, "string")} of ${plural(n, "square")}, with one 'Q' among the '.' in each.`,
    question: "What exactly is stored for a full board, and does anything change it later?",
    ...at(run, timeline.lastStep),
    line: null,
  };
};

const spoilsSolutions: Check = (run) => {
  const solutions = solutionsTaken(run);
  const counts = [takingsOf(run).length, solutions.length, countDistinct(solutions)];
  const takesExactlyThem = counts.every((count) => count === expectedCount(run.n));
  const hasAnswered = run.timeline.recording.check !== null;
  if (!hasAnswered || !takesExactlyThem || leftoversOf(run).length > 0 || run.n === 1) return null;
  return {
    seen: `The search takes exactly the ${plural(solutions.length, "solution")} here, but they are not what the function returns.`,
    question: "What is made of a full board, and what happens to that afterwards?",
    ...at(run, solutions[0].step),
    line: null,
  };
};

const keepsOldAnswers: Check = (run) => {
  const entry = entryOf(run);
  const answer = entry && returnedBy(entry).at(-1);
  if (!answer || !ts.isIdentifier(answer)) return null;
  const name = namesIn(answer).of(answer)!;
  const [declaration] = name.declarations;
  if (!declaration || ownerOf(declaration)) return null;

  const isReset = (node: ts.Node): boolean =>
    isAssignment(node) && wordsIn(node.left).includes(name.text);
  if (codeInUse(run).some(isReset) || name.properties.includes("splice")) return null;
  return {
    seen: `\`${name.text}\` is declared outside ${nameOf(entry)}, which returns it and never gives it a fresh value.`,
    question:
      "LeetCode calls one loaded copy again and again. What does the second call start with?",
    line: lineOf(declaration),
  };
};

export const returns: Part = {
  checks: [
    returnsNothing,
    returnsConstant,
    losesSolutions,
    hasWrongType,
    variablesDisagree,
    malformsBoards,
    spoilsSolutions,
    breaksDownIn("result"),
    keepsOldAnswers,
  ],
  // A search that is too broken to fill four rows may still fill one, and so show its answer's form.
  showsOnOneSquare: true,
  works(run) {
    const { count, fault } = run.timeline.recording.check ?? {};
    const isWhole = count === takingsOf(run).length && fault?.cause !== "malformed-board";
    return isWhole && count > 1 && "Every board that the search takes comes back in the answer.";
  },
};
