// What a whole run spends its work on. Unlike a recording it keeps only totals, so n can be large.
import path from "node:path";
import { once } from "lodash";
import ts from "typescript";
import { SECONDS } from "../kata/limits";
import { LEETCODE_MAX_N, type Problem } from "../kata/problems";
import { LODASH } from "../runner/realm";
import type { SolutionProcess } from "../runner/solution-process";
import { findSearch } from "../source/calls";
import { compileUnchecked } from "../source/compile";
import { applyEdits } from "../source/edits";
import { startWith, stopBeforeDemos } from "../source/instrument";
import { withinLimits } from "../source/limits";
import { namesIn } from "../source/names";
import { edited, parse, type Program } from "../source/program";
import { descendants, isLoop, lineOf } from "../source/syntax";
import { listPlaces, type PlaceKind, reportWork } from "./places";
import type { Tally } from "./probe";
import type { run } from "./profiler";

/** Two sizes, so that work which grows with n shows. Both are odd, so a mirror saves alike. */
export const SMALL_N = 5;
export const LARGE_N = LEETCODE_MAX_N;

export interface Work {
  kind: PlaceKind;
  line: number;
  small: Tally;
  large: Tally;
}

export interface Profile {
  /** Of the places that take part in finding the boards. What prints or draws is not among them. */
  work: Work[];
  /** That of the recursive step, if there is one. */
  search?: Work;
  /** How many different rows of numbers its calls were handed, at the large size. */
  handouts: number;
}

const PROFILER = path.join(__dirname, "profiler.ts");
/** Counting makes a run several times as slow. */
const SECONDS_WITH_COUNTING = 4 * SECONDS;

const countingLodash = once((): string => {
  const loops = descendants(parse(LODASH, "js")).filter(isLoop);
  const reports = loops.map(({ statement }) => startWith(statement, "__turn()"));
  return applyEdits(LODASH, reports);
});

/** The line of `has` in a chain that ends in `.has(x)`, and not that of the chain's start. */
function lineOfPlace(node: ts.Node): number {
  const callee = ts.isCallExpression(node) ? node.expression : node;
  return lineOf(ts.isPropertyAccessExpression(callee) ? callee.name : node);
}

export async function profile(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
): Promise<Profile> {
  const { tree } = program;
  const places = withinLimits(() => listPlaces(tree));
  const copy = withinLimits(() =>
    edited(program, [...stopBeforeDemos(tree, problem), ...reportWork(tree, places)]),
  );
  const { counts, idle } = await solution.runJob<typeof run>(SECONDS_WITH_COUNTING, PROFILER, {
    counting: compileUnchecked(copy, problem),
    placeCount: places.length,
    lodash: namesIn(tree).get("_") ? countingLodash() : undefined,
    sizes: [SMALL_N, LARGE_N],
  });

  const all = places.map(({ kind, node }, index): Work => {
    const [small, large] = counts.map(({ tallies }) => tallies[index]);
    return { kind, line: lineOfPlace(node), small, large };
  });
  const work = all.filter(({ large }, index) => large.runs > 0 && !idle.includes(index));
  const search = all[places.findIndex(({ node }) => node === findSearch(tree))];
  return { work, search: work.includes(search) ? search : undefined, handouts: counts[1].handouts };
}
