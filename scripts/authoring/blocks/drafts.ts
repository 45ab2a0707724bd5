// Blocks that quote the stored results of `npm run drafts`.
import { readResults, tally } from "../drafts/assess";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

export function draftBlocks(): Blocks {
  const figures = Object.entries(tally(readResults()));
  return {
    drafts: () =>
      table(
        ["Drafts", "Result"],
        figures.map(([name, [count, of]]) => [name, `${count} of ${of}`]),
      ),
  };
}
