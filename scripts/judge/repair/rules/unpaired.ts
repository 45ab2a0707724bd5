// Undoes after the recursion what was done before it, or the reverse.
import { range } from "lodash";
import ts from "typescript";
import { applyEdits, type Edit } from "../../../source/edits";
import { matcherFor } from "../../../source/patterns";
import { ownerOf, subtreeOf } from "../../../source/syntax";
import type { Proposal } from "../family";
import type { Subject } from "../subject";
import { statementsThatRecurse } from "./add";
import { addAfter, addBefore } from "./layout";
import { fill } from "./templates";

/** The first pattern that a statement has decides. */
const OPPOSITES = [
  ["$a.push($b)", "$a.pop()"],
  ["$a.add($b)", "$a.delete($b)"],
  ["$a.delete($b)", "$a.add($b)"],
  ["$a.set($b, $c)", "$a.delete($b)"],
  ["true", "false"],
  ["false", "true"],
  ["$a = 1", "$a = 0"],
  ["$a = 0", "$a = 1"],
  ["'Q'", "'.'"],
  ["'.'", "'Q'"],
  ["$a |= $b", "$a ^= $b"],
  ["$a++", "$a--"],
  ["++$a", "--$a"],
  ["$a += $b", "$a -= $b"],
].map(([pattern, template]) => ({ match: matcherFor(pattern), template }));

/** A queen, her column and her two diagonals. */
const MAX_UNDONE_AT_ONCE = 4;

// From the likeliest slip to the rarest: one undo is missing, several are, or the doing is.
const COST_PER_UNDO = 0.1;
const COST_OF_SEVERAL_UNDOS = 0.4;
const COST_OF_DOING = 1;
/** For a change around the `if` or the loop that holds the call, and not around the call itself. */
const COST_OF_BEING_FAR = 0.5;

export function pairUp(subject: Subject): Proposal[] {
  return statementsThatRecurse(subject).flatMap((call) => {
    const actions = subject.statements.filter(
      (statement) => ts.isExpressionStatement(statement) && ownerOf(statement) === ownerOf(call),
    );
    const before = actions.filter(({ end }) => end <= call.pos);
    const after = actions.filter(({ pos }) => pos >= call.end);
    const proposals = [...undo(call, before, after), ...redo(call, after)];
    const distance = ts.isExpressionStatement(call) ? 0 : COST_OF_BEING_FAR;
    return proposals.map(({ edits, extraCost }) => ({ edits, extraCost: extraCost + distance }));
  });
}

/** Undoes one statement, or a run of them. */
function undo(call: ts.Node, before: ts.Node[], after: ts.Node[]): Required<Proposal>[] {
  const isBesideCall = ({ parent }: ts.Node): boolean => parent === call.parent;
  const done = before.filter(isBesideCall);
  const places = [call, ...after.filter(isBesideCall)];
  const opposites = before.map(oppositeOf);

  return before.flatMap((first, index) => {
    // Where some are undone already, the missing one goes in among those, in the same order.
    const place = places[done.indexOf(first)] ?? places.at(-1);
    return range(1, MAX_UNDONE_AT_ONCE + 1).map((count) => ({
      edits: [addAfter(place, opposites.slice(index, index + count))],
      extraCost: count * COST_PER_UNDO + (count > 1 ? COST_OF_SEVERAL_UNDOS : 0),
    }));
  });
}

function redo(call: ts.Node, after: ts.Node[]): Required<Proposal>[] {
  return after.map((statement) => ({
    edits: [addBefore(call, [oppositeOf(statement)])],
    extraCost: COST_OF_DOING,
  }));
}

/** A statement with no known opposite is its own, as a swap or a toggle is. */
function oppositeOf(statement: ts.Node): string {
  const offset = statement.getStart();
  const editsByPattern = OPPOSITES.map(({ match, template }) =>
    subtreeOf(statement).flatMap((node): Edit[] => {
      const bindings = match(node);
      if (!bindings) return [];
      const [{ text }] = fill(template, node, bindings);
      return [{ start: node.getStart() - offset, end: node.end - offset, text }];
    }),
  );
  const edits = editsByPattern.find(({ length }) => length > 0);
  return applyEdits(statement.getText(), edits ?? []);
}
