// Changes that follow from the shape that nearly every search has: a loop around a call for the next row.
import ts from "typescript";
import { searchLoopsIn } from "../../../recording/search-loops";
import { callsOf, findSearch, isCallOf } from "../../../source/calls";
import type { Edit } from "../../../source/edits";
import { namesIn } from "../../../source/names";
import { isInside } from "../../../source/syntax";
import type { Rule } from "../family";
import { propose } from "./replacements";

/** `for (let c = row; ...)` is a habit from listing combinations. */
export const startFromZero: Rule = (subject) => {
  const loops = searchLoopsIn(subject.tree).filter(ts.isForStatement);
  const heads = loops.flatMap(({ initializer }) => initializer ?? []);
  const variables = heads.filter(ts.isVariableDeclarationList).map((head) => head.declarations[0]);
  const starts = variables.flatMap(({ initializer }) => initializer ?? []);
  return propose(
    starts.map((node) => ({ node, text: "0", kind: "start" })),
    subject,
  );
};

/** In the search's call of itself, an argument becomes its own parameter plus one. */
export const handOnNextRow: Rule = (subject) => {
  const search = findSearch(subject.tree);
  if (!search) return [];
  const recursive = callsOf(search, subject.nodes).filter((call) => isInside(call, search));
  const replacements = recursive.flatMap((call) =>
    call.arguments.flatMap((node, index) => {
      const parameter = search.parameters.at(index)?.name;
      if (!parameter || namesIn(node).of(parameter)?.isCollection !== false) return [];
      return { node, text: `${parameter.getText()} + 1`, kind: `argument ${index}` };
    }),
  );
  return propose(replacements, subject);
};

/** A helper that counts attacks up before the call is told to count them down after it. */
export const countDownAfterCall: Rule = (subject) => {
  const search = findSearch(subject.tree);
  if (!search) return [];
  const calls = subject.nodes.filter(ts.isCallExpression).filter((call) => isInside(call, search));
  const recursion = calls.findIndex((call) => isCallOf(call, search));
  const amounts = calls.slice(recursion + 1).flatMap((call) => call.arguments.at(-1) ?? []);
  const numbers = amounts.filter(ts.isNumericLiteral);
  return propose(
    numbers.map((node) => ({ node, text: "-1", kind: "amount" })),
    subject,
  );
};

/** With the comma before it. */
function removeLastOf(list: ts.NodeArray<ts.Node>): Edit {
  const last = list.at(-1)!;
  return { start: list.at(-2)?.end ?? last.getStart(), end: last.end, text: "" };
}

/** A last parameter hides the outer variable of its name, and so takes what was meant for that. */
export const useOuterVariable: Rule = ({ tree, nodes }) => {
  const search = findSearch(tree);
  const last = search?.parameters.at(-1);
  if (!search || !last) return [];
  const declarations = namesIn(tree).of(last.name)?.declarations ?? [];
  if (declarations.every((each) => isInside(each, search))) return [];

  const given = callsOf(search, nodes).map((call) => call.arguments);
  const full = given.filter(({ length }) => length === search.parameters.length);
  return [{ edits: [search.parameters, ...full].map(removeLastOf) }];
};
