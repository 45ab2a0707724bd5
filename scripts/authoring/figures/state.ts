// One position of the search, as rungs 03 to 05 hold it. The values come from recordings.
import { range } from "lodash";
import type { Watch } from "../../recording/watch";
import { recorded } from "../rung-runner";
import { centreOf, drawNextRow } from "./board";
import { at, box, circle, type Drawing, svg, text } from "./svg";

const QUEENS = [3, 0];
const SIDE = 27;
const LINES = ["columns", "diagonals", "antiDiagonals"];

function drawCells(bits: number[]): Drawing {
  return bits.map((bit, index) => [
    bit ? box([index * SIDE, 0], SIDE, SIDE - 4, "wash") : "",
    box([index * SIDE, 0], SIDE, SIDE - 4, "rule"),
    text([(index + 0.5) * SIDE, SIDE / 2 - 2], bit, bit ? "mono bold" : "mono muted"),
  ]);
}

/** A board, and under it each mask twice: bit c under column c, and as binary is written. */
function drawMasks(n: number, queens: number[], masks: [string, number, string?][]): Drawing {
  const right = n * SIDE + 12;
  const lines = masks.map(([name, mask, remark], index) => {
    const bits = range(n).map((bit) => (mask >> bit) & 1);
    return at(
      [0, (n + index) * SIDE + 10],
      text([-8, SIDE / 2 - 2], name, "mono end"),
      drawCells(bits),
      text([right, SIDE / 2 - 2], bits.toReversed().join(""), "mono start"),
      remark ? text([right + 66, SIDE / 2 - 2], remark, "start muted") : "",
    );
  });
  return [
    drawNextRow(n, SIDE, queens),
    text([right, n * SIDE - 4], "binary", "small muted start"),
    lines,
  ];
}

export function flagArrays(watch: Watch): string {
  const { n } = watch;
  const row = QUEENS.length;
  const column = n - 1;
  const lookups: [string, number][] = [
    [`${column}`, column],
    [`${row} - ${column} + ${n - 1}`, row - column + n - 1],
    [`${row} + ${column}`, row + column],
  ];
  const arrays = LINES.map((name, index) => {
    const items = recorded(watch, QUEENS, name) as number[];
    const [expression, lookedUp] = lookups[index];
    return at(
      [236, 34 + index * 76],
      text([0, -13], `${name}[${expression}] is ${items[lookedUp]}`, "mono start"),
      drawCells(items),
      items.map((_, cell) => text([(cell + 0.5) * SIDE, SIDE + 6], cell, "small muted")),
      box([lookedUp * SIDE, 0], SIDE, SIDE - 4, "thick"),
    );
  });
  return svg(556, 240, "The three flags that are read to test one square", [
    at([36, 46], drawNextRow(n, SIDE, QUEENS), circle(centreOf(row, column, SIDE), 11, "thick")),
    arrays,
  ]);
}

export function masks(watch: Watch): string {
  const panels = [QUEENS.slice(0, 1), QUEENS].map((queens, index) =>
    at(
      [122 + index * 356, 56],
      text([(watch.n * SIDE) / 2, -36], `Entering row ${queens.length}`, "bold"),
      drawMasks(
        watch.n,
        queens,
        LINES.map((name) => [name, recorded(watch, queens, name) as number]),
      ),
    ),
  );
  return svg(720, 322, "The three masks under the board, in two rows of the search", panels);
}

export function lowestBit(watch: Watch): string {
  const free = recorded(watch, QUEENS, "free") as number;
  const queen = recorded(watch, QUEENS, "queen") as number;
  const drawing = drawMasks(watch.n, QUEENS, [
    ["free", free, "the squares to try"],
    ["~free", ~free, "every bit flipped"],
    ["-free", -free, "that, plus 1"],
    ["free & -free", queen, "the lowest bit: queen"],
    ["free ^ queen", free ^ queen, "what is left to try"],
  ]);
  return svg(540, 350, "Taking out the lowest set bit", at([118, 30], drawing));
}
