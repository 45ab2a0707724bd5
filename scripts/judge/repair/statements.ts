// Changes to whole statements: one that is missing, misplaced or surplus.
import ts from "typescript";
import { type Edit, insert } from "../../runner/program";
import { descendants, findSearch, isFunction, lineOf, namesOf, ownerOf } from "../../runner/syntax";
import { fill } from "./patterns";

/** Finds changes among a file's statements. `extra` makes one of them less likely. */
export type Finder = (statements: ts.Statement[]) => { edits: Edit[]; extra?: number }[];

const lastIn = ({ parent }: ts.Node): ts.Node | undefined =>
  (parent as ts.Block).statements?.at(-1);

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

export const surplus: Finder = (statements) =>
  statements.filter((each) => !isFunction(each)).map((each) => ({ edits: [remove(each)] }));

export const misplaced: Finder = (statements) =>
  statements.flatMap((moved) =>
    statements
      .filter(
        (to) => lastIn(to) && !isFunction(moved) && !(moved.pos <= to.pos && to.end <= moved.end),
      )
      .filter((to) => ownerOf(to) === ownerOf(moved) || ts.isVariableStatement(moved))
      .flatMap((to) => {
        const text = moved.getText().replaceAll(`\n${marginOf(moved)}`, `\n${marginOf(to)}`);
        const sides = lastIn(to) === to ? (["before", "after"] as const) : (["before"] as const);
        const extra = Math.min(2, Math.abs(lineOf(to) - lineOf(moved)) / 8);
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
  const names = search ? namesOf(search) : [];
  const isRecursion = (node: ts.Node): boolean =>
    ts.isCallExpression(node) && names.includes(node.expression.getText().replace(/^this/, ""));
  return statements.filter((each) => !isFunction(each) && descendants(each).some(isRecursion));
}

/** Undoes after the recursion what was done before it, or the reverse: one statement, or a run. */
export const unpaired: Finder = (statements) =>
  recursing(statements).flatMap((call) => {
    const actions = statements
      .filter(ts.isExpressionStatement)
      .filter((each) => ownerOf(each) === ownerOf(call));
    const before = actions.filter(({ end }) => end <= call.pos);
    const after = actions.filter(({ pos }) => pos >= call.end);
    const siblings = (each: ts.Node): boolean => each.parent === call.parent;
    // Where some of them are undone already, the missing one goes in among those.
    const placeFor = (action: ts.Node): ts.Node =>
      [call, ...after.filter(siblings)][before.filter(siblings).findIndex((it) => it === action)] ??
      after.findLast(siblings) ??
      call;
    const runs = before.flatMap((_, i) => [1, 2, 3, 4].map((size) => before.slice(i, i + size)));
    const extra = ts.isExpressionStatement(call) ? 0 : 0.5;
    return [
      ...runs.map((run) => ({
        edits: add("after", placeFor(run[0]), run.map(opposite)),
        extra: extra + (run.length > 1 ? 0.4 : 0) + run.length / 10,
      })),
      ...after.map((undo) => ({ edits: add("before", call, [opposite(undo)]), extra: extra + 1 })),
    ];
  });

/** Resets, as the entry function starts, one variable that outlives it, or all of them. */
export const neverReset: Finder = (statements) => {
  const resets = statements
    .filter((each) => ts.isVariableStatement(each) && !ownerOf(each))
    .flatMap((each) => (each as ts.VariableStatement).declarationList.declarations)
    .filter(({ initializer }) => initializer && !isFunction(initializer))
    .map(({ name, initializer, parent }) => {
      const [variable, value] = [name.getText(), initializer!.getText()];
      if (!(parent.flags & ts.NodeFlags.Const)) return `${variable} = ${value};`;
      return value === "[]"
        ? `${variable}.length = 0;`
        : /^new [SM]/.test(value) && `${variable}.clear();`;
    })
    .filter((reset) => reset !== false);
  const starts = statements.filter(
    (each) => PLACES.functionStart(each) && /NQueens/.test(`${namesOf(ownerOf(each)!)}`),
  );
  return starts.flatMap((start) =>
    [...resets.map((reset) => [reset]), resets].map((lines) => ({
      edits: add("before", start, lines),
    })),
  );
};

const holderOf = ({ parent }: ts.Node): ts.Node => (ts.isBlock(parent) ? parent.parent : parent);
const isLast = (node: ts.Node): boolean => (lastIn(node) ?? node) === node;
const isFirst = (node: ts.Node): boolean => (node.parent as ts.Block).statements?.[0] === node;
const PLACES = {
  functionStart: (node) => isFunction(holderOf(node)) && isFirst(node),
  functionEnd: (node) => isFunction(holderOf(node)) && isLast(node),
  branchStart: (node) => ts.isIfStatement(holderOf(node)) && isFirst(node),
  branchEnd: (node) => ts.isIfStatement(holderOf(node)) && isLast(node),
  loop: ts.isWhileStatement,
  whileEnd: (node) => ts.isWhileStatement(holderOf(node)) && isLast(node),
  recursion: (node) => ts.isExpressionStatement(node) && recursing([node]).length > 0,
} satisfies Record<string, (node: ts.Node) => boolean>;

/** Borrows a statement that correct solutions have in such a place, fitted to the variables there. */
export function missing(place: keyof typeof PLACES, ...templates: string[]): Finder {
  return (statements) =>
    statements.filter(PLACES[place]).flatMap((anchor) => {
      const leaves = ts.isReturnStatement(anchor) || ts.isBreakOrContinueStatement(anchor);
      const side = place.endsWith("End") && !leaves ? "after" : "before";
      const lines = templates.flatMap((template) => fill(template, anchor));
      return lines.map(([line]) => ({ edits: add(side, anchor, [line]) }));
    });
}

/** Adds to a condition a test of each thing that the file marks as taken. */
export const untestedMark: Finder = (statements) => {
  const marks = statements.filter(ts.isExpressionStatement).flatMap((each) => {
    const text = each.getText();
    const added = text.match(/^[\w.]+\.add\(.*\)/)?.map((call) => call.replace(".add(", ".has("));
    return added ?? text.match(/[\w.]+\[[^=]*](?= *=)/g) ?? [];
  });
  return statements
    .filter(ts.isIfStatement)
    .flatMap(({ expression }) =>
      [...new Set(marks)].flatMap((mark) =>
        [` || ${mark}`, ` && !${mark}`].map((test) => ({ edits: [insert(expression.end, test)] })),
      ),
    );
};
