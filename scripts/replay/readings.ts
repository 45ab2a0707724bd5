// The recorded values that a finding quotes.
import { uniq, uniqBy } from "lodash";
import ts from "typescript";
import { isCollection } from "../recording/value";
import type { Observation, Watch } from "../recording/watch";
import { isResult, isTest, operandsOf } from "../recording/with-steps";
import { lineOf, operatorOf, subtreeOf, wordsIn } from "../source/syntax";
import type { Seen, Test } from "./finding";

export function testsAt(run: Watch, step: number): Observation[] {
  return run.observedAt(step).filter(({ node }) => isTest(node));
}

export function isTrue({ value }: Observation): boolean {
  const isFalsy =
    typeof value === "object" &&
    value !== null &&
    "text" in value &&
    ["undefined", "NaN"].includes(value.text);
  return Boolean(value) && !isFalsy;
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
  const { step, node } = test;
  const observed = run.observedAt(step);
  const before = observed.slice(0, observed.indexOf(test) + 1);
  const last = before.findLast((each) => operandsOf(node).includes(each.node)) ?? test;
  const comparison = operandsOf(last.node.parent);
  const isCompared =
    last !== test &&
    comparison.length === 2 &&
    !["&&", "||"].includes(operatorOf(last.node.parent));
  const decisive = before.filter((each) =>
    (isCompared ? comparison : [last.node]).includes(each.node),
  );

  const named = decisive.filter((each) => wordsIn(each.node).length > 0).map(toSeen);
  const given = isCompared ? [] : scalarsIn(run, step, last.node);
  const operands = uniqBy([...named, ...given], "code").filter(
    ({ code }) => code !== node.getText(),
  );
  const result = before[before.indexOf(last) - 1];
  const isHelpers =
    result && isResult(result.node) && subtreeOf(last.node).some(ts.isCallExpression);
  return {
    ...toSeen(test),
    line: lineOf(node),
    operands,
    returnedOn: isHelpers ? lineOf(result.node) : undefined,
  };
}
