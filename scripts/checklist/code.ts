// What the parts ask about a file's text.
import ts from "typescript";
import { searchLoopsIn } from "../recording/turns";
import type { Watch } from "../recording/watch";
import {
  callsOf,
  entriesIn,
  findSearch,
  functionsInUse,
  leadsTo,
  namedFunctionsIn,
  namesOf,
} from "../source/calls";
import { namesIn } from "../source/names";
import {
  descendants,
  type FunctionNode,
  isAssignment,
  isInside,
  isLoop,
  isPrint,
  memoizeByFile,
  memoizeWeakly,
  ownerOf,
  subtreeOf,
} from "../source/syntax";

/** As its callers write it, in backticks. */
export function nameOf(node: FunctionNode): string {
  return `\`${namesOf(node)[0].replace(".", "")}\``;
}

export function entryOf({ tree, problem }: Watch): FunctionNode | undefined {
  return entriesIn(tree, [problem]).at(-1);
}

/** All the code that LeetCode's call can reach. */
export function codeInUse({ tree }: Watch): ts.Node[] {
  return reachableCodeIn(tree);
}

const reachableCodeIn = memoizeByFile((tree): ts.Node[] => {
  const inUse = functionsInUse(tree);
  const unused = new Set<ts.Node>(namedFunctionsIn(tree).filter((each) => !inUse.includes(each)));
  const nodes = new Set(inUse.flatMap(descendants));
  return [...nodes].filter((node) => !ts.findAncestor(node, (each) => unused.has(each)));
});

/** What a function can give back: undefined stands for a bare `return`. */
export function returnedBy(node: FunctionNode): (ts.Expression | undefined)[] {
  if (!ts.isBlock(node.body)) return [node.body];
  const returns = descendants(node).filter(ts.isReturnStatement);
  return returns.filter((each) => ownerOf(each) === node).map(({ expression }) => expression);
}

/** The calls by which the search calls itself, directly. */
export function recursiveCalls(search: FunctionNode): ts.Node[] {
  return callsOf(search, descendants(search));
}

export function isInSearchLoop(node: ts.Node): boolean {
  return searchLoopsIn(node).some((loop) => isInside(node, loop));
}

/** The `c = 0` of a search loop whose function does not declare `c`, so that all its calls share it. */
export function sharedLoopStart(tree: ts.SourceFile): ts.BinaryExpression | undefined {
  const loops = searchLoopsIn(tree).filter(ts.isForStatement);
  const starts = loops.flatMap(({ initializer }) => initializer ?? []).filter(isAssignment);
  return starts.find(({ left }) => {
    const isOwn = (declaration: ts.Node): boolean =>
      ownerOf(declaration) === ownerOf(left) || isInside(declaration, findSearch(tree)!);
    return namesIn(tree).of(left)?.declarations.some(isOwn) === false;
  });
}

/** The search's `if`s that lie outside its loops, where a base case belongs. */
export const guardsOf = memoizeWeakly((search: FunctionNode): ts.IfStatement[] => {
  const ifs = descendants(search).filter(ts.isIfStatement);
  const loops = descendants(search).filter(isLoop);
  return ifs.filter(
    (each) => ownerOf(each) === search && !loops.some((loop) => isInside(each, loop)),
  );
});

const baseCasesOf = memoizeWeakly((search: FunctionNode): Set<ts.Node> => {
  const branches = guardsOf(search).flatMap((each) =>
    [each.thenStatement, each.elseStatement ?? []].flat(),
  );
  return new Set(branches.filter((branch) => !leadsTo(branch, search)).flatMap(subtreeOf));
});

/** Is this in a branch of such an `if` from which the search does not go on? */
export function isInBaseCase(node: ts.Node, search: FunctionNode): boolean {
  return baseCasesOf(search).has(node);
}

export const prints = memoizeWeakly((node: ts.Node): boolean => subtreeOf(node).some(isPrint));

export function usesChance(run: Watch): ts.Node | undefined {
  return codeInUse(run).find(
    (node) => ts.isPropertyAccessExpression(node) && node.getText() === "Math.random",
  );
}
