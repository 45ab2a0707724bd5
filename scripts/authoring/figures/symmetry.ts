import { range } from "lodash";
import type { Timeline } from "../../runner/recording";
import { centreOf, drawBoard, solutionsOf } from "./board";
import { at, box, circle, type Drawing, svg, text } from "./svg";

function mirror(queens: number[]): number[] {
  return queens.map((column) => queens.length - 1 - column);
}

/** The different boards among a board's turns and their mirror images. */
function family(queens: number[]): Set<string> {
  const images = [queens];
  // Mirroring and transposing by turns passes through all eight.
  for (const step of range(7)) {
    const last = images[step];
    images.push(step % 2 === 0 ? mirror(last) : last.map((_, row) => last.indexOf(row)));
  }
  return new Set(images.map(String));
}

export function mirrorPairs(): string {
  const [n, side, middle] = [5, 18, 2];
  function pair(queens: number[], x: number, searched: (column: number) => boolean): Drawing {
    return [queens, mirror(queens)].map((board, index) => {
      const shaded = (row: number, column: number): boolean =>
        row === 0 && searched(board[0]) && searched(column);
      return at([x, 40 + index * 132], drawBoard({ n, side, queens: board, shaded }));
    });
  }
  const fromLeft = solutionsOf(n).filter(([top]) => top < middle);
  const fromMiddle = solutionsOf(n).find(([top]) => top === middle)!;
  return svg(640, 282, "The ten solutions of n = 5, each above or below its mirror image", [
    fromLeft.map((queens, index) => pair(queens, 20 + index * 106, (column) => column < middle)),
    text([224, 22], "Searched: first queen in the left half", "bold"),
    text([224, 154], "Their mirror images: never searched"),
    pair(fromMiddle, 500, (column) => column === middle),
    text([545, 22], "Searched: middle", "bold"),
    text([545, 154], "Searched as well", "bold"),
  ]);
}

export function distinctBoards(): string {
  const [n, side] = [8, 17];
  const size = n * side;
  const firstOfEachFamily = solutionsOf(n).filter((queens) =>
    [...family(queens)].every((image) => image >= String(queens)),
  );
  const boards = firstOfEachFamily.map((queens, index) => {
    const members = family(queens).size;
    return at(
      [20 + (index % 4) * (size + 20), 18 + Math.floor(index / 4) * (size + 38)],
      drawBoard({ n, side, queens }),
      members < 8 ? box([-3, -3], size + 6, size + 6, "thick") : "",
      members < 8
        ? text([size / 2, size + 16], `only ${members} boards`, "accent bold")
        : text([size / 2, size + 16], `${members} boards`, "muted"),
    );
  });
  return svg(644, 540, "The twelve distinct solutions of n = 8, and their families' sizes", boards);
}

export function gaps(timeline: Timeline): string {
  const { n, calls } = timeline.recording;
  const [last, side] = [n - 1, 28];
  const solution = calls.find((call) => call.queens!.length === n && call.queens![0] > 0)!;
  const queens = solution.queens!;
  const allowed: number[] = JSON.parse(timeline.valueAt(solution.firstStep, "allowed"));
  const isAllowed = (row: number, column: number): boolean => (allowed[row] & (1 << column)) !== 0;

  // Each edge queen's row, and which way is off the board from there.
  const edges = [
    { row: 0, down: -0.95, right: 0 },
    { row: last, down: 0.95, right: 0 },
    { row: queens.indexOf(0), down: 0, right: -1.45 },
    { row: queens.indexOf(last), down: 0, right: 1.45 },
  ];
  const labels = edges.map(({ row, down, right }) => {
    const along = down === 0 ? row : queens[row];
    return [
      circle(centreOf(row, queens[row], side), 14, "thick"),
      text(
        centreOf(row + down, queens[row] + right, side),
        `gap ${Math.min(along, last - along)}`,
        "accent",
      ),
    ];
  });
  const reserved = queens.map((column, row) => (row === 0 || column % last === 0 ? column : null));
  return svg(640, 322, "The gaps of the four edge queens, and what reserving three leaves", [
    text([182, 20], "The top queen has the smallest gap", "bold"),
    at([70, 62], drawBoard({ n, side, queens }), labels),
    text([492, 20], "Three reserved: • is still allowed", "bold"),
    at(
      [380, 62],
      drawBoard({
        n,
        side,
        queens: reserved,
        shaded: (row, column) => isAllowed(row, column) && reserved[row] === null,
        label: (row, column) => (isAllowed(row, column) ? "•" : ""),
      }),
    ),
  ]);
}
