// The loops in which the search goes from one square to the next.
import ts from "typescript";
import { findSearch, leadsTo, namesOf, reachableFrom } from "../source/calls";
import * as syntax from "../source/syntax";
import { picksSquares } from "./with-steps";

/** The innermost loops whose bodies lead back to the search, and the filters that feed them. */
export const searchLoopsIn = syntax.memoizeByFile((tree): syntax.Repeater[] => {
  const search = findSearch(tree);
  if (!search) return [];
  const nodes = [...reachableFrom(search)].flatMap(syntax.descendants);
  const callbacks = nodes.filter(syntax.isFunction).filter((each) => namesOf(each).length === 0);
  const repeaters = [...new Set([...nodes.filter(syntax.isLoop), ...callbacks])];
  const recursing = repeaters.filter((loop) => leadsTo(syntax.bodyOf(loop), search));
  const innermost = recursing.filter(
    (loop) =>
      !recursing.some((other) => other !== loop && syntax.isInside(other, syntax.bodyOf(loop))),
  );
  return [...innermost, ...callbacks.filter((callback) => picksSquares(callback, search))];
});

/** The offsets of the steps with which such a loop leaves one square for the next. */
export function turnStartsIn(tree: ts.SourceFile): number[] {
  return searchLoopsIn(tree).map((loop) => {
    const body = syntax.bodyOf(loop);
    const firstStatement = ts.isBlock(body) ? body.statements[0] : undefined;
    return (syntax.conditionOf(loop) ?? firstStatement ?? body).getStart();
  });
}

export function isInSearchLoop(tree: ts.SourceFile, offset: number): boolean {
  return searchLoopsIn(tree).some((loop) => loop.getStart() <= offset && offset < loop.end);
}
