// The search changes the compiled JavaScript, because compiling thousands of copies would take
// minutes. A change that passes there must then be found again in the learner's own text.
import { distance } from "fastest-levenshtein";
import { sortBy, sumBy } from "lodash";
import { ignoreFailure } from "../../kata/errors";
import { stripTypes } from "../../source/compiler";
import { applyEdits, type Edit } from "../../source/edits";
import { parse } from "../../source/program";
import type { Change } from "./changes";
import type { Subject } from "./subject";

/** Each costs a compilation, and the twin is nearly always among the first few. */
const MAX_LOOKALIKES = 30;

/** Edits of `written`, by the change's own rule, that compile to what it makes of `compiled`. */
export function findTwin(change: Change, compiled: Subject, written: Subject): Edit[] | undefined {
  if (compiled.tree.text === written.tree.text) return change.edits;

  const linesApart = (edits: Edit[]): number =>
    sumBy([...edits.keys()], (i) => {
      return Math.abs(written.lineAt(edits[i].start) - compiled.lineAt(change.edits[i].start));
    });
  const lettersApart = (edits: Edit[]): number => distance(textOf(edits), textOf(change.edits));

  const proposals = change.rule(written).map(({ edits }) => edits);
  const sameSize = proposals.filter(({ length }) => length === change.edits.length);
  const lookalikes = sortBy(sameSize, linesApart, lettersApart).slice(0, MAX_LOOKALIKES);
  const wanted = essenceOf(compiled, change.edits);
  return lookalikes.find((edits) => wanted !== null && essenceOf(written, edits) === wanted);
}

function textOf(edits: Edit[]): string {
  return edits.map(({ text }) => text.trim()).join("");
}

/** The changed code without types, comments, layout and style of quotes. Null if it does not compile. */
function essenceOf({ tree }: Subject, edits: Edit[]): string | null {
  try {
    const changed = parse(applyEdits(tree.text, edits), "ts");
    const { code } = stripTypes(changed, { removeComments: true, sourceMap: false });
    return code.replace(/\s/g, "").replaceAll("'", '"');
  } catch (error) {
    return ignoreFailure(error);
  }
}
