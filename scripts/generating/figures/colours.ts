import { expectedBoards } from "../../catalog/expected";
import { toColumns } from "../../checking/boards";
import { drawBoard } from "./board";
import { at, type Drawing, svg, text } from "./svg";

const N = 8;
const SIDE = 21;

type Part = [title: string, includes: (row: number, column: number) => boolean];

function isDark(row: number, column: number): boolean {
  return (row + column) % 2 === 0;
}

/** A solution taken apart as rung 08 does it: into halves, and a half into quarters. */
export function halvesAndQuarters(): string {
  const solution = expectedBoards(N)!
    .map(toColumns)
    .find((queens) => queens.filter((column, row) => isDark(row, column)).length === N / 2)!;

  function drawSum(...parts: Part[]): Drawing {
    return parts.map(([title, includes], index) => {
      const queens = solution.map((column, row) => (includes(row, column) ? column : null));
      const size = N * SIDE;
      return at(
        [index * (size + 48), 0],
        text([size / 2, -16], title, "bold"),
        text([-24, size / 2], ["", "=", "+"][index], "large"),
        drawBoard({ n: N, side: SIDE, queens }),
      );
    });
  }
  return svg(640, 446, "A solution split by colour, and its dark half split by row", [
    at(
      [20, 40],
      drawSum(
        ["A solution", (): boolean => true],
        ["Its dark half", isDark],
        ["Its light half", (row, column): boolean => !isDark(row, column)],
      ),
    ),
    at(
      [20, 258],
      drawSum(
        ["The dark half", isDark],
        ["Its even rows", (row, column): boolean => isDark(row, column) && row % 2 === 0],
        ["Its odd rows", (row, column): boolean => isDark(row, column) && row % 2 === 1],
      ),
    ),
  ]);
}
