import path from "node:path";
import ts from "typescript";
import type { Source } from "./read-source";
import { parse, toCompileError } from "./syntax";

/** LeetCode's compiler flags. They are not `--strict`: an implicit `any` compiles. */
export const LEETCODE_OPTIONS: ts.CompilerOptions = {
  alwaysStrict: true,
  strictBindCallApply: true,
  strictFunctionTypes: true,
  target: ts.ScriptTarget.ES2024,
};

const OPTIONS: ts.CompilerOptions = {
  ...LEETCODE_OPTIONS,
  module: ts.ModuleKind.CommonJS,
  allowUmdGlobalAccess: true, // lodash's `_`
  types: [],
};

// Node's types are not loaded, so its globals and modules are taken on trust until the file runs.
const UNKNOWN_TO_THE_COMPILER =
  /^Cannot find (module '|name '(module|exports|require|process|global|Buffer)')/;

// Parsing the standard library is most of a first check, and need not be repeated.
const libraries = new Map<string, ts.SourceFile | undefined>();
const host = ts.createCompilerHost(OPTIONS);
// Without it, the compiler reads its own package.json again for each file of that library.
const resolutions = ts.createModuleResolutionCache(__dirname, host.getCanonicalFileName, OPTIONS);

/** Compiles a TypeScript file alone, as LeetCode would, and throws its first error. */
export function typeCheck(source: Source): void {
  if (source.language !== "ts") return;

  const tree = parse(source);
  const rootNames = [tree.fileName];
  if (/\b_\s*[.(]/.test(source.text)) {
    rootNames.push(
      path.join(path.dirname(require.resolve("@types/lodash/package.json")), "index.d.ts"),
    );
  }
  const program = ts.createProgram(rootNames, OPTIONS, {
    ...host,
    getModuleResolutionCache: () => resolutions,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    resolveModuleNameLiterals: (literals, containingFile) =>
      literals.map(({ text }) =>
        containingFile.endsWith(".d.ts")
          ? ts.resolveModuleName(text, containingFile, OPTIONS, host)
          : { resolvedModule: undefined },
      ),
    getSourceFile(fileName, options): ts.SourceFile | undefined {
      if (fileName === tree.fileName) return tree;
      if (!libraries.has(fileName)) libraries.set(fileName, host.getSourceFile(fileName, options));
      return libraries.get(fileName);
    },
  });

  const error = [
    ...program.getSyntacticDiagnostics(tree),
    ...program.getSemanticDiagnostics(tree),
  ].find(
    ({ messageText }) =>
      !UNKNOWN_TO_THE_COMPILER.test(ts.flattenDiagnosticMessageText(messageText, "\n")),
  );
  if (error) throw toCompileError(error);
}
