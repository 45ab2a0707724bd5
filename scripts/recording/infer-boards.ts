// Works out from the values alone which board each call stands for.
import { attackerOf, freeColumns } from "../kata/boards";
import type { Cursor, Timeline } from "./recording";

interface Reading {
  boards: Map<number, number[]>;
  /** A point for each peaceful board, and one for each whose children are its free squares. */
  score: number;
}

/** The boards from one call down, if `cursor` names a different square for each child. */
function readBoards(timeline: Timeline, cursor: Cursor, root: number, first: number[]): Reading {
  const { calls, n } = timeline.recording;
  const boards = new Map([[root, first]]);
  let score = 0;
  for (const [call, queens] of boards) {
    const children = timeline.children[call];
    const columns = children.map((child) =>
      timeline.columnAt(calls[child].firstStep - 1, queens.length, cursor),
    );
    if (columns.includes(null) || new Set(columns).size < columns.length) {
      return { boards, score: -Infinity };
    }
    children.forEach((child, index) => boards.set(child, [...queens, columns[index]!]));
    score += columns.filter((column) => column! < n && !attackerOf(queens, column!)).length;
    if (String(columns.toSorted()) === String(freeColumns(queens, n))) score++;
  }
  return { boards, score };
}

function best<Item extends { score: number }>(items: Item[]): Item {
  return items.reduce((leader, item) => (item.score > leader.score ? item : leader));
}

/** Tries every variable as the cursor, and keeps the one that makes most sense of the tree. */
export function inferBoards(timeline: Timeline): void {
  const { calls, names, n, stop } = timeline.recording;
  const roots = [...calls.keys()].filter((call) => calls[call].parent === -1);
  const inner = calls.filter(({ parent }) => parent !== -1);
  const depths: number[] = [];
  for (const { parent } of calls) depths.push((depths[parent] ?? -1) + 1);
  const height = depths.reduce((a, b) => Math.max(a, b), 0);
  if (roots.length === 0 || (height > n + 1 && !stop)) return;

  // Several short searches mean that their caller places the first queen, as rung 06 does.
  const startsInRowOne =
    height < n && roots.length <= n && (roots.length > 1 || (n <= 2 && height === 0));
  const firstBoards = (index: number): number[][] =>
    startsInRowOne ? [index % n, ...Array(n).keys()].map((column) => [column]) : [[]];
  // A call moves its cursor. A row number stays as it came.
  const moves = (name: string): boolean =>
    inner.some(({ parent, firstStep }) => {
      const atStart = timeline.valueAt(calls[parent].firstStep, name);
      return atStart !== timeline.valueAt(firstStep - 1, name);
    });
  const cursors = (["column", "bit", "from-one", "list"] as const).flatMap((form) =>
    (inner.length > 0 ? names.filter(moves) : [""]).map((name) => ({ name, form })),
  );
  if (cursors.length === 0) return;

  const { cursor, readings, score } = best(
    cursors.map((cursor) => {
      const readings = roots.map((root, index) =>
        best(firstBoards(index).map((first) => readBoards(timeline, cursor, root, first))),
      );
      // A tiny tree fits several readings. The likeliest starts on the left, as most searches do.
      const firstQueen = [...readings[0].boards.values()].flat()[0];
      const score = readings.reduce((sum, { score }) => sum + score, firstQueen === 0 ? 0.5 : 0);
      return { cursor, readings, score };
    }),
  );
  if (score === -Infinity) return;
  timeline.recording.cursor = inner.length > 0 ? cursor : null;
  for (const { boards } of readings) {
    boards.forEach((queens, call) => (calls[call].queens = queens));
  }
}
