import ts from "typescript";
import type { Program } from "./program";

const BLANK_LINE = "//-blank-line-";

/** The same file without its types, laid out for a reader, comments kept. */
export async function toJavaScript({ language, text }: Program): Promise<string> {
  if (language === "js") return text;

  // The compiler keeps comments but drops blank lines, so they make the trip as comments.
  const { outputText } = ts.transpileModule(text.replace(/^(?=\n)/gm, BLANK_LINE), {
    compilerOptions: { target: ts.ScriptTarget.ES2024 },
  });
  // Loaded here, because most commands never need them.
  const [{ format }, babel, estree] = await Promise.all([
    import("prettier/standalone"),
    import("prettier/plugins/babel"),
    import("prettier/plugins/estree"),
  ]);
  return format(outputText.replaceAll(BLANK_LINE, ""), {
    parser: "babel",
    plugins: [babel, estree],
    printWidth: 100,
  });
}
