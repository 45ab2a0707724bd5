import { groupBy, maxBy, uniqBy } from "lodash";
import { drawBoard, isDark, solutionsOf } from "./board";
import { at, type Drawing, svg, text } from "./svg";

const SIDE = 21;

type Squares = (row: number, column: number) => boolean;

function isLight(row: number, column: number): boolean {
  return !isDark(row, column);
}

function queensOn(squares: Squares, queens: number[]): (number | null)[] {
  return queens.map((column, row) => (squares(row, column) ? column : null));
}

/** A solution taken apart as rung 08 does it: into halves, and a half into quarters. */
export function halvesAndQuarters(): string {
  const n = 8;
  const size = n * SIDE;
  const solution = solutionsOf(n).find(
    (queens) => queens.filter((column, row) => isDark(row, column)).length === n / 2,
  )!;

  function drawSum(parts: Record<string, Squares>): Drawing {
    return Object.entries(parts).map(([title, squares], index) =>
      at(
        [index * (size + 48), 0],
        text([size / 2, -16], title, "bold"),
        index > 0 ? text([-24, size / 2], index === 1 ? "=" : "+", "large") : "",
        drawBoard({ n, side: SIDE, queens: queensOn(squares, solution) }),
      ),
    );
  }
  const halves = drawSum({
    "A solution": () => true,
    "Its dark half": isDark,
    "Its light half": isLight,
  });
  const quarters = drawSum({
    "The dark half": isDark,
    "Its even rows": (row, column) => isDark(row, column) && row % 2 === 0,
    "Its odd rows": (row, column) => isDark(row, column) && row % 2 === 1,
  });
  const title = "A solution split by colour, and its dark half split by row";
  return svg(640, 446, title, [at([20, 40], halves), at([20, 258], quarters)]);
}

/** The rows and the columns that have a dark queen. */
function shareOf(queens: number[]): string {
  const dark = queensOn(isDark, queens);
  return String([dark.map((column) => column !== null), dark.toSorted()]);
}

/** The solutions with the commonest share of n = 7, as a multiplication table of their halves. */
export function productOfHalves(): string {
  const [n, side, pitch] = [7, 18, 148];
  const shares = Object.values(groupBy(solutionsOf(n), shareOf));
  const solutions = maxBy(shares, "length")!;
  const [darks, lights] = [isDark, isLight].map((colour) =>
    uniqBy(
      solutions.map((queens) => queensOn(colour, queens)),
      String,
    ),
  );

  const cell = (down: number, right: number, title: string, queens: (number | null)[]): Drawing =>
    at(
      [20 + right * pitch, 32 + down * (pitch + 14)],
      text([(n * side) / 2, -14], title, down * right === 0 ? "bold" : "good"),
      drawBoard({ n, side, queens }),
    );
  return svg(462, 500, "Every dark half with every light half is a solution", [
    text([83, 95], `${darks.length} × ${lights.length} = ${solutions.length}`, "large"),
    lights.map((light, j) => cell(0, j + 1, "light half", light)),
    darks.map((dark, i) => [
      cell(i + 1, 0, "dark half", dark),
      lights.map((light, j) =>
        cell(
          i + 1,
          j + 1,
          "solution",
          dark.map((column, row) => column ?? light[row]),
        ),
      ),
    ]),
  ]);
}
