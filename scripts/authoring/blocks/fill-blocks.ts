import * as markdown from "prettier/plugins/markdown";
import { format } from "prettier/standalone";
import type { RungRunner } from "../rung-runner";
import { codeBlocks } from "./code";
import { countBlocks } from "./counts";
import { gridBlocks } from "./grid";
import { sampleBlocks } from "./samples";
import { timeBlocks } from "./times";
import { workedBlocks } from "./worked";

/** A block is written in a page as a call. Its arguments are JSON, and rungs go by number. */
export type Blocks = Record<string, (...parameters: never[]) => string | Promise<string>>;

const BLOCK = /(<!-- generated: (\w+)\((.*?)\) -->)[^]*?<!-- end -->/g;

/** Rewrites what stands between each pair of markers, and leaves the prose alone. */
export async function fillBlocks(page: string, runner: RungRunner): Promise<string> {
  const blocks: Blocks = {
    ...codeBlocks(runner),
    ...countBlocks(runner),
    ...gridBlocks(),
    ...sampleBlocks(runner),
    ...timeBlocks(runner),
    ...workedBlocks(runner),
  };
  const contents: string[] = [];
  for (const [, , name, parameters] of page.matchAll(BLOCK)) {
    if (!(name in blocks)) throw new Error(`No block is called "${name}".`);
    const content = await blocks[name](...(JSON.parse(`[${parameters}]`) as never[]));
    contents.push(content.includes("\n") ? `\n\n${content}\n\n` : content);
  }
  if (contents.length === 0) return page;

  const filled = page.replace(BLOCK, (_, marker) => `${marker}${contents.shift()}<!-- end -->`);
  return format(filled, { parser: "markdown", plugins: [markdown], printWidth: 100 });
}
