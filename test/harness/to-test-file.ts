import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { TsJestTransformer } from "ts-jest";
import { wordPastingChange } from "../../scripts/judge/wording/notes";
import { ALL_PROBLEMS } from "../../scripts/kata/problems";
import { compileUnchecked } from "../../scripts/source/compile";
import { identifyProblems } from "../../scripts/source/entry";
import { changesBeforePasting, isOnlyUntidy } from "../../scripts/source/pasting";
import { readProgram } from "../../scripts/source/program";
import { adviceFor, shorten, toBriefError } from "./brief-failure";

const SUITE = path.join(__dirname, "..", "shared-suite.ts");

/** Checks the types too, with LeetCode's settings. */
function tsJestWith(tsconfig) {
  const tsJest = new TsJestTransformer({ tsconfig: path.join(__dirname, tsconfig) });
  return ({ text, file }, options) => {
    // ts-jest keeps one compiler for each Jest config, so each of ours poses as a config.
    const config = { ...options.config, id: tsconfig };
    return tsJest.process(text, file, { ...options, config }).code;
  };
}

const compileQuickly = tsJestWith("tsconfig.quick.json");
const compileWithAllTypes = tsJestWith("tsconfig.whole.json");

function compileWithTsJest(program, options) {
  try {
    return compileQuickly(program, options);
  } catch {
    return compileWithAllTypes(program, options);
  }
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
const runnable = ${JSON.stringify(runnable)};
const load = () => loadUnderGuard(runFile, runnable);
const check = (n) => checkUnderGuard(runnable, n);
require(${JSON.stringify(SUITE)}).describeVariant({ ...${JSON.stringify(variant)}, load, check });`;
  if (typeChecked || !runnable.sourceMap) return { code };
  // JavaScript with an `export` has been rewritten. ts-jest leaves its own map inside its code.
  const sources = { sources: [program.file], sourcesContent: [program.text] };
  return { code, map: { ...JSON.parse(runnable.sourceMap), ...sources } };
}

/** The solution's code inside a function, and then a call of the shared suite. */
export function toTestFile(file, options) {
  try {
    return wrap(readProgram(file), options);
  } catch (error) {
    const place = error.position ? `Line ${error.position.line}: ` : "";
    const message = shorten(place + stripVTControlCharacters(error.message));
    throw toBriefError([message, adviceFor(file)]);
  }
}
