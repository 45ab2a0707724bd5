// From new texts for single nodes to proposals, for one node at a time and for several at once.
import { countBy, groupBy } from "lodash";
import ts from "typescript";
import type { Edit } from "../../../source/edits";
import { namesIn } from "../../../source/names";
import { childrenOf, memoizeWeakly } from "../../../source/syntax";
import type { Proposal } from "../family";
import type { Subject } from "../subject";

export interface Replacement {
  node: ts.Node;
  text: string;
  /** Equal for the same mending in different places. */
  kind: string;
}

/** One slip made several times is a little less likely than one made once. */
const COST_OF_REPEATING = 0.8;
/** Three lines of attack, each marked and unmarked. */
const MAX_REPEATS = 6;

export function propose(all: Replacement[], subject: Subject): Proposal[] {
  const replacements = all.filter(({ node, text }) => text !== node.getText());
  const singles = replacements.map((replacement) => ({ edits: [toEdit(replacement)] }));
  const repeated = repeatsAmong(replacements, subject).map((group) => ({
    edits: group.map(toEdit),
    extraCost: COST_OF_REPEATING,
  }));
  return [...singles, ...repeated];
}

/** Only the characters that differ, so that it disturbs no other edit. */
function toEdit({ node, text }: Replacement): Edit {
  const old = node.getText();
  const shorter = Math.min(old.length, text.length);
  let sameAtStart = 0;
  while (sameAtStart < shorter && old[sameAtStart] === text[sameAtStart]) sameAtStart++;
  let sameAtEnd = 0;
  while (sameAtStart + sameAtEnd < shorter && old.at(-1 - sameAtEnd) === text.at(-1 - sameAtEnd)) {
    sameAtEnd++;
  }
  return {
    start: node.getStart() + sameAtStart,
    end: node.end - sameAtEnd,
    text: text.slice(sameAtStart, text.length - sameAtEnd),
  };
}

/** Groups of replacements that may all undo the same slip. */
function repeatsAmong(replacements: Replacement[], { lineAt }: Subject): Replacement[][] {
  // Each gives equal values for the nodes that belong together.
  const likenesses: Record<string, (node: ts.Node) => unknown> = {
    "all in the file": () => true,
    "every `c`": (node) => node.getText(),
    "every `c` of an `r + c`": (node) => node.parent.getText(),
    "all on one line": (node) => lineAt(node.getStart()),
    "all that is done to `cols`": collectionAround,
    "every `c` that is used on `cols`": (node) => `${node.getText()} in ${collectionAround(node)}`,
  };
  const timesOfKind = countBy(replacements, "kind");
  const recurring = replacements.filter(({ kind }) => timesOfKind[kind] > 1);
  const inSourceOrder = recurring.toSorted((a, b) => a.node.pos - b.node.pos);
  const groups = Object.values(likenesses).flatMap((likenessOf) =>
    Object.values(groupBy(inSourceOrder, ({ node, kind }) => `${kind}, ${likenessOf(node)}`)),
  );
  // The first of a kind may well be right.
  const withAndWithoutFirst = groups.flatMap((group) => [group, group.slice(1)]);
  return withAndWithoutFirst.filter(({ length }) => length > 1 && length <= MAX_REPEATS);
}

/** For the `c` or the `true` of `cols[c] = true`, it is `cols`. */
const collectionAround = memoizeWeakly((node: ts.Node): string | undefined => {
  const holder = ts.findAncestor(node.parent, (each) => collectionAtStartOf(each) !== undefined);
  return holder && collectionAtStartOf(holder);
});

function collectionAtStartOf(node: ts.Node): string | undefined {
  const name = namesIn(node).of(node);
  if (name) return name.isCollection ? name.text : undefined;
  const [first] = childrenOf(node);
  return first?.pos === node.pos ? collectionAtStartOf(first) : undefined;
}
