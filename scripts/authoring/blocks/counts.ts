import { range } from "lodash";
import { toColumns } from "../../kata/boards";
import { expectedBoards, expectedCount } from "../../kata/problems";
import { formatCount } from "../../kata/describe";
import { formatRatio } from "../../terminal/format";
import { listAsDrawings } from "../../terminal/list-boards";
import { boardsOf, type RungRunner } from "../rung-runner";
import { rung } from "../rungs";
import type { Blocks } from "./fill-blocks";
import { fence, table } from "./markdown";

function factorial(n: number): number {
  return n <= 1 ? 1 : n * factorial(n - 1);
}

export function countBlocks(runner: RungRunner): Blocks {
  return {
    solutions: (n: number) => formatCount(expectedCount(n)),

    nodes: async (number: number, n: number) => formatCount((await runner.nodes(rung(number), n))!),

    boards(n: number): string {
      const columns = Uint8Array.from(expectedBoards(n)!.flatMap(toColumns));
      return fence("text", [...listAsDrawings(columns, n)].join("\n"));
    },

    examples(problemId: number): string {
      const lines = [4, 1, 3].map((n) => {
        const answer = problemId === 51 ? expectedBoards(n) : expectedCount(n);
        return `n = ${n}  ->  ${JSON.stringify(answer).replaceAll(",", ", ")}`;
      });
      return fence("text", lines.join("\n"));
    },

    async nodesByDepth(n: number): Promise<string> {
      const boards = boardsOf(await runner.watch(rung(5), n));
      const depths = range(n + 1);
      const nodes = depths.map((depth) => boards.filter(({ length }) => length === depth));
      return table(
        ["Queens placed", ...depths.map(String)],
        [
          ["Columns checked", ...depths.map((d) => formatCount(factorial(n) / factorial(n - d)))],
          ["Diagonals too", ...nodes.map(({ length }) => formatCount(length))],
        ],
      );
    },

    async growth(...sizes: number[]): Promise<string> {
      const rows = [];
      for (const n of sizes) {
        const nodes = (await runner.nodes(rung(5), n))!;
        const factor = formatRatio(nodes / (await runner.nodes(rung(5), n - 1))!);
        const permutations = formatCount(factorial(n));
        const solutions = formatCount(expectedCount(n));
        rows.push([String(n), permutations, formatCount(nodes), factor, solutions]);
      }
      return table(["n", "n!", "Nodes", "Growth from n − 1", "Solutions"], rows);
    },
  };
}
