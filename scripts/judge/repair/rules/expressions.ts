// Changes to expressions that no pattern can express.
import ts from "typescript";
import { namesIn } from "../../../source/names";
import { isAssignment, operatorOf } from "../../../source/syntax";
import type { Rule } from "../family";
import { propose } from "./replacements";
import { fill } from "./templates";

/** A rule from a function that lists what else a node could be. */
function replaceEach(textsFor: (node: ts.Node) => string[]): Rule {
  return (subject) => {
    const replacements = subject.nodes.flatMap((node) =>
      textsFor(node).map((text) => ({ node, text, kind: text })),
    );
    return propose(replacements, subject);
  };
}

function isOperation(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && !isAssignment(node);
}

function operandsOf(node: ts.Node): ts.Node[] {
  return isOperation(node) ? [node.left, node.right].flatMap(operandsOf) : [node];
}

/** Keeps only one side of an operator. */
export const dropOperand = replaceEach((node) =>
  isOperation(node) ? [node.left.getText(), node.right.getText()] : [],
);

/** Brackets each run of operands in a chain of operators, after a leading `!` or `~` too. */
export const regroup = replaceEach((node) => {
  const isWholeChain = isOperation(node) && !isOperation(node.parent);
  if (!isWholeChain) return [];

  const { text } = node.getSourceFile();
  const operands = operandsOf(node);
  const firsts = operands.flatMap((operand) =>
    ts.isPrefixUnaryExpression(operand) ? [operand, operand.operand] : [operand],
  );
  return firsts.flatMap((first) => {
    const lasts = operands.filter(({ end }) => end > first.end);
    return lasts.map((last) => {
      const before = text.slice(node.getStart(), first.getStart());
      const run = text.slice(first.getStart(), last.end);
      const after = text.slice(last.end, node.end);
      return `${before}(${run})${after}`;
    });
  });
});

/** `a | b << 1` and `a | b >> 1` are one slip, and mending either alone helps nothing. */
export const shiftWholeMask: Rule = (subject) => {
  const replacements = subject.nodes.filter(ts.isBinaryExpression).flatMap((node) => {
    const shift = ts.isParenthesizedExpression(node.right) ? node.right.expression : node.right;
    const isShift = ts.isBinaryExpression(shift) && ["<<", ">>", ">>>"].includes(operatorOf(shift));
    if (operatorOf(node) !== "|" || !isShift) return [];
    const [mask, bit, distance] = [node.left, shift.left, shift.right].map((each) =>
      each.getText(),
    );
    return { node, text: `(${mask} | ${bit}) ${operatorOf(shift)} ${distance}`, kind: "shift" };
  });
  return propose(replacements, subject);
};

function argumentsOf(call: ts.CallExpression): string[] {
  return call.arguments.map((argument) => argument.getText());
}

function withArguments(call: ts.CallExpression, texts: string[]): string {
  return `${call.expression.getText()}(${texts.join(", ")})`;
}

/** Swaps two neighbouring arguments. */
export const reorderArguments = replaceEach((node) => {
  if (!ts.isCallExpression(node)) return [];
  const given = argumentsOf(node);
  const orders = given.slice(1).map((next, i) => given.toSpliced(i, 2, next, given[i]));
  return orders.map((order) => withArguments(node, order));
});

/** Gives one of the learner's functions one more argument. */
export const addArgument = replaceEach((node) => {
  if (!ts.isCallExpression(node) || !namesIn(node).of(node.expression)) return [];
  const variables = [...fill("$x", node), ...fill("$list", node)];
  return variables.map(({ text }) => withArguments(node, [...argumentsOf(node), text]));
});
