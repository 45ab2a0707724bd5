import { difference, groupBy, maxBy, range, uniqBy } from "lodash";
import { drawAxes, drawBoard, isDark, solutionsOf } from "./board";
import { columnsOf, fit, type Half, halvesFor } from "./halves";
import { at, type Drawing, line, type Point, svg, text } from "./svg";

const SIDE = 21;

type Squares = (row: number, column: number) => boolean;

function isLight(row: number, column: number): boolean {
  return !isDark(row, column);
}

function queensOn(squares: Squares, queens: number[]): Half {
  return queens.map((column, row) => (squares(row, column) ? column : null));
}

const HALVES: Record<string, Squares> = {
  "A solution": () => true,
  "Its dark half": isDark,
  "Its light half": isLight,
};

/** The first part of a solution as the sum of the other two. */
function drawSum(solution: number[], side: number, parts: Record<string, Squares>): Drawing {
  const n = solution.length;
  const size = n * side;
  return Object.entries(parts).map(([title, squares], index) =>
    at(
      [index * (size + 48), 0],
      text([size / 2, -16], title, "bold"),
      index > 0 ? text([-24, size / 2], index === 1 ? "=" : "+", "large") : "",
      drawBoard({ n, side, queens: queensOn(squares, solution) }),
    ),
  );
}

/** A solution taken apart into halves, and a half into quarters. */
export function halvesAndQuarters(): string {
  const n = 8;
  const solution = solutionsOf(n).find(
    (queens) => queens.filter((column, row) => isDark(row, column)).length === n / 2,
  )!;
  const quarters = drawSum(solution, SIDE, {
    "The dark half": isDark,
    "Its even rows": (row, column) => isDark(row, column) && row % 2 === 0,
    "Its odd rows": (row, column) => isDark(row, column) && row % 2 === 1,
  });
  return svg(640, 446, "A solution split by colour, and its dark half split by row", [
    at([20, 40], drawSum(solution, SIDE, HALVES)),
    at([20, 258], quarters),
  ]);
}

/** The board and the choice of dark rows that lesson 08 works by hand. */
const WORKED = { n: 5, darkRows: [0, 2, 3] };

export function halves(): string {
  const solution = solutionsOf(WORKED.n).find((queens) =>
    queens.every((column, row) => isDark(row, column) === WORKED.darkRows.includes(row)),
  )!;
  const title = "A solution split into its dark half and its light half";
  return svg(556, 200, title, at([20, 40], drawSum(solution, 28, HALVES)));
}

/** Every half for one choice of dark rows, with a line between those that fit together. */
export function matchingHalves(): string {
  const side = 22;
  const pitch = 156; // from one board to the next
  const lightTop = 262;
  const { n, darkRows } = WORKED;
  const size = n * side;
  const { darks, lights } = halvesFor(n, darkRows);
  const leftOf = (index: number, { length }: Half[]): number =>
    330 + (index - (length - 1) / 2) * pitch - size / 2;

  function drawHalves(all: Half[], top: number, labelY: number): Drawing {
    return all.map((queens, index) =>
      at(
        [leftOf(index, all), top],
        drawBoard({ n, side, queens }),
        range(n).map((row) =>
          queens[row] === null ? "" : text([-9, (row + 0.5) * side], row, "small muted"),
        ),
        text([size / 2, labelY], `columns ${columnsOf(queens).join(", ")}`),
      ),
    );
  }
  const links = darks.map((dark, i) =>
    lights.map((light, j) => {
      const from: Point = [leftOf(i, darks) + size / 2, 44 + size + 30];
      const to: Point = [leftOf(j, lights) + size / 2, lightTop - 30];
      return fit(dark, light) ? line([from, to], "thick") : "";
    }),
  );
  const lightRows = difference(range(n), darkRows);
  return svg(660, 420, "The dark halves and the light halves, joined where their columns fit", [
    text([330, 22], `Dark halves, in rows ${darkRows.join(", ")}`, "bold"),
    drawHalves(darks, 44, size + 16),
    links,
    drawHalves(lights, lightTop, -16),
    text([330, lightTop + size + 24], `Light halves, in rows ${lightRows.join(", ")}`, "bold"),
  ]);
}

/** The rows and the columns that have a dark queen. */
function shareOf(queens: number[]): string {
  const dark = queensOn(isDark, queens);
  return String([dark.map((column) => column !== null), dark.toSorted()]);
}

function distinctHalves(colour: Squares, solutions: number[][]): Half[] {
  const all = solutions.map((queens) => queensOn(colour, queens));
  return uniqBy(all, String);
}

function together(dark: Half, light: Half): Half {
  return dark.map((column, row) => column ?? light[row]);
}

/** The solutions with the commonest share of n = 7, as a multiplication table of their halves. */
export function productOfHalves(): string {
  const n = 7;
  const side = 18;
  const pitch = 164; // from one board to the next
  const shares = Object.values(groupBy(solutionsOf(n), shareOf));
  const solutions = maxBy(shares, "length")!;
  const darks = distinctHalves(isDark, solutions);
  const lights = distinctHalves(isLight, solutions);

  const cell = (down: number, right: number, title: string, queens: Half): Drawing =>
    at(
      [34 + right * pitch, 48 + down * (pitch + 20)],
      text([(n * side) / 2, -32], title, down === 0 || right === 0 ? "bold" : "good"),
      drawBoard({ n, side, queens }),
      drawAxes(n, side),
    );
  return svg(508, 562, "Every dark half with every light half is a solution", [
    text([97, 111], `${darks.length} × ${lights.length} = ${solutions.length}`, "large"),
    lights.map((light, j) => cell(0, j + 1, "light half", light)),
    darks.map((dark, i) => [
      cell(i + 1, 0, "dark half", dark),
      lights.map((light, j) => cell(i + 1, j + 1, "solution", together(dark, light))),
    ]),
  ]);
}
