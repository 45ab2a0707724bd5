import { expectedCount } from "../catalog/expected";
import { drawNumberedBoard } from "../terminal/draw-board";
import { formatCount, plural } from "../terminal/format";
import type { Check, Fault, Square } from "./faults";

/** The two queens in brackets, and the line between them. */
function drawAttack(board: string[], [from, to]: [Square, Square]): string {
  const down = Math.sign(to.row - from.row);
  const sideways = Math.sign(to.column - from.column);
  const stroke = down === 0 ? "-" : sideways === 0 ? "|" : down === sideways ? "\\" : "/";
  const length = Math.max(to.row - from.row, Math.abs(to.column - from.column));

  const squares = board.map((row) => [...row]);
  for (let step = 0; step <= length; step++) {
    const isEnd = step === 0 || step === length;
    const row = squares[from.row + step * down];
    const column = from.column + step * sideways;
    if (isEnd || row[column] === ".") row[column] = isEnd ? "[Q]" : stroke;
  }
  return drawNumberedBoard(squares);
}

function sharedLine([a, b]: [Square, Square]): string {
  if (a.row === b.row) return "a row";
  if (a.column === b.column) return "a column";
  return a.row - a.column === b.row - b.column
    ? `a diagonal: row - column is ${a.row - a.column} for both`
    : `an anti-diagonal: row + column is ${a.row + a.column} for both`;
}

export function explainFault(n: number, fault: Fault, count: Check["count"]): string {
  const expected = expectedCount(n);
  const tally = `Expected ${plural(expected, "board")}, got ${formatCount(count ?? 0)}.`;
  switch (fault.kind) {
    case "wrong-type":
    case "malformed-board":
      return [
        fault.kind === "wrong-type" ? "The answer has the wrong type." : "A board is malformed.",
        `  Got:    ${fault.found}\n  Wanted: ${fault.wanted}`,
        ...(fault.hint ? [fault.hint] : []),
      ].join("\n\n");
    case "attacking-queens": {
      const [a, b] = fault.queens.map(({ row, column }) => `row ${row}, column ${column}`);
      const drawing = drawAttack(fault.board, fault.queens);
      return `${tally} In this one, two queens attack each other:\n\n${drawing}\n\nThe queens at ${a} and ${b} share ${sharedLine(fault.queens)}.`;
    }
    case "duplicate-board":
      return `${tally} Found ${plural(fault.surplus, "duplicate")}. This board comes more than once:\n\n${drawNumberedBoard(fault.board)}`;
    case "missing-boards":
      return `${tally} ${formatCount(fault.missing)} missing, such as:\n\n${drawNumberedBoard(fault.board)}`;
    case "wrong-count":
      return `Expected ${expected}, got ${count}.`;
  }
}
