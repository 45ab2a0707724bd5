// The two-dimensional board of most tutorials, derived from problem 51's rung 02 and then run.
import { runInNewContext } from "node:vm";
import { toScript } from "../../source/compile";
import { readProgram, toProgram } from "../../source/program";
import { paragraphs } from "../../terminal/format";
import { rung } from "../rungs";
import { difference, edit } from "./code";
import type { Blocks } from "./fill-blocks";
import { fence } from "./markdown";

const SHOWN_N = 4;
const TO_GRID = [
  [
    "const queens: number[] = []; // queens[row] is the column of that row's queen",
    'const board: string[][] = Array.from({ length: n }, () => Array(n).fill("."));',
  ],
  [
    '  function drawRow(column: number): string {\n    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);\n  }\n\n',
    "",
  ],
  ["queens.map(drawRow)", 'board.map((squares) => squares.join(""))'],
  ["queens.push(column)", 'board[row][column] = "Q"'],
  ["queens.pop()", 'board[row][column] = "."'],
];

/** The change, and the boards that the changed code returns. */
function showChange(before: string, after: string, context: number): string {
  const { code } = toScript(toProgram("grid.ts", after));
  const boards: unknown[] = runInNewContext(`${code}\nsolveNQueens(${SHOWN_N})`);
  const lines = boards.map((board) => JSON.stringify(board).replaceAll(",", ", "));
  const result = fence("text", lines.join("\n"));
  return paragraphs(difference(before, after, context), `For n = ${SHOWN_N} it returns:`, result);
}

export function gridBlocks(): Blocks {
  const withSets = readProgram(rung(2, 51).file).text;
  const withGrid = (): string =>
    TO_GRID.reduce((text, [before, after]) => edit(text, before, after), withSets);
  return {
    grid: () => showChange(withSets, withGrid(), 1),

    gridMistake: (right: string, wrong: string) =>
      showChange(withGrid(), edit(withGrid(), right, wrong), 0),
  };
}
