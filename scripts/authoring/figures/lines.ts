// The lines of attack, and their names.
import { centreOf, drawAxes, drawBoard } from "./board";
import { at, type Drawing, line, svg, text } from "./svg";

export function vocabulary(): string {
  const side = 36;
  const centre = (row: number, column: number): [number, number] => centreOf(row, column, side);
  // Each ray starts a little away from the queen, who stands in row 2, column 3.
  const ray = (down: number, right: number, length: number): string =>
    line(
      [0.5, length].map((steps) => centre(2 + steps * down, 3 + steps * right)),
      "thick",
    );
  return svg(400, 290, "A queen and the four lines that she attacks", [
    at(
      [36, 36],
      drawBoard({ n: 6, side, queens: [null, null, 3] }),
      drawAxes(6, side),
      [ray(0, -1, 3.5), ray(0, 1, 2.5), ray(-1, 0, 2.5), ray(1, 0, 3.5)],
      [ray(-1, -1, 2.5), ray(1, 1, 2.5), ray(-1, 1, 2.5), ray(1, -1, 3.5)],
      text(centre(-0.5, 5.8), "anti-diagonal", "start accent bold"),
      text(centre(2, 5.8), "row 2", "start accent bold"),
      text(centre(4.5, 5.8), "diagonal", "start accent bold"),
      text(centre(6, 3), "column 3", "accent bold"),
    ),
  ]);
}

export function diagonalNames(): string {
  const n = 5;
  const side = 40;

  function panel(title: string, nameOf: (row: number, column: number) => number): Drawing {
    return [
      text([(n * side) / 2, -38], title, "bold"),
      drawAxes(n, side),
      drawBoard({
        n,
        side,
        label: (row, column) => String(nameOf(row, column)).replace("-", "−"),
        shaded: (row, column) => nameOf(row, column) === nameOf(1, 2),
      }),
    ];
  }
  return svg(540, 284, "Two boards, each square labelled with the name of its diagonal", [
    at(
      [44, 62],
      panel("diagonal: row − column", (row, column) => row - column),
    ),
    at(
      [312, 62],
      panel("anti-diagonal: row + column", (row, column) => row + column),
    ),
  ]);
}
