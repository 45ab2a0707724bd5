import { structuredPatch } from "diff";
import { expectedCount } from "../../catalog/expected";
import type { Variant } from "../../catalog/variants";
import { readSource } from "../../loading/read-source";
import { findFunction, parse } from "../../loading/syntax";
import { formatCount } from "../../terminal/format";
import type { RungRunner } from "../rung-runner";
import { rung } from "../rungs";
import type { Blocks } from "./fill-blocks";
import { fence, table } from "./markdown";

const MISTAKE_SIZES = [4, 5, 6, 7, 8, 9];

/** Without its opening comment, which the lesson says at more length. */
function codeOf(variant: Variant): string {
  return readSource(variant.file).text.replace(/^(\/\/.*\n)+/, "");
}

/** One function, with the comment above it. */
function excerpt(variant: Variant, name: string): string {
  const found = findFunction(parse(readSource(variant.file)), name);
  if (!found) throw new Error(`${variant.stem} has no function ${name}.`);
  // The full text starts on the line where the statement before it ends.
  const text = found.getFullText().replace(/^.*\n+/, "");
  return text.replace(new RegExp(`^ {${text.search(/\S/)}}`, "gm"), "");
}

function difference(before: string, after: string, context: number): string {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context });
  return fence("diff", hunks.map(({ lines }) => lines.join("\n")).join("\n   ...\n"));
}

export function codeBlocks(runner: RungRunner): Blocks {
  return {
    code: (number: number) => fence("ts", codeOf(rung(number))),

    excerpt: (number: number, name: string) => fence("ts", excerpt(rung(number), name)),

    changes: (number: number) =>
      difference(codeOf(rung(number - 1)), codeOf(rung(number)), Infinity),

    fromCountingToListing: (number: number) =>
      difference(codeOf(rung(number, 52)), codeOf(rung(number, 51)), 2),

    /** Spoils the real file, and shows what it then returns. */
    async mistake(number: number, right: string, wrong: string): Promise<string> {
      const source = readSource(rung(number).file);
      if (!source.text.includes(right)) throw new Error(`Rung ${number} has no "${right}".`);
      const text = source.text.replace(right, () => wrong);
      const counts = await runner.counts({ ...source, text }, MISTAKE_SIZES);
      const results = table(
        ["n", ...MISTAKE_SIZES.map(String)],
        [
          ["Right", ...MISTAKE_SIZES.map((n) => formatCount(expectedCount(n)))],
          ["With the mistake", ...counts.map((count) => formatCount(count ?? NaN))],
        ],
      );
      return `${difference(source.text, text, 0)}\n\n${results}`;
    },
  };
}
