// The source of the expected boards. It shares no code and no idea with the variants or the
// checker: it lists every permutation, with no pruning, and keeps the peaceful ones.

function forEachPermutation(
  items: number[],
  visit: (permutation: number[]) => void,
  from = 0,
): void {
  if (from === items.length) visit(items);
  for (let i = from; i < items.length; i++) {
    [items[from], items[i]] = [items[i], items[from]];
    forEachPermutation(items, visit, from + 1);
    [items[from], items[i]] = [items[i], items[from]];
  }
}

/** The boards with one queen a row and column, and no two on a line of any of these slopes. */
export function filterPermutations(n: number, slopes: number[] = [1, -1]): string[][] {
  const indices = [...Array(n).keys()];
  const boards: string[][] = [];
  forEachPermutation([...indices], (columns) => {
    const clash = columns.some((a, i) =>
      columns.some((b, j) => j > i && slopes.includes((b - a) / (j - i))),
    );
    if (!clash) {
      boards.push(columns.map((queen) => indices.map((i) => (i === queen ? "Q" : ".")).join("")));
    }
  });
  return boards.sort().reverse(); // "Q" sorts after ".", and the leftmost queens should come first
}

export function expectedBoardsFile(maxN: number): string {
  const sizes = Array.from({ length: maxN }, (_, index) => {
    const lines = filterPermutations(index + 1).map((board) => `      ${JSON.stringify(board)}`);
    return lines.length === 0 ? "    []" : `    [\n${lines.join(",\n")}\n    ]`;
  });
  const about =
    "Every solution, from n = 1. Written by `npm run generate`, from a permutation filter.";
  return `{\n  "about": "${about}",\n  "boards": [\n${sizes.join(",\n")}\n  ]\n}\n`;
}
