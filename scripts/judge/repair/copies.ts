import { diffWordsWithSpace } from "diff";
import { type Transform, transform } from "sucrase";
import type ts from "typescript";
import { blankOut, nodeCounter, ticks } from "../../runner/instrument";
import { applyEdits, type Edit, type Program } from "../../runner/program";

const LOOP = /while \(|for \([^;]*;/g;
const TYPE = /\w[:<]|[\w\])]!| as /;

// The compiler is far too slow for thousands of copies, and has the last word later.
function strip(text: string): string {
  const transforms: Transform[] = /\bexport\b/.test(text)
    ? ["typescript", "imports"]
    : ["typescript"];
  return transform(text, { transforms, disableESTransforms: true }).code;
}

/** Turns changes into JavaScript with ticks. Sucrase moves nothing, so its work is only more edits. */
export function copier(program: Program, demos: ts.Node[]): (edits: Edit[]) => string {
  const stripping: Edit[] = [];
  let start = 0;
  for (const { added, removed, value } of diffWordsWithSpace(program.text, strip(program.text))) {
    const end = added ? start : start + value.length;
    if (added || removed) stripping.push({ start, end, text: added ? value : "" });
    start = end;
  }
  const probes = [...nodeCounter(program), ...ticks(program), ...demos.map(blankOut)];

  return (edits) => {
    // A loop that is moved or added needs a tick of its own.
    const guarded = edits.map((it) => ({
      ...it,
      text: it.text.replace(LOOP, "$&__probe.tick(),"),
    }));
    const mayHaveTypes = stripping.length > 0 && edits.some(({ text }) => TYPE.test(text));
    if (!mayHaveTypes) return applyEdits(program.text, [...probes, ...stripping, ...guarded]);
    try {
      return strip(applyEdits(program.text, [...probes, ...guarded]));
    } catch {
      return ""; // the change makes no sense
    }
  };
}
