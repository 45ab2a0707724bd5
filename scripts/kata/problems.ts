import path from "node:path";
import expected51 from "../../problems/0051-n-queens/expected.json";
import expected52 from "../../problems/0052-n-queens-ii/expected.json";

export const ROOT = path.join(__dirname, "..", "..");
/** As a package, and not as a checkout. */
export const IS_INSTALLED = ROOT.split(path.sep).includes("node_modules");

export interface Problem {
  id: 51 | 52;
  slug: string;
  title: string;
  folder: string;
  /** The function that LeetCode calls. */
  entry: string;
  /** The largest n that a command takes: past it, 51 runs out of memory and 52 out of patience. */
  maxN: number;
  /** Large enough to tell the variants apart, small enough to compare them all in seconds. */
  compareN: number;
  fastestVariant: string;
}

export const PROBLEMS: Record<Problem["id"], Problem> = {
  51: {
    id: 51,
    slug: "n-queens",
    title: "N-Queens",
    folder: "0051-n-queens",
    entry: "solveNQueens",
    maxN: 14,
    compareN: 9,
    fastestVariant: "eightfold-symmetry",
  },
  52: {
    id: 52,
    slug: "n-queens-ii",
    title: "N-Queens II",
    folder: "0052-n-queens-ii",
    entry: "totalNQueens",
    maxN: 18,
    compareN: 11,
    fastestVariant: "fastest",
  },
};

export const ALL_PROBLEMS = Object.values(PROBLEMS);

export const LEETCODE_MAX_N = 9;

/** LeetCode's two examples, n = 4 and n = 1, and then the other sizes. */
export function sizesInLeetCodeOrder(maxN = LEETCODE_MAX_N): number[] {
  const sizes = Array.from({ length: maxN }, (_, index) => index + 1);
  return [...sizes.filter((n) => n === 4), ...sizes.filter((n) => n !== 4)];
}

/** Every call that one loaded copy must get right. The last two repeat the first size. */
export function sizesOfATrial(maxN = LEETCODE_MAX_N): number[] {
  const sizes = sizesInLeetCodeOrder(maxN);
  return [...sizes, sizes[0], sizes[0]];
}

export function problemFile(problem: Problem, name: string): string {
  return path.join(ROOT, "problems", problem.folder, name);
}

/** Every solution, for n up to 9; undefined beyond. */
export const expectedBoards = (n: number): string[][] | undefined => expected51.boards[n - 1];
export const expectedCount = (n: number): number => expected52.counts.values[n - 1];
export const expectedNodes = (n: number): number => expected52.nodes.values[n - 1];
export const oneDiagonalCount = (n: number): number => expected52.oneDiagonalCounts.values[n - 1];
