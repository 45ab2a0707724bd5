// A copy of a file in which each place that can do work reports to a probe, which may switch it off.
import ts from "typescript";
import { findSearch } from "../source/calls";
import { type Edit, insert } from "../source/edits";
import { startWith } from "../source/instrument";
import { variablesDeclaredBy } from "../source/names";
import * as syntax from "../source/syntax";
import { searchLoopsIn } from "./search-loops";

/** A write is one that outlasts its call. A key is what stands in the brackets of `a[key]`. */
export type PlaceKind = "loop" | "function" | "call" | "write" | "key";

export interface Place {
  kind: PlaceKind;
  node: ts.Node;
}

function targetOf(node: ts.Node): ts.Node | undefined {
  if (["++", "--"].includes(syntax.operatorOf(node))) return syntax.childrenOf(node)[0];
  if (!ts.isBinaryExpression(node)) return undefined;
  const { kind } = node.operatorToken;
  const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
  return assigns && !ts.isArrayLiteralExpression(node.parent) ? node.left : undefined;
}

function isLastingWrite(node: ts.Node): boolean {
  const target = targetOf(node);
  const owner = target && syntax.ownerOf(node);
  if (!owner || ts.isConstructorDeclaration(owner)) return false;
  const locals = syntax.descendants(owner).flatMap(variablesDeclaredBy);
  return !locals.some((local) => local.getText() === target.getText());
}

function kindOf(node: ts.Node): PlaceKind | undefined {
  if (syntax.isLoop(node)) return "loop";
  if (syntax.isFunction(node)) return "function";
  if (ts.isCallOrNewExpression(node) && !ts.isOptionalChain(node.parent)) return "call";
  if (ts.isElementAccessExpression(node)) return "key";
  return isLastingWrite(node) ? "write" : undefined;
}

/** Outer ones first. The probe knows each by its index. */
export function listPlaces(tree: ts.SourceFile): Place[] {
  return syntax.descendants(tree).flatMap((node) => {
    const kind = kindOf(node);
    return kind ? { kind, node } : [];
  });
}

function leaveIf(test: string, body: ts.Node, exit: "break" | "return"): Edit {
  const start = body.getStart();
  if (ts.isBlock(body)) return insert(start + 1, `if (${test}) ${exit};`);
  return insert(start, ts.isExpression(body) ? `${test} ? 0 : ` : `if (${test}) ${exit}; else `);
}

function surround(before: string, node: ts.Node, after: string): Edit[] {
  return [insert(node.getStart(), before), insert(node.end, after)];
}

function reportPlace({ kind, node }: Place, index: number): Edit[] {
  const skips = `__probe.skips(${index})`;
  switch (kind) {
    case "loop":
      return [leaveIf(skips, (node as ts.IterationStatement).statement, "break")];
    case "function":
      return [leaveIf(skips, (node as syntax.FunctionNode).body, "return")];
    case "call":
    case "write":
      return surround(`__probe.end(__probe.begin(${index}) ? 0 : `, node, ")");
    case "key": {
      const { argumentExpression } = node as ts.ElementAccessExpression;
      return surround(`__probe.key(${index}, (`, argumentExpression, "))");
    }
  }
}

/** A function that only returns another takes its arguments in several helpings. */
function reportHandout({ parameters, body }: syntax.FunctionNode, earlier: string[] = []): Edit {
  const own = parameters.flatMap(variablesDeclaredBy).map((name) => name.getText());
  const names = [...earlier, ...own];
  if (syntax.isFunction(body)) return reportHandout(body, names);
  return startWith(body, `__probe.enter(${names.join(", ")})`);
}

export function reportWork(tree: ts.SourceFile, places: Place[]): Edit[] {
  const search = findSearch(tree);
  const handouts = search ? [reportHandout(search)] : [];
  const squares = searchLoopsIn(tree).map((loop) =>
    startWith(syntax.bodyOf(loop), "__probe.nextSquare()"),
  );
  return [...handouts, ...squares, ...places.flatMap(reportPlace)];
}
