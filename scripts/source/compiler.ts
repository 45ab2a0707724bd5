// LeetCode's compiler, for one file that stands alone.
import path from "node:path";
import ts from "typescript";
import { MAX_MESSAGE_LENGTH, SolutionFailure } from "../kata/errors";
import { withinLimits, withinStack } from "./limits";
import { PRELOADED } from "./preloaded";
import type { Program } from "./program";
import type { Script } from "./script";
import { memoizeByFile, positionAt } from "./syntax";

const FOLDER = path.join(__dirname, "leetcode");
const CONSOLE = path.join(FOLDER, "console.d.ts");
const GLOBALS = path.join(FOLDER, "globals.d.ts");

// The compiler's codes. It has one for each piece of advice that it adds to "Cannot find name".
const UNKNOWN_NAME = [
  2304, 2552, 2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593, 2662, 2663, 18004,
];
/** A property that its type lacks: with a near one to suggest, and without. */
const MISSPELT_PROPERTY = 2551;
const UNKNOWN_PROPERTY = 2339;
export const UNKNOWN_MODULE = 2307;

const { config } = ts.readConfigFile(path.join(FOLDER, "tsconfig.json"), ts.sys.readFile);
const LEETCODE_OPTIONS = ts.convertCompilerOptionsFromJson(config.compilerOptions, FOLDER).options;

const diskHost = ts.createCompilerHost({});
// Parsing the libraries is most of a first check, and need not be repeated.
const libraries = new Map<string, ts.SourceFile | undefined>();
const resolutions = ts.createModuleResolutionCache(FOLDER, diskHost.getCanonicalFileName);

/** The tree's file name is relative, so its imports are looked for from our folder. */
function compilerFor(tree: ts.SourceFile, typeFiles: string[], extra = {}): ts.Program {
  const options = { ...LEETCODE_OPTIONS, ...extra };
  return ts.createProgram([tree.fileName, ...typeFiles], options, {
    ...diskHost,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getCurrentDirectory: () => FOLDER,
    getModuleResolutionCache: () => resolutions,
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => ts.resolveModuleName(text, from, options, diskHost, resolutions)),
    getSourceFile(name, version): ts.SourceFile | undefined {
      if (name === tree.fileName) return tree;
      if (!libraries.has(name)) libraries.set(name, diskHost.getSourceFile(name, version));
      return libraries.get(name);
    },
  });
}

function unknownNameIn({ code, file, start, length }: ts.Diagnostic): string | undefined {
  return UNKNOWN_NAME.includes(code) ? file!.text.slice(start, start! + length!) : undefined;
}

function toFailure(diagnostic: ts.Diagnostic, isAboutTypes = false): SolutionFailure {
  const { file, start, code, messageText } = diagnostic;
  // Nothing can be installed or configured on LeetCode, so the compiler's advice is cut.
  const [text] = ts.flattenDiagnosticMessageText(messageText, "\n").split(" Do you need to ");
  const message = `${text.slice(0, MAX_MESSAGE_LENGTH)} (TS${code})`;
  const position = file && start !== undefined ? positionAt(file, start) : null;
  const unknownName = unknownNameIn(diagnostic);
  return new SolutionFailure("compile-error", message, {
    position,
    unknownName,
    code,
    isAboutTypes,
  });
}

/** What we have no types for is trusted until the file runs. */
function isTakenOnTrust(diagnostic: ts.Diagnostic): boolean {
  return diagnostic.code === UNKNOWN_MODULE || PRELOADED.includes(unknownNameIn(diagnostic) ?? "");
}

function errorsWith(tree: ts.SourceFile, typeFiles: string[], extra = {}): ts.Diagnostic[] {
  // The first checker writes into the trees, the libraries' too, and must not be stopped halfway.
  const prepared = [compilerFor(tree, typeFiles, extra)];
  withinStack(() => prepared[0].getTypeChecker());
  return withinLimits(() => {
    // A checker that was stopped cannot go on.
    const compiler = prepared.pop() ?? compilerFor(tree, typeFiles, extra);
    return [...compiler.getSemanticDiagnostics(tree)];
  });
}

const typeErrorsIn = memoizeByFile((tree): ts.Diagnostic[] => {
  // The types of Node and lodash take a second to load, and a file that passes without needs none.
  if (errorsWith(tree, [CONSOLE]).length === 0) return [];
  return errorsWith(tree, [CONSOLE, GLOBALS]).filter((each) => !isTakenOnTrust(each));
});

/** Throws the file's first type error. */
export function checkTypes({ tree }: Program): void {
  const [error] = typeErrorsIn(tree);
  if (error) throw toFailure(error, true);
}

/** Where the checker meets a name that it does not know. For JavaScript, a run may have more. */
export function offsetsOfUnknownNames(
  { tree, language }: Program,
  needsLibraries: boolean,
): number[] {
  const isTyped = language === "ts";
  const asJavaScript = { allowJs: true, checkJs: true, noEmit: true, noLib: !needsLibraries };
  const errors = isTyped ? typeErrorsIn(tree) : errorsWith(tree, [CONSOLE], asJavaScript);
  // JavaScript's objects may gain properties, and its variables change their types.
  const codes = [...UNKNOWN_NAME, MISSPELT_PROPERTY, ...(isTyped ? [UNKNOWN_PROPERTY] : [])];
  return errors.filter(({ code }) => codes.includes(code)).map(({ start }) => start!);
}

/** The one way in which types are stripped. Throws the file's first syntax error. */
export function stripTypes(tree: ts.SourceFile, options: ts.CompilerOptions = {}): Script {
  const alone = { noLib: true, noResolve: true, allowJs: true, outDir: "unwritten" };
  const compiler = compilerFor(tree, [], { ...alone, sourceMap: true, ...options });
  const [error] = compiler.getSyntacticDiagnostics(tree);
  if (error) throw toFailure(error);

  const script: Script = { code: "" };
  compiler.emit(tree, (name, text) => {
    if (name.endsWith(".map")) script.sourceMap = text;
    else script.code = text;
  });
  return script;
}
