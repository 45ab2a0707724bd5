// Where no rule applies: the first line that never ran, and the test that kept it out.
import ts from "typescript";
import type { Observation, Watch } from "../recording/watch";
import { isTest, stepsIn } from "../recording/with-steps";
import { entriesIn } from "../source/calls";
import { conditionOf, isInside, lineOf, ownerOf, wordsIn } from "../source/syntax";
import { type Finding, findingAt } from "./finding";
import { readTest } from "./readings";
import { answerOf } from "./rules/ending";

/** The test of the nearest `if` or loop that holds the code, or that stands before it. */
function findGuard(code: ts.Node, tests: Observation[]): Observation | undefined {
  const own = tests.filter(
    ({ node }) => ownerOf(node) === ownerOf(code) && node.end <= code.getStart(),
  );
  const around = ts.findAncestor(code.parent, (node) => conditionOf(node) !== undefined);
  return own.find(({ node }) => node.parent === around) ?? own.at(-1);
}

export function plainFacts(run: Watch): Finding {
  const { timeline, tree } = run;
  const { steps, sites } = timeline.recording;
  const tests = steps.flatMap((_, step) => run.observedAt(step)).filter(({ node }) => isTest(node));
  const sizes = entriesIn(tree).map(({ parameters }) => parameters[0]?.name.getText());
  const hasRun = new Set(sites.map(({ offset }) => offset));
  const details = { kind: "facts", part: null, values: answerOf(run) } as const;

  for (const code of stepsIn(tree).filter((each) => !hasRun.has(each.getStart()))) {
    const guard = findGuard(code, tests);
    // A shortcut for other sizes is meant not to run.
    const isForOtherSizes =
      guard &&
      isInside(code, guard.node.parent) &&
      wordsIn(guard.node).every((word) => sizes.includes(word));
    if (!guard || isForOtherSizes) continue;
    const test = readTest(run, guard);
    return findingAt(run, guard.step, {
      ...details,
      line: test.line,
      otherLine: lineOf(code),
      test,
    });
  }
  return findingAt(run, timeline.lastStep, { ...details, line: null });
}
