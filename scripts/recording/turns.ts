// The turns of the loop in which the search goes from one square to the next.
import ts from "typescript";
import { findSearch, leadsTo, namesOf, reachableFrom } from "../source/calls";
import * as syntax from "../source/syntax";
import { OUTSIDE, type Timeline } from "./recording";
import { picksSquares } from "./with-steps";

/** A loop, or a callback that does a loop's work. */
export type Repeater = ts.IterationStatement | syntax.FunctionNode;

export interface Turn {
  loop: Repeater;
  call: number;
  /** Its call's own steps, from the first statement of the loop's body on. */
  steps: number[];
  /** The calls that it makes. */
  children: number[];
  /** The same loop's next turn in the same call. */
  next?: Turn;
}

export function bodyOf(loop: Repeater): ts.Node {
  return syntax.isLoop(loop) ? loop.statement : loop.body;
}

/** The innermost loops whose bodies lead back to the search, and the filters that feed them. */
export const searchLoopsIn = syntax.memoizeByFile((tree): Repeater[] => {
  const search = findSearch(tree);
  if (!search) return [];
  const nodes = [...reachableFrom(search)].flatMap(syntax.descendants);
  const callbacks = nodes.filter(syntax.isFunction).filter((each) => namesOf(each).length === 0);
  const repeaters = [...new Set([...nodes.filter(syntax.isLoop), ...callbacks])];
  const recursing = repeaters.filter((loop) => leadsTo(bodyOf(loop), search));
  const innermost = recursing.filter(
    (loop) => !recursing.some((other) => other !== loop && syntax.isInside(other, bodyOf(loop))),
  );
  return [...innermost, ...callbacks.filter((callback) => picksSquares(callback, search))];
});

function startOfTurn(loop: Repeater): number {
  const body = bodyOf(loop);
  return (ts.isBlock(body) ? (body.statements[0] ?? body) : body).getStart();
}

export function findTurns(timeline: Timeline, tree: ts.SourceFile): Turn[] {
  const loopsByStart = new Map(searchLoopsIn(tree).map((loop) => [startOfTurn(loop), loop]));
  const turns: Turn[] = [];
  const latest = new Map<number, Turn>();

  for (let step = 0; step <= timeline.lastStep; step++) {
    const call = timeline.callAt(step);
    if (call === OUTSIDE) continue;
    if (timeline.isEntry(step)) latest.get(timeline.callAt(step - 1))?.children.push(call);

    const { offset } = timeline.siteAt(step);
    const loop = loopsByStart.get(offset);
    const last = latest.get(call);
    if (loop && !timeline.isReturn(step)) {
      const turn: Turn = { loop, call, steps: [step], children: [] };
      if (last?.loop === loop) last.next = turn;
      latest.set(call, turn);
      turns.push(turn);
    } else if (last && offset >= startOfTurn(last.loop) && offset < last.loop.end) {
      last.steps.push(step);
    }
  }
  return turns;
}
