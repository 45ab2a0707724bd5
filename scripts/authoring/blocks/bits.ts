import { runInNewContext } from "node:vm";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

const DIGITS = 4;

/** What is written, how it is read, and what was meant. */
type Trap = [written: string, read: string, meant: string];

export function bitBlocks(): Blocks {
  return {
    /** Evaluates each expression, and fails unless the first two of a trap agree. */
    precedence(variables: Record<string, number>, ...traps: Trap[]): string {
      const resultOf = (expression: string): string => {
        const value = runInNewContext(expression, { ...variables });
        return typeof value === "number" ? value.toString(2).padStart(DIGITS, "0") : String(value);
      };
      const cell = (code: string): string => `\`${code.replaceAll("|", "\\|")}\``;
      const rows = traps.map(([written, read, meant]) => {
        if (resultOf(written) !== resultOf(read)) throw new Error(`${written} is not ${read}.`);
        return [written, read, resultOf(written), meant, resultOf(meant)].map(cell);
      });
      const header = ["You write", "It is read as", "Which is", "You meant", "Which is"];
      return table(header, rows, header.length);
    },
  };
}
