// The examples that the lessons work through, step by step.
import { partition, range, sumBy } from "lodash";
import { trueNodes } from "../../kata/boards";
import { expectedCount } from "../../kata/problems";
import { readProgram, toProgram } from "../../source/program";
import { fit, halvesFor } from "../figures/halves";
import { recorded, type RungRunner } from "../rung-runner";
import { rung } from "../rungs";
import { edit, passage } from "./code";
import type { Blocks } from "./fill-blocks";
import { fence, table } from "./markdown";

const MASKS = ["columns", "diagonals", "antiDiagonals", "attacked"];
const MASK_NAME_WIDTH = 15;

/** Rung 07's counters, each with the number of a board's images that it counts. */
const KINDS: [title: string, counter: string, kept: number][] = [
  ["A corner queen", "inCorner", 1],
  ["No tie", "found[1]", 1],
  ["Two edges tie", "found[2]", 2],
  ["Three edges tie", "found[3]", 3],
  ["Four edges tie", "found[4]", 4],
];

/** Rung 08's main loop, less its two shortcuts. */
const PLAIN_LOOP = `for (let darkRows = 0; darkRows <= allLines; darkRows++) {
    tallyHalves(darkRows, evenLines, dark);
    tallyHalves(allLines ^ darkRows, oddLines, light);
    for (let columns = 0; columns <= allLines; columns++) {
      total += dark[columns] * light[allLines ^ columns];
    }
  }
  `;

export function workedBlocks(runner: RungRunner): Blocks {
  /** What one of rung 07's counters holds at the end: the real file, made to return it. */
  async function counted(counter: string, n: number): Promise<number> {
    const { file, text } = readProgram(rung(7).file);
    const edited = edit(text, "return 8 * inCorner", `return ${counter}; // `);
    const [count] = await runner.counts(toProgram(file, edited), [n]);
    return count!;
  }

  return {
    /** The turns of rung 04's loop, in its call for the board with these queens. */
    async turnsOfTheLoop(n: number, queens: number[]): Promise<string> {
      const watch = await runner.watch(rung(4), n);
      const binary = (mask: number): string => mask.toString(2).padStart(n, "0");
      const maskOf = (name: string): number => recorded(watch, queens, name) as number;
      const masks = MASKS.map((name) => `${name.padEnd(MASK_NAME_WIDTH)}${binary(maskOf(name))}`);
      const turns = range(n).map((column) => {
        const queen = 1 << column;
        const overlap = maskOf("attacked") & queen;
        const below = [...trueNodes(n, [...queens, column])].filter((at) => at.length === n);
        const outcome = overlap ? "skip" : `\`search\` returns ${below.length}`;
        return [String(column), `\`${binary(queen)}\``, `\`${binary(overlap)}\``, outcome];
      });
      const header = ["`column`", "`queen`", "`attacked & queen`", "So"];
      return `${fence("text", masks.join("\n"))}\n\n${table(header, turns, header.length)}`;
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

    /** Puts the plain loop into the real file, and fails unless it counts right. */
    async plainColourLoop(): Promise<string> {
      const { file, text } = readProgram(rung(8).file);
      const loop = text.slice(text.indexOf("for (const darkRows"), text.indexOf("return total"));
      const program = toProgram(file, edit(text, loop, PLAIN_LOOP));
      const sizes = range(1, 9);
      const counts = await runner.counts(program, sizes);
      if (sizes.some((n, i) => counts[i] !== expectedCount(n))) {
        throw new Error("Rung 08 miscounts with the plain loop.");
      }
      return fence("ts", passage(program.tree, "const dark", "return"));
    },

    /** Every choice of dark rows that rung 08 considers, and the solutions that it has. */
    colourSum(n: number): string {
      const usable = range(1 << n)
        .map((mask) => range(n).filter((row) => mask & (1 << row)))
        .filter((rows) => {
          const [even, odd] = partition(rows, (row) => row % 2 === 0);
          return even.length - odd.length === n % 2;
        });
      const choices = usable.map((rows) => {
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
