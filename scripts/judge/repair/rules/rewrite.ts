// The rules that put other code in the place of some.
import ts from "typescript";
import { type Bindings, matcherFor, parsePattern } from "../../../source/patterns";
import { operatorOf } from "../../../source/syntax";
import type { Rule } from "../family";
import { propose, type Replacement } from "./replacements";
import { checkHoles, fill } from "./templates";

/** Beside one of these, a new operand that has an operator of its own may need brackets. */
const TIGHT_OPERATORS = ["*", "-", "<<", ">>", "&", "&&"];

/** Code of the pattern's shape becomes each of the templates. */
export function rewrite(pattern: string, templates: string[]): Rule {
  const match = matcherFor(pattern);
  for (const template of templates) checkHoles(template, pattern);

  function replace(node: ts.Node): Replacement[] {
    const bindings = match(node);
    if (!bindings) return [];
    return templates.flatMap((template) => {
      const mayNeedBrackets = isTightOperand(node) && hasOperator(template, bindings);
      const forms = mayNeedBrackets ? [template, `(${template})`] : [template];
      return forms.flatMap((form) =>
        fill(form, node, bindings).map(({ text, choices }) => {
          return { node, text, kind: `${form} with ${choices}` };
        }),
      );
    });
  }

  return (subject) => propose(subject.nodes.flatMap(replace), subject);
}

/** The same for a test of "attacked", and for that test written as one of "safe". */
export function rewriteEitherWay(pattern: string, templates: string[]): Rule {
  const negate = (code: string): string => code.replaceAll("===", "!==").replaceAll("||", "&&");
  const rules = [rewrite(pattern, templates), rewrite(negate(pattern), templates.map(negate))];
  return (subject) => rules.flatMap((rule) => rule(subject));
}

/** Any token among `wrong` becomes each among `right`. An empty one deletes it. */
export function swap(wrong: string[], right: string[]): Rule {
  return (subject) => {
    const tokens = subject.tokens.filter((token) => wrong.includes(token.getText()));
    // Of two tokens that are alike, the later is more often the copy that was not adapted.
    const replacements = tokens.toReversed().flatMap((node) => {
      return right.map((text) => ({ node, text, kind: `${node.getText()} to ${text}` }));
    });
    return propose(replacements, subject);
  };
}

/** Each of these tokens becomes each of the others. */
export function interchange(...tokens: string[]): Rule {
  return swap(tokens, tokens);
}

function isTightOperand({ parent }: ts.Node): boolean {
  return ts.isPrefixUnaryExpression(parent) || TIGHT_OPERATORS.includes(operatorOf(parent));
}

function hasOperator(template: string, bindings: Bindings): boolean {
  const root = bindings.get(template) ?? parsePattern(template);
  return ts.isBinaryExpression(root) || ts.isConditionalExpression(root);
}
