// Blocks that quote the stored results of `npm run drafts`.
import { readResults, tally } from "../drafts/assess";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

export function draftBlocks(): Blocks {
  const figures = Object.entries(tally(readResults()));
  const inWords = ([count, of]: [number, number]): string => `${count} of ${of}`;
  return {
    /** One figure of the table, by its place there. */
    draftFigure: (index: number) => inWords(figures[index][1]),

    drafts: () =>
      table(
        ["Unseen drafts", "Result"],
        figures.map(([name, figure]) => [name, inWords(figure)]),
      ),
  };
}
