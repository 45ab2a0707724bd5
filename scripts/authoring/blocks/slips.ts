// Blocks that quote the stored results of `npm run slips`.
import { readResults, tally } from "../slips/assess";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

export function slipBlocks(): Blocks {
  const { lessons, unseen } = readResults();
  return {
    slips: () =>
      table(
        ["Slips", ...Object.keys(tally(unseen))],
        [
          [`${lessons.length} from the lessons`, ...Object.values(tally(lessons)).map(String)],
          [`${unseen.length} others`, ...Object.values(tally(unseen)).map(String)],
        ],
      ),
  };
}
