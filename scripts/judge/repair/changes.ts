// Every small change to a file that some family of slips suggests.
import ts from "typescript";
import { applyEdits, type Edit, type Program } from "../../runner/program";
import { descendants, lineOf } from "../../runner/syntax";
import { FAMILIES, type Family } from "./families";
import { fill, matcherFor } from "./patterns";

export interface Change {
  families: Family[];
  cost: number;
  edits: Edit[];
}

/** `key` is equal for the same rewrite in different places. */
type Rewrite = { node: ts.Node; text: string; key: string };

const STYLES = [/<<|>>|~|\^| [&|]=?( |$)/, /\bthis\b/, /\byield\b/];

function bySwap(swap: string, tokens: ts.Node[]): Rewrite[] {
  const [from, to = from] = swap.split(" => ").map((side) => side.split(" "));
  // Of two that are alike, the later is more often the copy that was not adapted.
  return tokens
    .filter((node) => from.includes(node.getText()))
    .reverse()
    .flatMap((node) => to.map((text) => ({ node, text, key: node.getText() + text })));
}

function byRule(rule: string, nodes: ts.Node[]): Rewrite[] {
  // A test for "attacked" can as well be written as one for "safe".
  const negated = rule.includes("||") ? rule.replaceAll("===", "!==").replaceAll("||", "&&") : rule;
  return [...new Set([rule, negated])].flatMap((each) => {
    const [pattern, ...templates] = each.split(" -> ");
    const match = matcherFor(pattern);
    return nodes.flatMap((node) => {
      const bound = match(node);
      const filled = bound ? templates.flatMap((template) => fill(template, node, bound)) : [];
      const binds =
        ts.isPrefixUnaryExpression(node.parent) ||
        /^(\*|-|<<|>>|&|&&)$/.test((node.parent as ts.BinaryExpression).operatorToken?.getText());
      return filled.flatMap(([text, key]) => [
        { node, text, key: pattern + key },
        ...(binds && /^[^(]* [-+|&<>]/.test(text) ? [{ node, text: `(${text})`, key }] : []),
      ]);
    });
  });
}

/** Only the characters that differ, so that it disturbs no other edit. */
function toEdit({ node, text }: Rewrite): Edit {
  const old = node.getText();
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === text[head]) head++;
  const room = Math.min(old.length, text.length) - head;
  while (tail < room && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return {
    start: node.getStart() + head,
    end: node.end - tail,
    text: text.slice(head, text.length - tail),
  };
}

/** A slip that was made twice: the same rewrite of the same text, on one line, or in one collection. */
function repeats(rewrites: Rewrite[]): Rewrite[][] {
  const groups = new Map<string, Rewrite[]>();
  for (const rewrite of rewrites) {
    const { node, key } = rewrite;
    const lookup = ts.findAncestor(
      node.parent,
      (each) => ts.isCallExpression(each) || ts.isElementAccessExpression(each),
    );
    const collection = /^(this\.)?\w*/.exec(lookup?.getText() ?? "")![0];
    const text = node.getText();
    for (const likeness of [
      "",
      text,
      node.parent.getText(),
      lineOf(node),
      `in ${collection}`,
      text + collection,
    ]) {
      const group = groups.get(`${key} ${likeness}`) ?? [];
      if (!group.includes(rewrite)) groups.set(`${key} ${likeness}`, [...group, rewrite]);
    }
  }
  return [...groups.values()].filter(({ length }) => length > 1 && length <= 6);
}

export function listChanges({ tree }: Program, ignored: ts.Node[]): Change[] {
  const nodes = descendants(tree).filter(
    (node) => !ts.findAncestor(node, (it) => ignored.includes(it)),
  );
  const tokens = nodes.flatMap((node) => node.getChildren()).filter(ts.isToken);
  const statements = nodes.filter(ts.isStatement).filter((node) => !ts.isBlock(node));

  // A file with no bit operators, say, gets none: that would replace its approach.
  const isInStyle = (rule: string): boolean =>
    STYLES.every((style) => !style.test(rule) || style.test(tree.text));

  const changes = FAMILIES.flatMap((family) => {
    const { swaps = [], rules = [], rewrite = (): string[] => [], finders = [] } = family;
    const rewrites = [
      ...nodes.flatMap((node) => rewrite(node).map((text) => ({ node, text, key: text }))),
      ...rules.filter(isInStyle).flatMap((rule) => byRule(rule, nodes)),
      ...swaps.filter(isInStyle).flatMap((swap) => bySwap(swap, tokens)),
    ].filter(({ node, text }) => text !== node.getText());
    return [
      ...rewrites.map((each) => ({ edits: [toEdit(each)], extra: 0 })),
      ...repeats(rewrites).map((group) => ({ edits: group.map(toEdit), extra: 1 })),
      ...finders.flatMap((find) => find(statements)),
    ].map(({ edits, extra = 0 }) => ({ families: [family], cost: family.cost + extra, edits }));
  });
  const results = new Set([tree.text]);
  return changes
    .sort((a, b) => a.cost - b.cost)
    .filter(({ edits }) => results.size < results.add(applyEdits(tree.text, edits)).size);
}
