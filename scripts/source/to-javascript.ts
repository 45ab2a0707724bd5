import ts from "typescript";
import { stripTypes } from "./compiler";
import { parse, type Program } from "./program";

const BLANK_LINE = "//-blank-line-";
const AS_WRITTEN = { alwaysStrict: false, module: ts.ModuleKind.Preserve, sourceMap: false };

/** The same file without its types, laid out for a reader, comments kept. */
export async function toJavaScript({ language, text }: Program): Promise<string> {
  if (language === "js") return text;

  // The compiler keeps comments but drops blank lines, so they make the trip as comments.
  const lines = text.split("\n").map((line) => line || BLANK_LINE);
  const { code } = stripTypes(parse(lines.join("\n"), "ts"), AS_WRITTEN);
  // Loaded here, because most commands never need them.
  const [{ format }, babel, estree] = await Promise.all([
    import("prettier/standalone"),
    import("prettier/plugins/babel"),
    import("prettier/plugins/estree"),
  ]);
  return format(code.replaceAll(BLANK_LINE, ""), {
    parser: "babel",
    plugins: [babel, estree],
    printWidth: 100,
  });
}
