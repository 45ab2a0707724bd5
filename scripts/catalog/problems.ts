import path from "node:path";

export const ROOT = path.join(__dirname, "..", "..");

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
    fastestVariant: "meet-in-the-middle",
  },
};

export const ALL_PROBLEMS = Object.values(PROBLEMS);

export const LEETCODE_MAX_N = 9;

/** LeetCode's two examples, n = 4 and n = 1, and then the other sizes. */
export function sizesInLeetCodeOrder(maxN: number): number[] {
  const ascending = Array.from({ length: maxN }, (_, index) => index + 1);
  return [...new Set([4, ...ascending])].filter((n) => n <= maxN);
}

export function problemFile(problem: Problem, name: "README.md" | "starter.ts"): string {
  return path.join(ROOT, "problems", problem.folder, name);
}
