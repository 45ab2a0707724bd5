// Changes to whole statements: one that is missing, misplaced or surplus.
import ts from "typescript";
import { type Edit, insert } from "../../runner/program";
import { findSearch, isFunction, lineOf, namesOf, ownerOf } from "../../runner/syntax";
import { fill } from "./patterns";

/** `extra` makes a change less likely than the others of its family. */
export type Found = { edits: Edit[]; extra?: number }[];
type Finder = (statements: ts.Statement[]) => Found;

const lastIn = (it: ts.Node): ts.Node | undefined => (it.parent as ts.Block).statements?.at(-1);

function marginOf(node: ts.Node): string {
  const [{ text }, start] = [node.getSourceFile(), node.getStart()];
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", start) + 1, start))![0];
}

/** Adds lines beside a statement, laid out as it is, and with braces if it had none. */
function add(where: "before" | "after", anchor: ts.Node, lines: string[]): Edit[] {
  const { text } = anchor.getSourceFile();
  const added = lines.map((line) => (/;\s*$/m.test(text) ? line : line.replace(/;$/, "")));
  const [start, end, newline] = [anchor.getStart(), anchor.end, `\n${marginOf(anchor)}`];
  if (!lastIn(anchor)) {
    const both = where === "after" ? [anchor.getText(), ...added] : [...added, anchor.getText()];
    return [{ start, end, text: `{ ${both.map((it) => it.replace(/;?$/, ";")).join(" ")} }` }];
  }
  if (where === "before") return [insert(start, added.join(newline) + newline)];
  const comment = /^ *\/\/.*|/.exec(text.slice(end))![0];
  return [insert(end + comment.length, newline + added.join(newline))];
}

function remove(statement: ts.Node): Edit {
  const { text } = statement.getSourceFile();
  const [start, end] = [statement.getStart(), statement.end];
  const lineStart = start - marginOf(statement).length;
  const isAlone = (lineStart === 0 || text[lineStart - 1] === "\n") && text[end] === "\n";
  if (!lastIn(statement)) return { start, end, text: "{}" };
  return isAlone ? { start: lineStart, end: end + 1, text: "" } : { start, end, text: "" };
}

const surplus: Finder = (statements) => statements.map((each) => ({ edits: [remove(each)] }));

const misplaced: Finder = (statements) =>
  statements.flatMap((moved) =>
    statements.flatMap((to) => {
      const isInside = ts.findAncestor(to, (node) => node === moved);
      const mayGo = ownerOf(to) === ownerOf(moved) || ts.isVariableStatement(moved);
      if (!lastIn(to) || isFunction(moved) || isInside || !mayGo) return [];
      const text = moved.getText().replaceAll(`\n${marginOf(moved)}`, `\n${marginOf(to)}`);
      const sides = lastIn(to) === to ? (["before", "after"] as const) : (["before"] as const);
      const extra = Math.min(1.4, Math.abs(lineOf(to) - lineOf(moved)) / 8);
      return sides.map((side) => ({ edits: [remove(moved), ...add(side, to, [text])], extra }));
    }),
  );

const OPPOSITES: [RegExp, string][] = [
  [/\.push\(.*\)/s, ".pop()"],
  [/\.add\(/g, ".delete("],
  [/\.delete\(/g, ".add("],
  [/\.set\((.*),.*\)/, ".delete($1)"],
  [/\btrue\b/g, "false"],
  [/\bfalse\b/g, "true"],
  [/(?<==\s?)1\b/g, "0"],
  [/(?<==\s?)0\b/g, "1"],
  [/(?<=["'])Q(?=["'])/g, "."],
  [/(?<=["'])\.(?=["'])/g, "Q"],
  [/\|=/g, "^="],
  [/\+([+=])/g, "-$1"],
];

function opposite(statement: ts.Node): string {
  const text = statement.getText();
  const [pattern, replacement] = OPPOSITES.find(([pattern]) => text.match(pattern)) ?? [/^/, ""];
  return text.replace(pattern, replacement); // a swap or a toggle is its own opposite
}

/** The statements around a call of the search: the call's own, and those that hold it. */
function recursing(statements: ts.Statement[]): ts.Statement[] {
  const search = statements.length > 0 && findSearch(statements[0].getSourceFile());
  const calls = search ? namesOf(search).map((name) => `${name}(`) : [];
  return statements.filter(
    (it) => !isFunction(it) && calls.some((call) => it.getText().includes(call)),
  );
}

/** Undoes after the recursion what was done before it, or the reverse: one statement, or a run. */
const unpaired: Finder = (statements) =>
  recursing(statements).flatMap((call) => {
    const actions = statements.filter(
      (it) => ts.isExpressionStatement(it) && ownerOf(it) === ownerOf(call),
    );
    const before = actions.filter(({ end }) => end <= call.pos);
    const after = actions.filter(({ pos }) => pos >= call.end);
    // Where some of them are undone already, the missing one goes in among those.
    const isSibling = ({ parent }: ts.Node): boolean => parent === call.parent;
    const [done, places] = [before.filter(isSibling), [call, ...after.filter(isSibling)]];
    const far = ts.isExpressionStatement(call) ? 0 : 0.5;
    const undone = before.flatMap((first, i) =>
      [1, 2, 3, 4].map((size) => {
        const place = places[done.indexOf(first)] ?? places.at(-1);
        const edits = add("after", place, before.slice(i, i + size).map(opposite));
        return { edits, extra: far + (size > 1 ? 0.4 : 0) + size / 10 };
      }),
    );
    const redone = after.map((it) => ({
      edits: add("before", call, [opposite(it)]),
      extra: far + 1,
    }));
    return [...undone, ...redone];
  });

/** Resets, as a function starts, one variable that outlives it, or all of them. */
const neverReset: Finder = (statements) => {
  const outer = statements.filter(ts.isVariableStatement).filter((each) => !ownerOf(each));
  const declarations = outer.flatMap(({ declarationList }) => declarationList.declarations);
  const resets = declarations.flatMap(({ name, initializer, parent }) => {
    const [variable, value] = [name.getText(), initializer?.getText()];
    if (!initializer || isFunction(initializer)) return [];
    if (!(parent.flags & ts.NodeFlags.Const)) return `${variable} = ${value};`;
    if (value === "[]") return `${variable}.length = 0;`;
    return /^new (Set|Map)/.test(value!) ? `${variable}.clear();` : [];
  });
  const choices = [...resets.map((reset) => [reset]), ...(resets.length > 1 ? [resets] : [])];
  const starts = statements.filter(PLACES.functionStart);
  return starts.flatMap((start) =>
    choices.map((lines) => ({ edits: add("before", start, lines) })),
  );
};

export const FINDERS: Record<string, Finder> = { surplus, misplaced, unpaired, neverReset };

const holderOf = ({ parent }: ts.Node): ts.Node => (ts.isBlock(parent) ? parent.parent : parent);
const isLast = (node: ts.Node): boolean => (lastIn(node) ?? node) === node;
const isFirst = (node: ts.Node): boolean => (node.parent as ts.Block).statements?.[0] === node;
const PLACES: Record<string, (node: ts.Node) => boolean> = {
  functionStart: (node) => isFunction(holderOf(node)) && isFirst(node),
  functionEnd: (node) => isFunction(holderOf(node)) && isLast(node),
  branchStart: (node) => ts.isIfStatement(holderOf(node)) && isFirst(node),
  branchEnd: (node) => ts.isIfStatement(holderOf(node)) && isLast(node),
  while: ts.isWhileStatement,
  loopEnd: (node) => /^(while|do|for ?\(.*; *\))/.test(holderOf(node).getText()) && isLast(node),
  recursion: ts.isExpressionStatement,
};

/** Borrows a statement that correct solutions have in such a place, fitted to the names there. */
export function missing(all: ts.Statement[], place: string, templates: string[]): Found {
  return (place === "recursion" ? recursing(all) : all).filter(PLACES[place]).flatMap((anchor) => {
    const leaves = ts.isReturnStatement(anchor) || ts.isBreakOrContinueStatement(anchor);
    const side = place.endsWith("End") && !leaves ? "after" : "before";
    const lines = templates.flatMap((template) => fill(template, anchor));
    return lines.map(({ text }) => ({ edits: add(side, anchor, [text]) }));
  });
}
