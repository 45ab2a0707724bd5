import path from "node:path";
import { ROOT } from "../../kata/problems";
import type { RungRunner } from "../rung-runner";
import { rung } from "../rungs";
import { halves, halvesAndQuarters, matchingHalves, productOfHalves } from "./colours";
import { corner, eightImages, foundBoards, gaps, reserved, tie } from "./eightfold";
import { diagonalNames, vocabulary } from "./lines";
import { movingSearch } from "./moving-search";
import { searchTree } from "./search-tree";
import { flagArrays, lowestBit, masks } from "./state";
import { mirrorPairs } from "./symmetry";
import { timeChart } from "./time-chart";

export const FIGURES_FOLDER = path.join(ROOT, "solutions", "lessons", "figures");

/** Every figure as SVG, by its file's name. */
export async function drawFigures(runner: RungRunner): Promise<Record<string, string>> {
  const firstSearch = await runner.watch(rung(1), 4);
  return {
    vocabulary: vocabulary(),
    "time-chart": timeChart(),
    "search-tree": searchTree(firstSearch),
    "moving-search": movingSearch(firstSearch),
    "diagonal-names": diagonalNames(),
    "flag-arrays": flagArrays(await runner.watch(rung(3), 6)),
    masks: masks(await runner.watch(rung(4), 6)),
    "lowest-bit": lowestBit(await runner.watch(rung(5), 6)),
    "mirror-pairs": mirrorPairs(),
    gaps: gaps(),
    "eight-images": eightImages(),
    tie: tie(),
    corner: corner(),
    "found-boards": foundBoards(),
    reserved: reserved(await runner.watch(rung(7), 8)),
    halves: halves(),
    "matching-halves": matchingHalves(),
    "halves-and-quarters": halvesAndQuarters(),
    "product-of-halves": productOfHalves(),
  };
}
