// The worked example in the notes on `fastest`. Its ranks and bands come from that file's own code.
import { runInNewContext } from "node:vm";
import { range, sum } from "lodash";
import { freeColumns, type Square } from "../../kata/boards";
import { toScript } from "../../source/compile";
import { readProgram } from "../../source/program";
import { rung } from "../rungs";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

interface Split {
  dark: number;
  band: number;
}

interface Internals {
  listSplits(n: number, firstLine: number, size: number): Split[];
  rankOf(n: number, split: Split): number;
}

type Place = [row: number, column: number];
type Move = (square: Square, last: number) => Place;

/** The moves that keep the colours, each with the split that it brings to the even rows. */
const MOVES: [name: string, split: string, move: Move][] = [
  ["as it is", "even rows", ({ row, column }): Place => [row, column]],
  ["turned half round", "odd rows", ({ row, column }, last): Place => [last - row, last - column]],
  ["reflected in the diagonal", "even columns", ({ row, column }): Place => [column, row]],
  [
    "reflected in the other",
    "odd columns",
    ({ row, column }, last): Place => [last - column, last - row],
  ],
];

export function bandBlocks(): Blocks {
  return {
    /** Takes a solution as the column of each row's queen. */
    bands(columns: number[]): string {
      const n = columns.length;
      const isFree = (column: number, row: number): boolean =>
        freeColumns(columns.slice(0, row), n).includes(column);
      if (!columns.every(isFree)) throw new Error(`${columns} is no solution.`);

      const { code } = toScript(readProgram(rung("fastest").file));
      const { listSplits, rankOf }: Internals = runInNewContext(
        `${code}\n;({ listSplits, rankOf })`,
      );
      const images = MOVES.map(([name, source, move]) => {
        const queens = columns.map((column, row) => move({ row, column }, n - 1));
        const isDark = (line: number): boolean =>
          queens.some(([row, column]) => row === line && column % 2 === 0);
        const darkRows = range(0, n, 2).filter(isDark);
        const mask = sum(darkRows.map((row) => 1 << row));
        const split = listSplits(n, 0, darkRows.length).find(({ dark }) => dark === mask)!;
        return { name, source, darkRows, rank: rankOf(n, split), band: split.band };
      });

      const highest = Math.max(...images.map(({ band }) => band));
      const rows = images.map(({ name, source, darkRows, rank, band }) => {
        const counted = band === highest ? "yes" : "no";
        return [name, source, darkRows.join(", "), String(rank), String(band), counted];
      });
      const header = ["The board", "Its even rows were the", "Dark even rows", "Rank", "Band"];
      return table([...header, "Counted"], rows, header.indexOf("Rank"));
    },
  };
}
