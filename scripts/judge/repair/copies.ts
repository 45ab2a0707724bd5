import { diffWordsWithSpace } from "diff";
import type { Transform } from "sucrase";
import ts from "typescript";
import { blankOut, nodeCounter, ticks } from "../../runner/instrument";
import { applyEdits, type Edit, type Program } from "../../runner/program";

type Copier = (edits: Edit[]) => string;

const LOOP = /while \(|for \([^;]*;/g;
const TYPE = /\w[:<]|[\w\])]!| as /;

/**
 * Turns changes into JavaScript with ticks. The compiler is far too slow for thousands of copies,
 * and has the last word later. Sucrase moves nothing, so what it strips is only more edits.
 */
export async function copier(program: Program, demos: ts.Node[]): Promise<Copier> {
  const { transform } = await import("sucrase"); // here, so that no verdict waits for it
  const transforms: Transform[] = ["typescript"];
  if (ts.isExternalModule(program.tree)) transforms.push("imports");
  const options = { transforms, disableESTransforms: true };
  const strip = (text: string): string => transform(text, options).code;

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
