import { diffWordsWithSpace } from "diff";
import type ts from "typescript";
import { blankOut, nodeCounter, ticks } from "../../runner/instrument";
import { applyEdits, type Edit, type Program } from "../../runner/program";

/**
 * Turns changes into JavaScript with ticks, thousands a second. The compiler is far too slow for
 * that, and has the last word later. Sucrase moves nothing, so what it removes is only more edits.
 */
export async function copier(
  program: Program,
  demos: ts.Node[],
): Promise<(edits: Edit[]) => string> {
  const { transform } = await import("sucrase");
  const transforms = [
    "typescript" as const,
    ...(/\bexport\b/.test(program.text) ? ["imports" as const] : []),
  ];
  const strip = (text: string): string =>
    transform(text, { transforms, disableESTransforms: true }).code;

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
    const guarded = edits.map((edit) => ({
      ...edit,
      text: edit.text.replace(/while \(|for \([^;]*;/g, "$&__probe.tick(),"),
    }));
    const mayHaveTypes =
      stripping.length > 0 && edits.some(({ text }) => /\w[:<]|[\w\])]!| as /.test(text));
    if (!mayHaveTypes) return applyEdits(program.text, [...probes, ...stripping, ...guarded]);
    try {
      return strip(applyEdits(program.text, [...probes, ...guarded]));
    } catch {
      return ""; // the change makes no sense
    }
  };
}
