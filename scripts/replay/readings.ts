// The recorded values that a finding quotes.
import { uniq, uniqBy } from "lodash";
import ts from "typescript";
import { isCollection, textOf } from "../recording/value";
import type { Observation, Watch } from "../recording/watch";
import { isLoopTest, isResult, isTest, operandsOf } from "../recording/with-steps";
import { isComparison, lineOf, wordsIn } from "../source/syntax";
import type { Seen, Test } from "./finding";

export function testsAt(run: Watch, step: number): Observation[] {
  return run.observedAt(step).filter(({ node }) => isTest(node));
}

function isTrue({ value }: Observation): boolean {
  return Boolean(value) && !["undefined", "NaN"].includes(textOf(value) ?? "");
}

export function endsLoop(test: Observation): boolean {
  return isLoopTest(test.node) && !isTrue(test);
}

/** Gives a function that finds the first of some tests to go a way that none of the `usual` ones went. */
export function firstUnusual(
  usual: Observation[],
): (tests: Observation[]) => Observation | undefined {
  const keyOf = (test: Observation): string => `${test.node.pos} ${test.node.end} ${isTrue(test)}`;
  const known = new Set(usual.map(keyOf));
  return (tests) => tests.find((test) => !known.has(keyOf(test)));
}

export function toSeen({ step, node, value }: Observation): Seen {
  return { step, code: node.getText(), value };
}

/** Empty for a variable that is out of sight. */
export function variableAt({ timeline }: Watch, step: number, name: string): Seen[] {
  const value = timeline.valueAt(step, name);
  return value === undefined ? [] : [{ step, code: name, value }];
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
