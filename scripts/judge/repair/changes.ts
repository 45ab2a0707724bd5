// Every small change to a file that families.txt suggests.
import { readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { applyEdits, type Edit, type Program, splitLines } from "../../runner/program";
import { descendants, lineOf } from "../../runner/syntax";
import { byPattern, bySwap, type Rewrite, REWRITERS } from "./patterns";
import { FINDERS, type Found, missing } from "./statements";

export interface Change {
  /** One family for each slip that it mends. */
  families: { ask: string; why: string }[];
  cost: number;
  edits: Edit[];
}

const CATALOGUE = readFileSync(path.join(__dirname, "families.txt"), "utf8").trim();
const [, ...FAMILIES] = CATALOGUE.split(/\n\s*\n/).map((family) => splitLines(family.trim()));

/** A file without bit operators, say, gets none: that would replace its approach. */
const STYLES = [/<<|>>|~|\^| [&|]=?( |$)/, /\bthis\b/, /\byield\b/, /['"]Q['"]|solveNQueens/];

/** Only the characters that differ, so that it disturbs no other edit. */
function toEdit({ node, text }: Rewrite): Edit {
  const old = node.getText();
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === text[head]) head++;
  const room = Math.min(old.length, text.length) - head;
  while (tail < room && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const [start, end] = [node.getStart() + head, node.end - tail];
  return { start, end, text: text.slice(head, text.length - tail) };
}

/** One slip made twice: the same rewrite of the same text, on one line, or in one collection. */
function repeats(rewrites: Rewrite[]): Rewrite[][] {
  const isLookup = (it: ts.Node): boolean => /^(this\.)?\w+(\[|\.\w+\()/.test(it.getText());
  const groups = new Map<string, Set<Rewrite>>();
  for (const rewrite of rewrites) {
    const { node, key } = rewrite;
    const lookup = /(this\.)?\w+/.exec(`${ts.findAncestor(node.parent, isLookup)?.getText()}`)![0];
    const [text, context] = [node.getText(), node.parent.getText()];
    for (const likeness of ["", text, context, lineOf(node), `in ${lookup}`, text + lookup]) {
      groups.set(key + likeness, (groups.get(key + likeness) ?? new Set()).add(rewrite));
    }
  }
  // The first of a kind may well be right.
  const lists = [...groups.values()].flatMap((group) => [[...group], [...group].slice(1)]);
  return lists.filter(({ length }) => length > 1 && length <= 6);
}

export function listChanges({ tree }: Program, ignored: ts.Node[]): Change[] {
  const kept = tree.statements.filter((statement) => !ignored.includes(statement));
  const nodes = kept.flatMap((statement) => [statement, ...descendants(statement)]);
  const statements = nodes.filter(ts.isStatement).filter((node) => !ts.isBlock(node));

  function follow(rule: string): Found {
    const [verb, name] = rule.split(" ");
    if (STYLES.some((style) => style.test(rule) && !style.test(tree.text))) return [];
    if (verb === "add") return missing(statements, name, rule.split(" -> ").slice(1));
    if (verb === "find" && name in FINDERS) return FINDERS[name](statements);

    const rewriter =
      verb === "find" ? REWRITERS[name] : verb === "swap" ? bySwap(rule) : byPattern(rule);
    const rewrites = nodes.flatMap(rewriter).filter(({ node, text }) => text !== node.getText());
    // Of two tokens that are alike, the later is more often the copy that was not adapted.
    const singles = verb === "swap" ? rewrites.toReversed() : rewrites;
    const repeated = repeats(rewrites).map((group) => ({ edits: group.map(toEdit), extra: 0.8 }));
    return [...singles.map((each) => ({ edits: [toEdit(each)] })), ...repeated];
  }

  const changes = FAMILIES.flatMap(([heading, why, ...rules]) => {
    const families = [{ ask: heading.replace(/\S+ /, ""), why }];
    const [cost, found] = [parseFloat(heading), rules.flatMap(follow)];
    return found.map(({ edits, extra = 0 }) => ({ families, edits, cost: cost + extra }));
  });
  // Of the changes that give the same text, only the cheapest is kept.
  const texts = new Set([tree.text]);
  changes.sort((a, b) => a.cost - b.cost);
  return changes.filter(({ edits }) => texts.size < texts.add(applyEdits(tree.text, edits)).size);
}
