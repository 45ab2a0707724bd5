import expected51 from "../../problems/0051-n-queens/expected.json";
import expected52 from "../../problems/0052-n-queens-ii/expected.json";

/** Every solution, for n up to 9; undefined beyond. */
export function expectedBoards(n: number): string[][] | undefined {
  return expected51.boards[n - 1];
}

export function expectedCount(n: number): number {
  return expected52.counts.values[n - 1];
}

export function expectedNodes(n: number): number {
  return expected52.nodes.values[n - 1];
}

export function oneDiagonalCount(n: number): number {
  return expected52.oneDiagonalCounts.values[n - 1];
}
