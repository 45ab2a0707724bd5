// returns: what the search finds comes back from the function, in LeetCode's form.
import ts from "typescript";
import { isOnBoard } from "../../kata/boards";
import type { Flaw } from "../../kata/check-answer";
import { formatCount, nameSquare, plural } from "../../kata/describe";
import { expectedCount } from "../../kata/problems";
import type { Watch } from "../../recording/watch";
import { lineOf } from "../../source/syntax";
import { breaksDownIn } from "../breakdown";
import { entryOf, isInBaseCase, nameOf, prints, returnedBy } from "../code";
import { leftoversOf } from "../leftovers";
import { at, type Check, type Fault, type Part, showing } from "../part";
import { mayMirror } from "../squares";
import { solutionsTaken, takingsOf } from "../takings";

const WANTED = { 51: "a list of boards", 52: "a number" };
/** No fault of the search itself can give a board one of these. */
const FLAWS_OF_FORM: Flaw["kind"][] = ["no-array", "row-is-a-number", "row-is-no-string", "symbol"];

function atEnd(run: Watch): Pick<Fault, "line" | "when"> {
  return { ...at(run, run.timeline.lastStep), line: null };
}

function approachOf(run: Watch): Fault["approach"] {
  const takings = takingsOf(run);
  const entry = entryOf(run);
  const last = entry && ts.isBlock(entry.body) ? entry.body.statements.at(-1) : undefined;
  const endsInPrint =
    takings.length > 0 && last !== undefined && ts.isExpressionStatement(last) && prints(last);
  return endsInPrint || takings.some(({ onlyPrints }) => onlyPrints) ? "prints" : undefined;
}

const returnsNothing: Check = (run) => {
  const entry = entryOf(run);
  if (!entry || returnedBy(entry).some((each) => each !== undefined)) return null;
  const seen = `${nameOf(entry)} has no \`return\` with a value, so LeetCode gets undefined.`;
  return {
    seen,
    question: `Where should ${WANTED[run.problem.id]} come back from?`,
    line: null,
    approach: approachOf(run),
  };
};

const returnsConstant: Check = (run) => {
  const entry = entryOf(run);
  const returned = entry && entry !== run.search ? returnedBy(entry) : [];
  const isEmpty = (each?: ts.Node): boolean =>
    each !== undefined && ["[]", "0"].includes(each.getText());
  if (returned.length === 0 || !returned.every(isEmpty)) return null;
  const seen = `${nameOf(entry!)} returns \`${returned[0]!.getText()}\`, whatever happens before.`;
  return {
    seen,
    question: "Where could the solutions be gathered, and what should be returned instead?",
    line: lineOf(returned.at(-1)!),
    approach: approachOf(run),
  };
};

const hasWrongForm: Check = (run) => {
  const { fault } = run.timeline.recording.check ?? {};
  if (fault?.cause === "wrong-type") {
    const seen = `The function returns ${fault.got}, where LeetCode wants ${WANTED[run.problem.id]}.`;
    return {
      seen,
      question: "Follow the answer back from the last `return`. Where does it come from?",
      approach: approachOf(run),
      ...atEnd(run),
    };
  }
  if (fault?.cause !== "malformed-board") return null;
  const takings = takingsOf(run);
  const isSearchSound =
    takings.length > 0 &&
    leftoversOf(run).length === 0 &&
    takings.every(
      ({ queens }) => queens.length === run.n && queens.every((queen) => isOnBoard(queen, run.n)),
    );
  if (!FLAWS_OF_FORM.includes(fault.flaw.kind) && !isSearchSound) return null;
  const seen = `A board comes back as ${fault.got}, where LeetCode wants ${plural(run.n, "string")} of 'Q' and '.', each ${run.n} long.`;
  return {
    seen,
    question: "What exactly is stored for a full board, and does anything change it later?",
    ...atEnd(run),
  };
};

const losesSolutions: Check = (run) => {
  const { check } = run.timeline.recording;
  const takings = takingsOf(run);
  if (!check || check.count === null || check.count === takings.length || takings.length === 0)
    return null;
  const isPlain = takings.every(
    ({ step }) =>
      !run.timeline.ownSteps(run.timeline.callAt(step)).some((each) => {
        const statement = run.statementAt(each);
        return (
          statement !== undefined &&
          ts.isIfStatement(statement) &&
          isInBaseCase(statement, run.search!)
        );
      }),
  );
  const areAllTrue =
    solutionsTaken(run).length === takings.length &&
    takings.length <= expectedCount(run.n) &&
    !mayMirror(run);
  if (!isPlain || (check.count !== 0 && !areAllTrue)) return null;
  const seen = `The search takes ${plural(takings.length, "board")} here, but the function's answer has ${formatCount(check.count)}.`;
  return {
    seen,
    question:
      "Follow one solution from this line to the last `return`. Where does it get lost, or counted again?",
    approach: approachOf(run),
    ...at(run, takings[0].step),
  };
};

/** Two variables hold the queens, and the answer may be made from the wrong one. */
const variablesDisagree: Check = (run) => {
  const [board, ...others] = run.boards;
  const [taking] = solutionsTaken(run);
  if (!taking || leftoversOf(run).length > 0 || run.problem.id !== 51) return null;
  for (const other of others) {
    const held = other.scenes[taking.step].standing;
    const has = (row: number, column: number): boolean =>
      held.some((it) => it.row === row && it.column === column);
    const missing = taking.queens.find(({ row, column }) => !has(row, column));
    if (!missing || taking.queens.every(({ row, column }) => has(column, row))) continue;
    const seen = `\`${board.holder.name}\` has a queen on ${nameSquare(missing)} as this board is taken, but \`${other.holder.name}\` has none there.`;
    return {
      seen,
      question: "The two should hold the same queens. What is written to each?",
      ...at(run, taking.step),
      ...showing(run, taking.queens, missing),
    };
  }
  return null;
};

const spoilsSolutions: Check = (run) => {
  const { check } = run.timeline.recording;
  const solutions = solutionsTaken(run);
  const distinct = new Set(solutions.map(({ queens }) => queens.map(nameSquare).sort().join()));
  const counts = [takingsOf(run).length, solutions.length, distinct.size];
  if (
    !check ||
    leftoversOf(run).length > 0 ||
    counts.some((count) => count !== expectedCount(run.n))
  )
    return null;
  const seen = `The search takes exactly the ${plural(distinct.size, "solution")} here, but they are not what the function returns.`;
  return {
    seen,
    question: "What is made of a full board, and what happens to that afterwards?",
    ...at(run, solutions[0].step),
  };
};

export const returns: Part = {
  checks: [
    returnsNothing,
    returnsConstant,
    losesSolutions,
    hasWrongForm,
    variablesDisagree,
    spoilsSolutions,
    breaksDownIn("result"),
  ],
  works(run) {
    const { count, fault } = run.timeline.recording.check ?? {};
    const isWellFormed = fault?.cause !== "malformed-board";
    return (
      !!count &&
      count === takingsOf(run).length &&
      isWellFormed &&
      `The ${plural(count, "board")} that the search takes at n = ${run.n} come back in the answer.`
    );
  },
};
