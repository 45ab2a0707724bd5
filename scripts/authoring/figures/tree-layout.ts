export interface TreeLayout {
  leaves: number;
  /** A node's place along the leaves, from 0 to `leaves`. A node is named by its queens. */
  placeOf: (queens: number[]) => number;
}

/** Spaces the leaves evenly and centres each node over its own. `nodes` are in depth-first order. */
export function layOutTree(nodes: number[][]): TreeLayout {
  const spans = new Map<string, { first: number; last: number }>();
  let leaves = 0;
  nodes.forEach((queens, index) => {
    spans.set(queens.join(), { first: leaves, last: leaves });
    if (nodes[index + 1]?.length > queens.length) return;
    for (let depth = 0; depth < queens.length; depth++) {
      spans.get(queens.slice(0, depth).join())!.last = leaves;
    }
    leaves++;
  });
  return {
    leaves,
    placeOf(queens): number {
      const { first, last } = spans.get(queens.join())!;
      return (first + last + 1) / 2;
    },
  };
}
