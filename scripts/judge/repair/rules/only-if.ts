// A file without bit operators, say, is given none: that would replace its approach.
import ts from "typescript";
import { PROBLEMS } from "../../../kata/problems";
import { isThis } from "../../../source/patterns";
import { operatorOf } from "../../../source/syntax";
import type { Rule } from "../family";

const BIT_OPERATORS = ["&", "|", "^", "~", "<<", ">>", ">>>", "&=", "|=", "^=", "<<=", ">>="];

/** The rules apply only to a file in which some node passes the test. */
export function onlyIf(test: (node: ts.Node) => boolean, rules: Rule[]): Rule {
  return (subject) => (subject.nodes.some(test) ? rules.flatMap((rule) => rule(subject)) : []);
}

export const usesThis = isThis;
export const usesYield = ts.isYieldExpression;

export function usesBits(node: ts.Node): boolean {
  return BIT_OPERATORS.includes(operatorOf(node));
}

export function drawsBoards(node: ts.Node): boolean {
  if (ts.isStringLiteral(node)) return node.text === "Q";
  return ts.isIdentifier(node) && node.text === PROBLEMS[51].entry;
}
