// Changes to whole statements: one that is surplus or misplaced, and a missing reset.
import ts from "typescript";
import { isFunction, isInside, ownerOf } from "../../../source/syntax";
import type { Proposal } from "../family";
import type { Subject } from "../subject";
import { FUNCTION_START } from "./add";
import { addAfter, addBefore, isLastInBlock, marginOf, remove, siblingsOf } from "./layout";

// A statement usually belongs near where it is. The cap keeps a far move below a missing step.
const COST_PER_LINE_MOVED = 0.125;
const MAX_COST_OF_MOVING = 1.4;

export function removeStatement({ statements }: Subject): Proposal[] {
  return statements.map((statement) => ({ edits: [remove(statement)] }));
}

export function moveStatement({ statements, lineAt }: Subject): Proposal[] {
  function move(moved: ts.Statement, target: ts.Statement): Proposal[] {
    const text = moved.getText().replaceAll(`\n${marginOf(moved)}`, `\n${marginOf(target)}`);
    const distance = Math.abs(lineAt(target.getStart()) - lineAt(moved.getStart()));
    const extraCost = Math.min(MAX_COST_OF_MOVING, distance * COST_PER_LINE_MOVED);
    const ways = isLastInBlock(target) ? [addBefore, addAfter] : [addBefore];
    return ways.map((put) => ({ edits: [remove(moved), put(target, [text])], extraCost }));
  }

  return statements.flatMap((moved) => {
    const targets = statements.filter((target) => mayMove(moved, target));
    return targets.flatMap((target) => move(moved, target));
  });
}

/** Only a declaration may change its function. */
function mayMove(moved: ts.Statement, target: ts.Statement): boolean {
  if (isFunction(moved) || isInside(target, moved) || !siblingsOf(target)) return false;
  return ownerOf(target) === ownerOf(moved) || ts.isVariableStatement(moved);
}

/** Resets, as a function starts, one variable that outlives it, or all of them. */
export function resetOuterVariables(subject: Subject): Proposal[] {
  const outer = subject.statements.filter(ts.isVariableStatement).filter((each) => !ownerOf(each));
  const declarations = outer.flatMap(({ declarationList }) => declarationList.declarations);
  const resets = declarations.flatMap((declaration) => resetOf(declaration) ?? []);
  const choices = resets.map((reset) => [reset]);
  if (resets.length > 1) choices.push(resets);

  return FUNCTION_START.anchorsIn(subject).flatMap((start) =>
    choices.map((statements) => ({ edits: [addBefore(start, statements)] })),
  );
}

function resetOf({ name, initializer, parent }: ts.VariableDeclaration): string | undefined {
  if (!initializer || isFunction(initializer)) return undefined;
  const variable = name.getText();
  const isConstant = (parent.flags & ts.NodeFlags.Const) !== 0;
  if (!isConstant) return `${variable} = ${initializer.getText()};`;

  const isEmptyList = ts.isArrayLiteralExpression(initializer) && initializer.elements.length === 0;
  if (isEmptyList) return `${variable}.length = 0;`;
  const className = ts.isNewExpression(initializer) ? initializer.expression.getText() : "";
  return className === "Set" || className === "Map" ? `${variable}.clear();` : undefined;
}
