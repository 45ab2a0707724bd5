// Which boards a run takes as solutions. It does something for them that it never does for a board
// from which it goes on: that is its base case, however it is written.
import ts from "typescript";
import type { Value } from "../recording/value";
import { isPrint } from "../source/syntax";
import { resultOf } from "./readings";
import type { Search } from "./search";
import type { Visit } from "./visits";

function saysYes(result: Value | undefined): boolean {
  if (Array.isArray(result)) return result.length > 0;
  return result === true || (typeof result === "number" && result > 0);
}

export function findTakes(search: Search): Map<Visit, number> {
  const { run, board, visits, working, n } = search;
  const { timeline } = run;
  const workingSteps = [...working].flatMap(({ steps }) => steps);
  const workingSites = new Set(workingSteps.map((step) => timeline.siteAt(step)));

  /** Not a change to the board, nor to a variable that will go with this call or block. */
  function acts({ queens }: Visit, step: number): boolean {
    const code = run.codeAt(step);
    const isMove = board.moves.has(step) && !timeline.isReturn(step + 1);
    const isSearching = timeline.isEntry(step + 1) || timeline.isReturn(step);
    if (!code || isMove || isSearching || workingSites.has(timeline.siteAt(step))) return false;
    if (ts.isReturnStatement(code)) return hasEffect(code);
    if (!ts.isExpressionStatement(code)) return false;
    // To print a board that is not full is only to debug.
    if (isPrint(code.expression)) return queens.length === n;
    const changed = timeline.changedBy(step);
    const lasting = changed.filter(
      (name) => timeline.valueAt(queens.at(-1)!.step, name) !== undefined,
    );
    return changed.length === 0 || lasting.length > 0;
  }

  function affirms(step: number): boolean {
    const call = timeline.callAt(step);
    const isLeafsEnd =
      timeline.recording.calls[call]?.lastStep === step && timeline.children[call].length === 0;
    return isLeafsEnd && saysYes(resultOf(run, call)?.value);
  }

  const takes = new Map<Visit, number>();
  // Until the search has gone on from some queen, there is nothing to tell her base case from.
  const fewest = [...working].some(({ queens }) => queens.length > 0) ? 1 : n;
  for (const visit of visits.filter((each) => each.queens.length >= fewest && !working.has(each))) {
    const acting = visit.steps.filter((step) => acts(visit, step));
    const lasting = acting.find((step) => timeline.changedBy(step).length > 0);
    const step = lasting ?? visit.steps.find(affirms) ?? acting.at(-1);
    if (step !== undefined) takes.set(visit, step);
  }
  return takes;
}

/** `return count++` and `return boards.push(board)` count or store, whatever they give. */
function hasEffect({ expression }: ts.ReturnStatement): boolean {
  return (
    expression !== undefined &&
    (ts.isCallExpression(expression) || ts.isPostfixUnaryExpression(expression))
  );
}
