// What is wrong with one answer, in words.
import type { Fault, Flaw } from "../../kata/check-answer";
import { drawBoard, formatCount, nameSharedLine, nameSquare, plural } from "../../kata/describe";
import { expectedCount, type Problem } from "../../kata/problems";
import type { Outcome } from "../../runner/trial";
import { paragraphs } from "../../terminal/format";

const WANTED_TYPE = { 51: "an array of boards", 52: "a number" };
const OTHER_PROBLEM = {
  51: "A count is what problem 52 asks of totalNQueens.",
  52: "A list is what problem 51 asks of solveNQueens.",
};

export function wordMiscount({ n, count }: Outcome): string {
  return `Expected ${expectedCount(n!)}, got ${count}.`;
}

export function wordFault(fault: Fault, outcome: Outcome, { id }: Problem): string {
  const n = outcome.n!;
  const count = outcome.count ?? 0;
  const tally = `Expected ${plural(expectedCount(n), "board")}, got ${formatCount(count)}.`;
  switch (fault.cause) {
    case null:
      return wordMiscount(outcome);
    case "wrong-type":
      return paragraphs(
        `Expected ${WANTED_TYPE[id]}, got ${fault.got}.`,
        fault.suitsOtherProblem && OTHER_PROBLEM[id],
      );
    case "malformed-board":
      return `A board is malformed. Expected ${wantedOf(fault.flaw, n)}.\n  Got: ${fault.got}`;
    case "attacking-queens": {
      const [a, b] = fault.queens;
      return paragraphs(
        `${tally}\nIn this one, two queens attack each other:`,
        drawBoard(fault.board, [a, b]),
        `The queens at ${nameSquare(a)} and ${nameSquare(b)} share ${nameSharedLine(a, b)}.`,
      );
    }
    case "duplicate-board":
      return paragraphs(
        `${tally} Found ${plural(fault.duplicates, "duplicate")}.\nThis board comes more than once:`,
        drawBoard(fault.board),
      );
    case "missing-boards":
      return paragraphs(
        `${tally}\n${formatCount(expectedCount(n) - count)} missing, such as:`,
        drawBoard(fault.board),
      );
  }
}

function wantedOf(flaw: Flaw, n: number): string {
  const rowsAsStrings = `each row as a string such as '${"Q".padEnd(n, ".")}'`;
  switch (flaw.kind) {
    case "no-array":
      return "each board as an array of strings, one a row";
    case "row-count":
      return `${plural(n, "row")}, not ${flaw.found}`;
    case "row-is-a-number":
      return `${rowsAsStrings}, not its queen's column`;
    case "row-is-no-string":
      return rowsAsStrings;
    case "symbol":
      return "only 'Q' for a queen and '.' for an empty square";
    case "row-length":
      return `rows of length ${n}, not of length ${flaw.found}`;
    case "queen-count":
      return `${plural(n, "queen")}, not ${flaw.found}`;
  }
}
