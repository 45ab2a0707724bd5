import { stripVTControlCharacters } from "node:util";
import ts from "typescript";
import { formatCount } from "../../kata/describe";
import { expectedCount, type Problem } from "../../kata/problems";
import type { Variant } from "../../kata/variants";
import { namesOf } from "../../source/calls";
import { readProgram, toProgram } from "../../source/program";
import { descendants, isFunction } from "../../source/syntax";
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

/** Neighbouring nodes with the comments above them, moved to the left margin. */
function textOf(nodes: ts.Node[]): string {
  const fullText = nodes.map((node) => node.getFullText()).join("");
  // The full text starts on the line where the statement before it ends.
  const text = fullText.replace(/^.*\n+/, "");
  return text.replace(new RegExp(`^ {${text.search(/\S/)}}`, "gm"), "");
}

/** One function, with the comment above it. */
function excerpt(variant: Variant, name: string): string {
  const found = descendants(readProgram(variant.file).tree)
    .filter(isFunction)
    .find((each) => namesOf(each).includes(name));
  if (!found) throw new Error(`${variant.stem} has no function ${name}.`);
  return textOf([found]);
}

/** The entry function's own statements, from the one that starts with `from` to that with `to`. */
export function passage(tree: ts.SourceFile, from: string, to: string): string {
  const entry = tree.statements.find(ts.isFunctionDeclaration)!;
  const { statements } = entry.body!;

  function indexOf(start: string): number {
    const index = statements.findIndex((each) => each.getText().startsWith(start));
    if (index === -1) throw new Error(`${tree.fileName} has no statement "${start}".`);
    return index;
  }

  return textOf(statements.slice(indexOf(from), indexOf(to) + 1));
}

export function difference(before: string, after: string, context: number): string {
  return fence("diff", stripVTControlCharacters(formatDiff(before, after, context)));
}

/** Replaces one piece of a rung's text, and fails if the rung no longer has it. */
export function edit(text: string, before: string, after: string): string {
  if (!text.includes(before)) throw new Error(`"${before}" has gone from ${text.split("\n")[0]}`);
  return text.replace(before, () => after);
}

export function codeBlocks(runner: RungRunner): Blocks {
  return {
    code: (key: Key, id?: Problem["id"]) => fence("ts", codeOf(rung(key, id))),

    excerpt: (key: Key, name: string, id?: Problem["id"]) =>
      fence("ts", excerpt(rung(key, id), name)),

    passage: (key: Key, from: string, to = from, id?: Problem["id"]) =>
      fence("ts", passage(readProgram(rung(key, id).file).tree, from, to)),

    changes: (number: number, from = number - 1) =>
      difference(codeOf(rung(from)), codeOf(rung(number)), Infinity),

    /** Spoils the real file, and shows what it then returns. */
    async mistake(number: number, right: string, wrong: string): Promise<string> {
      const source = readProgram(rung(number).file);
      const text = edit(source.text, right, wrong);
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
