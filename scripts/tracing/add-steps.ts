import ts from "typescript";
import { around, findSearch, insertAll, type Insertion } from "../loading/instrument";
import type { Source } from "../loading/read-source";
import { descendants, findFunction, parse, positionAt } from "../loading/syntax";
import { UsageError } from "../terminal/usage-error";

/** Constants and output, which would only crowd the page. */
const HIDDEN = new Set([
  "n",
  "last",
  "boards",
  "rows",
  "allColumns",
  "columnBits",
  "leftHalf",
  "middleColumn",
]);

function declaredBy(node: ts.Node): readonly ts.NamedDeclaration[] {
  if (ts.isParameter(node)) return [node];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations;
  return ts.isVariableDeclarationList(node) ? node.declarations : [];
}

/** The variables that have a value at `offset`: declared earlier, in `scope` or around it. */
function variablesAt(scope: ts.Node, offset: number): string[] {
  const names = ts.isSourceFile(scope) ? [] : variablesAt(scope.parent, offset);
  ts.forEachChild(scope, (child) => {
    if (child.end <= offset) {
      names.push(...declaredBy(child).map(({ name }) => name?.getText() ?? ""));
    }
  });
  return [...new Set(names)].filter((name) => /^\w+$/.test(name) && !HIDDEN.has(name));
}

function stepAt(scope: ts.Node, offset: number): string {
  const { line } = positionAt(scope.getSourceFile(), offset);
  return `__probe.step(${line}, { ${variablesAt(scope, offset).join(", ")} })`;
}

function stepBefore(node: ts.Node): Insertion[] {
  const { parent } = node;
  const isStatement = ts.isStatement(node) && !ts.isBlock(node) && !ts.isFunctionDeclaration(node);
  const isArrowBody = ts.isArrowFunction(parent) && parent.body === node && !ts.isBlock(node);
  if (!isStatement && !isArrowBody) return [];

  const step = stepAt(parent, node.getStart());
  if (isArrowBody) return around(node, `(${step}, `, ")");
  return ts.isBlock(parent) ? around(node, `${step};`, "") : around(node, `{ ${step};`, "}");
}

/** A copy that reports to a Recorder before each line of `search` and of the entry function. */
export function withSteps(source: Source, entryName: string): Source {
  const tree = parse(source);
  const search = findSearch(tree);
  const entry = findFunction(tree, entryName);
  if (!search || !entry) {
    throw new UsageError(`${source.file} has no recursive \`search\` to trace.`);
  }

  // Helpers and the callbacks that draw a board are stepped over, as in a debugger.
  const choosesQueens = (node: ts.SignatureDeclaration): boolean =>
    node.parameters.some(({ name }) => name.getText() === "queen") && ts.isArrowFunction(node);
  const traced = descendants(entry).filter((node) => {
    const owner = ts.findAncestor(node.parent, ts.isFunctionLike)!;
    return owner === entry || owner === search || choosesQueens(owner);
  });

  const closingBrace = ({ body }: typeof search): number => body.end - 1;
  return insertAll(source, [
    { offset: entry.body.getStart() + 1, text: "try {" },
    { offset: search.body.getStart() + 1, text: "__probe.enter(); try {" },
    ...traced.flatMap(stepBefore),
    {
      offset: closingBrace(search),
      text: `${stepAt(search.body, closingBrace(search))} } finally { __probe.leave(); }`,
    },
    { offset: closingBrace(entry), text: `} finally { ${stepAt(entry, closingBrace(entry))} }` },
  ]);
}
