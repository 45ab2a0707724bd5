/** The turns that lead from the root to a node: for a board, its queens' columns. */
export type Path = number[];

export interface TreeLayout {
  /** Each once, the root included. */
  nodes: Path[];
  leaves: number;
  /** A node's place along the leaves, from 0 to `leaves`. */
  placeOf: (path: Path) => number;
}

/** Spaces the leaves evenly, and centres each node over its own. `paths` may come in any order. */
export function layOutTree(paths: Path[]): TreeLayout {
  const turnsAt = new Map<string, Set<number>>();
  for (const path of paths) {
    if (path.length === 0) continue;
    const parent = path.slice(0, -1).join();
    const turns = turnsAt.get(parent) ?? new Set<number>();
    turns.add(path.at(-1)!);
    turnsAt.set(parent, turns);
  }

  const nodes: Path[] = [];
  const places = new Map<string, number>();
  let leaves = 0;

  function place(path: Path): void {
    const firstLeaf = leaves;
    const turns = [...(turnsAt.get(path.join()) ?? [])].sort((a, b) => a - b);
    for (const turn of turns) place([...path, turn]);
    if (turns.length === 0) leaves++;
    nodes.push(path);
    places.set(path.join(), (firstLeaf + leaves) / 2);
  }

  place([]);
  return { nodes, leaves, placeOf: (path) => places.get(path.join())! };
}
