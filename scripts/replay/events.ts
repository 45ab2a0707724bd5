// What a search does, in the order of time. The rules and the trace page read the same list.
import { sortBy } from "lodash";
import { isOnBoard, type Square } from "../kata/boards";
import { endsLoop } from "./readings";
import type { Search } from "./search";
import type { Visit } from "./visits";

export interface SearchEvent {
  kind: "reject" | "place" | "solution" | "go-on" | "take" | "take-back";
  step: number;
  /** The board that it happens to. */
  visit: Visit;
  /** The square that is rejected, or the queen who comes or goes, or else the latest queen. */
  square: Square;
}

function eventsOf(search: Search, visit: Visit): SearchEvent[] {
  const { queens, looks, next } = visit;
  const events = next.map((queen): SearchEvent => ({
    kind: "place",
    step: queen.step,
    visit,
    square: queen,
  }));
  for (const square of search.nextSquares(visit)) {
    const test = search.refusalOf(visit, square);
    const isRejected = test && !endsLoop(test) && !search.mayCount(visit, square);
    if (isRejected && isOnBoard(square, search.n)) {
      events.push({ kind: "reject", step: test.step, visit, square });
    }
  }

  const latest = queens.at(-1);
  if (!latest) return events;
  const firstLook = looks.find((look) => isOnBoard(look, search.n));
  const moments = [
    ["solution", search.isSolution(visit) ? latest.step : undefined],
    ["go-on", firstLook?.tests[0].step ?? next[0]?.step],
    ["take", search.takes.get(visit)],
  ] as const;
  for (const [kind, step] of moments) {
    if (step !== undefined) events.push({ kind, step, visit, square: latest });
  }
  return events;
}

export function listEvents(search: Search): SearchEvent[] {
  const events = search.visits.flatMap((visit) => eventsOf(search, visit));
  for (const [step, { added, removed }] of search.board.moves) {
    const [square] = removed;
    if (added.length === 0) {
      events.push({ kind: "take-back", step, visit: search.visitOf(square.before), square });
    }
  }
  return sortBy(events, "step", ({ visit }) => visit.queens.length);
}
