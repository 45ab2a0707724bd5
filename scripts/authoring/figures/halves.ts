// The halves that rung 08 only tallies, listed in full so that they can be drawn and counted.
import { intersection, range, sortBy } from "lodash";
import { attacks } from "../../kata/boards";
import { isDark } from "./board";

/** The column of each row's queen; null in the rows of the other colour. */
export type Half = (number | null)[];

export function columnsOf(half: Half): number[] {
  return sortBy(half.filter((column) => column !== null));
}

export function fit(dark: Half, light: Half): boolean {
  return intersection(columnsOf(dark), columnsOf(light)).length === 0;
}

export function halvesFor(n: number, darkRows: number[]): { darks: Half[]; lights: Half[] } {
  function complete(half: Half, onDark: boolean): Half[] {
    const row = half.length;
    if (row === n) return [half];
    if (darkRows.includes(row) !== onDark) return complete([...half, null], onDark);

    const isAttacked = (column: number): boolean =>
      half.some((at, above) => at !== null && attacks({ row: above, column: at }, { row, column }));
    return range(n)
      .filter((column) => isDark(row, column) === onDark && !isAttacked(column))
      .flatMap((column) => complete([...half, column], onDark));
  }
  return { darks: complete([], true), lights: complete([], false) };
}
