import path from "node:path";
import { TsJestTransformer } from "ts-jest";
import { wordPastingChange } from "../../scripts/judge/wording/notes";
import { ALL_PROBLEMS } from "../../scripts/kata/problems";
import { compileUnchecked } from "../../scripts/source/compile";
import { identifyProblems } from "../../scripts/source/entry";
import { changesBeforePasting, isOnlyUntidy } from "../../scripts/source/pasting";
import { readProgram } from "../../scripts/source/program";
import { adviceFor, shorten } from "./brief-failure";

const SUITE = path.join(__dirname, "..", "shared-suite.ts");
const tsJest = new TsJestTransformer({ tsconfig: path.join(__dirname, "tsconfig.json") });

/** Checks the types too, with LeetCode's settings. */
function compileWithTsJest({ text, file }, options) {
  // ts-jest keeps one compiler for each Jest config, and that of our own code must not be this one.
  const config = { ...options.config, id: "solutions" };
  return tsJest.process(text, file, { ...options, config }).code;
}

/** A variant's folder tells. For an attempt, the file itself must. */
function problemOf(program) {
  const folder = path.basename(path.dirname(program.file));
  return (
    ALL_PROBLEMS.find((problem) => problem.folder === folder) ?? identifyProblems(program).at(-1)
  );
}

function wrap(program, options) {
  const typeChecked = program.language === "ts" ? compileWithTsJest(program, options) : null;
  const problem = problemOf(program);
  const runnable = compileUnchecked(program, problem);
  const changes = changesBeforePasting(program, problem).filter((change) => !isOnlyUntidy(change));
  const variant = {
    problem: problem.id,
    name: path.parse(program.file).name,
    changesBeforePasting: changes.map(wordPastingChange),
  };

  // The solution starts on the first line, so that every line keeps its number.
  const code = `const runFile = (console) => function () { ${typeChecked ?? runnable.code}
return (n) => ${runnable.entry}(n); }();
const load = () => loadUnderGuard(runFile, ${JSON.stringify(runnable)});
require(${JSON.stringify(SUITE)}).describeVariant({ ...${JSON.stringify(variant)}, load });`;
  return { code };
}

/** The solution's code inside a function, and then a call of the shared suite. */
export function toTestFile(file, options) {
  try {
    return wrap(readProgram(file), options);
  } catch (error) {
    const place = error.position ? `Line ${error.position.line}: ` : "";
    // Thrown as text, because an error would bring the stack of our own code along.
    throw `${shorten(place + error.message)}\n\n${adviceFor(file)}`;
  }
}
