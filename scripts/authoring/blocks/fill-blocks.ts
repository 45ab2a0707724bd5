import * as markdown from "prettier/plugins/markdown";
import { format } from "prettier/standalone";
import type { RungRunner } from "../rung-runner";
import { translateBlock, type Twin } from "../twins";
import { bandBlocks } from "./bands";
import { bitBlocks } from "./bits";
import { findBlockCalls, withContents } from "./calls";
import { codeBlocks } from "./code";
import { countBlocks } from "./counts";
import { gridBlocks } from "./grid";
import { sampleBlocks } from "./samples";
import { draftBlocks } from "./drafts";
import { slipBlocks } from "./slips";
import { stepBlocks } from "./steps";
import { timeBlocks } from "./times";
import { workedBlocks } from "./worked";

export type Blocks = Record<string, (...parameters: never[]) => string | Promise<string>>;

/** Rewrites what stands between each pair of markers, and leaves the prose alone. */
export async function fillBlocks(page: string, runner: RungRunner, twin?: Twin): Promise<string> {
  const blocks: Blocks = {
    ...bandBlocks(),
    ...bitBlocks(),
    ...codeBlocks(runner),
    ...countBlocks(runner),
    ...gridBlocks(),
    ...sampleBlocks(),
    ...slipBlocks(),
    ...draftBlocks(),
    ...stepBlocks(),
    ...timeBlocks(runner),
    ...workedBlocks(runner),
  };
  const contents: string[] = [];
  for (const { name, parameters } of findBlockCalls(page)) {
    if (!(name in blocks)) throw new Error(`No block is called "${name}".`);
    const english = await blocks[name](...(parameters as never[]));
    const content = twin ? translateBlock(english, twin) : english;
    contents.push(content.includes("\n") ? `\n\n${content}\n\n` : content);
  }
  if (contents.length === 0) return page;

  const filled = withContents(page, contents);
  return format(filled, { parser: "markdown", plugins: [markdown], printWidth: 100 });
}
