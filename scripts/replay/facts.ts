// Where no rule applies: the first line that never ran, and the test that kept it out.
import { maxBy, sortBy } from "lodash";
import ts from "typescript";
import { isInSearchLoop } from "../recording/search-loops";
import type { Observation, Watch } from "../recording/watch";
import { isLoopTest, stepsIn } from "../recording/with-steps";
import { entriesIn, findSearch } from "../source/calls";
import { lineOf, ownerOf, wordsIn } from "../source/syntax";
import { type Finding, findingAt } from "./finding";
import { readTest, testsAt } from "./readings";

/** The test of the `if` or the loop whose branch the code opens, or else the nearest one above it. */
function findGuard(code: ts.Node, tests: Observation[]): Observation | undefined {
  const above = tests.filter(
    ({ node }) => ownerOf(node) === ownerOf(code) && node.end <= code.getStart(),
  );
  const opensBlock = ts.isBlock(code.parent) && code.parent.statements[0] === code;
  const holder = opensBlock ? code.parent.parent : code.parent;
  return above.find(({ node }) => node.parent === holder) ?? maxBy(above, ({ node }) => node.end);
}

/** With an empty board or a search that is not called, the lack of calls is no other way to search. */
export function isUnstarted({ timeline, tree, board }: Watch): boolean {
  const isMeantToSearch = findSearch(tree) !== undefined || board !== null;
  return isMeantToSearch && !timeline.hasCalls && !board?.queens.length;
}

export function plainFacts(run: Watch): Finding {
  const { timeline, tree } = run;
  const { steps, sites } = timeline.recording;
  const tests = steps.flatMap((_, step) => testsAt(run, step));
  const sizes = entriesIn(tree).map(({ parameters }) => parameters[0]?.name.getText());
  const hasRun = new Set(sites.map(({ offset }) => offset));
  const part = isUnstarted(run) ? "recurses" : null;

  // A base case cannot run before the search goes on, so the search's own loop comes first.
  const isInSearch = (code: ts.Node): boolean => isInSearchLoop(tree, code.getStart());
  const drivers = [...entriesIn(tree), findSearch(tree)];
  const isDriving = (code: ts.Node): boolean => drivers.includes(ownerOf(code));
  const unreached = stepsIn(tree).filter((code) => isDriving(code) && !hasRun.has(code.getStart()));
  for (const code of sortBy(unreached, (each) => !isInSearch(each))) {
    const guard = findGuard(code, tests);
    // A shortcut for other sizes is meant not to run, and so is a `continue` on an empty board.
    if (
      !guard ||
      ts.isContinueStatement(code) ||
      wordsIn(guard.node).every((word) => sizes.includes(word))
    ) {
      continue;
    }
    const test = readTest(run, guard);
    const neverTurns = isInSearch(code) && isLoopTest(guard.node);
    const details = { line: isInSearch(code) ? test.line : null, otherLine: lineOf(code), test };
    return findingAt(run, guard.step, "facts", neverTurns ? "tries" : part, details);
  }
  return findingAt(run, timeline.lastStep, "facts", part, { line: null });
}
