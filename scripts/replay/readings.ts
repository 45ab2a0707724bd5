// The recorded values that a finding quotes.
import { uniq, uniqBy } from "lodash";
import ts from "typescript";
import { parametersOfSearch } from "../recording/board/coordinates";
import { isCollection, textOf } from "../recording/value";
import type { Observation, Watch } from "../recording/watch";
import { isLoopTest, isResult, isTest, operandsOf } from "../recording/with-steps";
import { isComparison, lineOf, wordsIn } from "../source/syntax";
import type { Change, Seen, Test } from "./finding";

export function testsAt(run: Watch, step: number): Observation[] {
  return run.observedAt(step).filter(({ node }) => isTest(node));
}

function isTrue({ value }: Observation): boolean {
  return Boolean(value) && !["undefined", "NaN"].includes(textOf(value) ?? "");
}

export function endsLoop(test: Observation): boolean {
  return isLoopTest(test.node) && !isTrue(test);
}

type Tested = { tests: Observation[] };

/** Gives a function that finds the first test to go a way that it went for none of the `usual` ones. */
export function firstUnusual(usual: Tested[]): (other: Tested) => Observation | undefined {
  const keyOf = (test: Observation): string => `${test.node.pos} ${test.node.end} ${isTrue(test)}`;
  const known = new Set(usual.flatMap(({ tests }) => tests.map(keyOf)));
  return ({ tests }) => tests.find((test) => !known.has(keyOf(test)));
}

export function toSeen({ step, node, value }: Observation): Seen {
  return { step, code: node.getText(), value };
}

/** Empty for a variable that is out of sight. */
function variableAt({ timeline }: Watch, step: number, name: string): Seen[] {
  const value = timeline.valueAt(step, name);
  return value === undefined ? [] : [{ step, code: name, value }];
}

export function changeOf(run: Watch, name: string, from: number, to: number): Change | undefined {
  const [then] = variableAt(run, from, name);
  const [now] = variableAt(run, to, name);
  return then && now && [then, now];
}

export function argumentsOf(run: Watch, call: number): Seen[] {
  const { firstStep } = run.timeline.recording.calls[call];
  return parametersOfSearch(run.tree).flatMap((name) => variableAt(run, firstStep, name));
}

/** What a call of the search gave back, if it gave anything. */
export function resultOf(run: Watch, call: number): Observation | undefined {
  const { lastStep } = run.timeline.recording.calls[call];
  return run.observedAt(lastStep).findLast(({ node }) => isResult(node));
}

/** The numbers and other single values that a piece of code names. */
export function scalarsIn(run: Watch, step: number, code: ts.Node | undefined): Seen[] {
  const variables = uniq(code && wordsIn(code)).flatMap((name) => variableAt(run, step, name));
  return variables.filter(({ value }) => !isCollection(value));
}

/** Of `a || b || c`, the last operand that was worked out is the one that decided. */
export function readTest(run: Watch, test: Observation): Test {
  const observed = run.observedAt(test.step);
  const upToTest = observed.slice(0, observed.indexOf(test) + 1);
  const operands = operandsOf(test.node);
  const last = upToTest.findLast(({ node }) => operands.includes(node)) ?? test;
  const subject = operands.length === 1 ? last : test;

  const { parent } = last.node;
  const sides = upToTest.filter(({ node }) => node.parent === parent && wordsIn(node).length > 0);
  const given = isComparison(parent)
    ? sides.map(toSeen)
    : [toSeen(last), ...scalarsIn(run, test.step, last.node)];
  const others = uniqBy(given, "code").filter(({ code }) => code !== subject.node.getText());

  const helper = upToTest[upToTest.indexOf(last) - 1]?.node;
  const isHelped = helper && isResult(helper) && ts.isCallExpression(last.node);
  return {
    ...toSeen(subject),
    line: lineOf(test.node),
    operands: others,
    returnedOn: isHelped ? lineOf(helper) : undefined,
  };
}
