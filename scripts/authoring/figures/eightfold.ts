// The figures of lesson 07, all for n = 8.
import { groupBy, min, sortBy, uniq } from "lodash";
import { imagesOf, transpose } from "../../kata/images";
import type { Watch } from "../../recording/watch";
import { recorded } from "../rung-runner";
import { centreOf, drawAxes, drawBoard, solutionsOf } from "./board";
import { edgeQueens, isKept, smallestGap, tiesOf } from "./edges";
import { at, box, circle, type Drawing, line, svg, text } from "./svg";

const N = 8;
const LAST = N - 1;
/** The way off the board, as [down, right], from the top, bottom, left and right edges. */
const OUTWARDS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const FAMILY_LETTERS = "ABCDEFGHIJKL";
const TURNS = ["As it is", "A quarter turn", "A half turn", "Three quarters"];

/** 0 for a board with a corner queen; else how many edges have the smallest gap. */
function kindOf(queens: number[]): number {
  return queens[0] === 0 ? 0 : tiesOf(queens);
}

function isEdge(rowOrColumn: number): boolean {
  return rowOrColumn === 0 || rowOrColumn === LAST;
}

function firstKept(kind: number): number[] {
  return solutionsOf(N).find((queens) => isKept(queens) && kindOf(queens) === kind)!;
}

function drawFrame(side: number): Drawing {
  return box([-2, -2], N * side + 4, N * side + 4, "thick");
}

/** A board with each edge queen's gap written beside her, and the smallest picked out. */
function drawWithGaps(queens: number[], side: number): Drawing {
  const labels = edgeQueens(queens).map(({ row, column, gap }, edge) => {
    const [down, right] = OUTWARDS[edge].map((step) => step * (0.5 + 12 / side));
    const style = gap === smallestGap(queens) ? "accent bold" : "small muted";
    return text(centreOf(row + down, column + right, side), gap, style);
  });
  return [drawBoard({ n: N, side, queens }), labels];
}

function drawImages(title: string, queens: number[]): string {
  const side = 16;
  const size = N * side;
  const boards = imagesOf(queens).map((image, index) =>
    at(
      [32 + (index % 4) * (size + 56), 58 + Math.floor(index / 4) * (size + 96)],
      text([size / 2, -36], TURNS[index] ?? "Mirrored"),
      drawWithGaps(image, side),
      isKept(image) ? [drawFrame(side), text([size / 2, size + 32], "kept", "accent bold")] : "",
    ),
  );
  return svg(744, 462, title, boards);
}

export function gaps(): string {
  const side = 28;
  const queens = firstKept(1);
  const edges = edgeQueens(queens);
  // The squares between an edge queen and her nearest corner.
  const isBetween = (along: number, queen: number): boolean =>
    queen < N / 2 ? along < queen : along > queen;
  const shaded = (row: number, column: number): boolean =>
    (isEdge(row) && isBetween(column, queens[row])) ||
    (isEdge(column) && isBetween(row, queens.indexOf(column)));
  const labels = edges.map(({ row, column, gap }, edge) => {
    const [down, right] = OUTWARDS[edge];
    return text(centreOf(row + down, column + 1.5 * right, side), `gap ${gap}`, "accent bold");
  });
  const board = drawBoard({ n: N, side, queens, shaded });
  return svg(364, 300, "The gaps of a solution's four edge queens", at([70, 38], board, labels));
}

export function eightImages(): string {
  return drawImages("A board's eight images, of which the rule keeps one", firstKept(1));
}

export function tie(): string {
  return drawImages("Two edges tie, so the rule keeps two of the eight images", firstKept(2));
}

export function corner(): string {
  const side = 26;
  const size = N * side;
  const kept = firstKept(0);
  const panels = [kept, transpose(kept)].map((queens, index) =>
    at(
      [48 + index * 290, 56],
      text([size / 2, -36], isKept(queens) ? "kept" : "its reflection: not kept", "bold"),
      drawBoard({ n: N, side, queens, shaded: (row, column) => row === 1 || column === 1 }),
      drawAxes(N, side),
      line([centreOf(0.4, 0.4, side), [size, size]], "thin"),
      circle(centreOf(1, queens[1], side), 13, "thick"),
      circle(centreOf(queens.indexOf(1), 1, side), 13, "thick"),
      text([size / 2, size + 20], `row 1's queen is in column ${queens[1]}`),
      text([size / 2, size + 40], `column 1's queen is in row ${queens.indexOf(1)}`),
    ),
  );
  return svg(580, 326, "A board with a corner queen, and its reflection in the diagonal", panels);
}

/** All that the rule keeps, a row for each kind, with a letter for each family. */
export function foundBoards(): string {
  const side = 12;
  const size = N * side;
  const familyOf = (queens: number[]): string => min(imagesOf(queens).map(String))!;
  const kept = sortBy(solutionsOf(N).filter(isKept), kindOf, familyOf);
  const families = uniq(kept.map(familyOf));
  const titles = ["A corner queen", "No tie", "Two edges tie", "Three edges tie"];

  const rows = Object.values(groupBy(kept, kindOf)).map((boards, kind) =>
    at(
      [20, 40 + kind * (size + 62)],
      text([0, -18], titles[kind], "start bold"),
      boards.map((queens, index) => {
        const letter = FAMILY_LETTERS[families.indexOf(familyOf(queens))];
        const images = imagesOf(queens).map(String);
        const isSmall = uniq(images).length < images.length;
        return at(
          [index * (size + 16), 0],
          drawBoard({ n: N, side, queens }),
          isSmall ? drawFrame(side) : "",
          text([size / 2, size + 14], `family ${letter}`, isSmall ? "accent bold" : "muted"),
        );
      }),
    ),
  );
  return svg(696, 644, "Every board that rung 07 finds for n = 8", rows);
}

/** The masks that the real search is given, on its way to the board of the first figures. */
export function reserved(watch: Watch): string {
  const side = 28;
  const solution = firstKept(1);
  const allowed = recorded(watch, solution, "allowed") as number[];
  const isAllowed = (row: number, column: number): boolean => (allowed[row] & (1 << column)) !== 0;
  const queens = solution.map((column, row) => (row === 0 || isEdge(column) ? column : null));
  const board = drawBoard({
    n: N,
    side,
    queens,
    shaded: (row, column) => isAllowed(row, column) && queens[row] === null,
    label: (row, column) => (isAllowed(row, column) ? "•" : ""),
  });
  const title = "Three reserved queens, and the squares that are still allowed";
  return svg(284, 280, title, at([36, 34], board, drawAxes(N, side)));
}
