// The rule that borrows a statement which right solutions have, and the places where it may go.
import ts from "typescript";
import { findSearch, isCallOf } from "../../../source/calls";
import type { Edit } from "../../../source/edits";
import { isFunction, subtreeOf } from "../../../source/syntax";
import type { Rule } from "../family";
import type { Subject } from "../subject";
import { addAfter, addBefore, isLastInBlock, siblingsOf } from "./layout";
import { checkHoles, fill } from "./templates";

export interface Place {
  /** The statements beside which a new one may go. */
  anchorsIn: (subject: Subject) => ts.Statement[];
  put: (anchor: ts.Statement, statements: string[]) => Edit;
}

/** Each of the templates is added, as a statement, in each such place. */
export function add(place: Place, templates: string[]): Rule {
  for (const template of templates) checkHoles(template);
  return (subject) =>
    place.anchorsIn(subject).flatMap((anchor) => {
      const fillings = templates.flatMap((template) => fill(template, anchor));
      return fillings.map(({ text }) => ({ edits: [place.put(anchor, [text])] }));
    });
}

export const FUNCTION_START = startOf(isFunction);
export const FUNCTION_END = endOf(isFunction);
export const BRANCH_START = startOf(ts.isIfStatement);
export const BRANCH_END = endOf(ts.isIfStatement);
/** Only in a loop whose head does not move it on. */
export const LOOP_END = endOf(isSteppedByItsBody);

export const BEFORE_WHILE: Place = {
  anchorsIn: ({ statements }) => statements.filter(ts.isWhileStatement),
  put: addBefore,
};

export const BEFORE_RECURSION: Place = {
  anchorsIn: (subject) => statementsThatRecurse(subject).filter(ts.isExpressionStatement),
  put: addBefore,
};

/** The statements around a call of the search: the call's own, and those that hold it. */
export function statementsThatRecurse({ tree, statements }: Subject): ts.Statement[] {
  const search = findSearch(tree);
  if (!search) return [];
  const holdsCall = (statement: ts.Node): boolean =>
    subtreeOf(statement).some((node) => isCallOf(node, search));
  return statements.filter((statement) => !isFunction(statement) && holdsCall(statement));
}

/** The function, the `if` or the loop that a statement belongs to. */
function holderOf({ parent }: ts.Node): ts.Node {
  return ts.isBlock(parent) ? parent.parent : parent;
}

function startOf(isHolder: (node: ts.Node) => boolean): Place {
  const isAnchor = (node: ts.Node): boolean =>
    isHolder(holderOf(node)) && siblingsOf(node)?.[0] === node;
  return { anchorsIn: ({ statements }) => statements.filter(isAnchor), put: addBefore };
}

function endOf(isHolder: (node: ts.Node) => boolean): Place {
  const isAnchor = (node: ts.Node): boolean => isHolder(holderOf(node)) && isLastInBlock(node);
  return { anchorsIn: ({ statements }) => statements.filter(isAnchor), put: addAsLastToRun };
}

function addAsLastToRun(last: ts.Statement, statements: string[]): Edit {
  // In front of another `return`, a new one would leave dead code behind.
  if (ts.isReturnStatement(last) && statements[0].startsWith("return")) {
    return { start: last.getStart(), end: last.end, text: statements[0] };
  }
  const leaves = ts.isReturnStatement(last) || ts.isBreakOrContinueStatement(last);
  return leaves ? addBefore(last, statements) : addAfter(last, statements);
}

function isSteppedByItsBody(node: ts.Node): boolean {
  if (ts.isForStatement(node)) return !node.incrementor;
  return ts.isWhileStatement(node) || ts.isDoStatement(node);
}
