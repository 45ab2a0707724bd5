// The examples that the lessons work through, step by step.
import { partition, range, sum, sumBy } from "lodash";
import { freeColumns, trueNodes } from "../../kata/boards";
import { readProgram, toProgram } from "../../runner/program";
import { fit, halvesFor } from "../figures/halves";
import type { RungRunner } from "../rung-runner";
import { rung } from "../rungs";
import { edit } from "./code";
import type { Blocks } from "./fill-blocks";
import { fence, table } from "./markdown";

/** Rung 07's counters, each with the number of a board's images that it counts. */
const KINDS: [title: string, counter: string, kept: number][] = [
  ["A corner queen", "inCorner", 1],
  ["No tie", "found[1]", 1],
  ["Two edges tie", "found[2]", 2],
  ["Three edges tie", "found[3]", 3],
  ["Four edges tie", "found[4]", 4],
];

export function workedBlocks(runner: RungRunner): Blocks {
  /** What one of rung 07's counters holds at the end: the real file, made to return it. */
  async function counted(counter: string, n: number): Promise<number> {
    const { file, text } = readProgram(rung(7).file);
    const edited = edit(text, "return 8 * inCorner", `return ${counter}; // `);
    const [count] = await runner.counts(toProgram(file, edited), [n]);
    return count!;
  }

  return {
    /** The values in rung 04's call for the board with these queens. */
    filterMapSum(n: number, queens: number[]): string {
      const binary = (mask: number): string => mask.toString(2).padStart(n, "0");
      const bitsOf = (columns: number[]): number[] => columns.map((column) => 1 << column);
      const list = (items: (string | number)[]): string => `[${items.join(", ")}]`;
      const free = freeColumns(queens, n);
      const counts = free.map(
        (column) => [...trueNodes(n, [...queens, column])].filter((at) => at.length === n).length,
      );
      const lines = [
        ["columnBits", list(bitsOf(range(n)).map(binary))],
        ["attacked", binary(sum(bitsOf(range(n))) - sum(bitsOf(free)))],
        ["freeSquares", list(bitsOf(free).map(binary))],
        ["counts", list(counts)],
        ["sum(counts)", sum(counts)],
      ];
      return fence("text", lines.map(([name, value]) => `${name}`.padEnd(13) + value).join("\n"));
    },

    async eightfoldSum(n: number): Promise<string> {
      const kinds = [];
      for (const [title, counter, kept] of KINDS) {
        const found = await counted(counter, n);
        kinds.push({ title, counter, kept, found, worth: (8 * found) / kept });
      }
      const rows = kinds.map(({ title, counter, kept, found, worth }) => [
        title,
        `\`${counter}\``,
        String(found),
        kept === 1 ? "8" : `8 / ${kept}`,
        String(worth),
      ]);
      const total = [
        "**In all**",
        "",
        `**${sumBy(kinds, "found")}**`,
        "",
        `**${sumBy(kinds, "worth")}**`,
      ];
      return table(
        ["Boards", "In the code", "Found", "Each is worth", "Solutions"],
        [...rows, total],
        2,
      );
    },

    /** Every choice of dark rows that rung 08 considers, and the solutions that it has. */
    colourSum(n: number): string {
      const shares = range(1 << n)
        .map((mask) => range(n).filter((row) => mask & (1 << row)))
        .filter((rows) => {
          const [even, odd] = partition(rows, (row) => row % 2 === 0);
          return even.length - odd.length === n % 2;
        });
      const choices = shares.map((rows) => {
        const { darks, lights } = halvesFor(n, rows);
        const pairs = sumBy(darks, (dark) => lights.filter((light) => fit(dark, light)).length);
        return { rows, darks, lights, pairs };
      });
      const rows = choices.map(({ rows, darks, lights, pairs }) =>
        [rows.join(", "), darks.length, lights.length, pairs].map(String),
      );
      const total = ["**In all**", "", "", `**${sumBy(choices, "pairs")}**`];
      return table(
        ["Dark rows", "Dark halves", "Light halves", "Pairs that fit"],
        [...rows, total],
      );
    },
  };
}
