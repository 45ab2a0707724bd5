import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { LEETCODE_MAX_N, PROBLEMS, ROOT } from "../kata/problems";
import { withProcess } from "../runner/solution-process";
import { fillBlocks } from "./blocks/fill-blocks";
import { drawFigures, FIGURES_FOLDER } from "./figures/draw-figures";
import { listPages } from "./pages";
import { expectedBoardsFile } from "./permutation-filter";
import { RungRunner } from "./rung-runner";
import { listTwins } from "./twins";

type FileAndText = [file: string, text: string];

async function generateFiles(runner: RungRunner): Promise<FileAndText[]> {
  const expectedFile = path.join(ROOT, "problems", PROBLEMS[51].folder, "expected.json");
  const files: FileAndText[] = [[expectedFile, expectedBoardsFile(LEETCODE_MAX_N)]];
  for (const [name, svg] of Object.entries(await drawFigures(runner))) {
    files.push([path.join(FIGURES_FOLDER, `${name}.svg`), svg]);
  }
  const twins = listTwins();
  for (const page of listPages()) {
    const twin = twins.find((each) => each.page === page);
    files.push([page, await fillBlocks(readFileSync(page, "utf8"), runner, twin)]);
  }
  return files;
}

/** The generated files that differ from what is on disk, each with the text that it should have. */
export async function findStaleFiles(): Promise<FileAndText[]> {
  const files = await withProcess((solution) => generateFiles(new RungRunner(solution)));
  return files.filter(([file, text]) => !existsSync(file) || readFileSync(file, "utf8") !== text);
}
