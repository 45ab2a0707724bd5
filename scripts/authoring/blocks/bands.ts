// The worked example in the notes on `fastest`. Its ranks and bands come from that file's own code.
import { runInNewContext } from "node:vm";
import { range, sum } from "lodash";
import { freeColumns } from "../../kata/boards";
import { mirror, transpose } from "../../kata/images";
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

function halfTurn(queens: number[]): number[] {
  return mirror(queens).toReversed();
}

/** The images that keep the colours, each with the split that it has brought to the even rows. */
function sameColourImages(queens: number[]): [name: string, split: string, image: number[]][] {
  return [
    ["as it is", "even rows", queens],
    ["turned half round", "odd rows", halfTurn(queens)],
    ["reflected in the diagonal", "even columns", transpose(queens)],
    ["reflected in the other", "odd columns", halfTurn(transpose(queens))],
  ];
}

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
      const images = sameColourImages(columns).map(([name, source, image]) => {
        const darkRows = range(0, n, 2).filter((row) => image[row] % 2 === 0);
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
