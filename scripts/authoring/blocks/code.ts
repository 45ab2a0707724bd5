import { stripVTControlCharacters } from "node:util";
import { formatCount } from "../../kata/describe";
import { expectedCount, type Problem } from "../../kata/problems";
import type { Variant } from "../../kata/variants";
import { readProgram, toProgram } from "../../runner/program";
import { descendants, isFunction, namesOf } from "../../runner/syntax";
import { formatDiff } from "../../terminal/format";
import type { RungRunner } from "../rung-runner";
import { type Key, rung } from "../rungs";
import type { Blocks } from "./fill-blocks";
import { fence, table } from "./markdown";

const MISTAKE_SIZES = [4, 5, 6, 7, 8, 9];

/** Without its opening comment, which the lesson says at more length. */
function codeOf(variant: Variant): string {
  return readProgram(variant.file).text.replace(/^(\/\/.*\n)+/, "");
}

/** One function, with the comment above it. */
function excerpt(variant: Variant, name: string): string {
  const found = descendants(readProgram(variant.file).tree)
    .filter(isFunction)
    .find((each) => namesOf(each).includes(name));
  if (!found) throw new Error(`${variant.stem} has no function ${name}.`);
  // The full text starts on the line where the statement before it ends.
  const text = found.getFullText().replace(/^.*\n+/, "");
  return text.replace(new RegExp(`^ {${text.search(/\S/)}}`, "gm"), "");
}

function difference(before: string, after: string, context: number): string {
  return fence("diff", stripVTControlCharacters(formatDiff(before, after, context)));
}

export function codeBlocks(runner: RungRunner): Blocks {
  return {
    code: (key: Key, id?: Problem["id"]) => fence("ts", codeOf(rung(key, id))),

    excerpt: (key: Key, name: string, id?: Problem["id"]) =>
      fence("ts", excerpt(rung(key, id), name)),

    changes: (number: number) =>
      difference(codeOf(rung(number - 1)), codeOf(rung(number)), Infinity),

    fromCountingToListing: (number: number) =>
      difference(codeOf(rung(number, 52)), codeOf(rung(number, 51)), 2),

    /** Spoils the real file, and shows what it then returns. */
    async mistake(number: number, right: string, wrong: string): Promise<string> {
      const source = readProgram(rung(number).file);
      if (!source.text.includes(right)) throw new Error(`Rung ${number} has no "${right}".`);
      const text = source.text.replace(right, () => wrong);
      const counts = await runner.counts(toProgram(source.file, text), MISTAKE_SIZES);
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
