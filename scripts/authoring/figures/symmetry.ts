import { drawBoard, solutionsOf } from "./board";
import { mirror } from "../../kata/images";
import { at, type Drawing, svg, text } from "./svg";

export function mirrorPairs(): string {
  const n = 5;
  const middle = (n - 1) / 2;
  const side = 18;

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
