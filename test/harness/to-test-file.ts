import path from "node:path";
import { createInstrumenter } from "istanbul-lib-instrument";
import { wordPastingChange } from "../../scripts/judge/wording/notes";
import { ALL_PROBLEMS } from "../../scripts/kata/problems";
import { compile } from "../../scripts/source/compile";
import { identifyProblems } from "../../scripts/source/entry";
import { changesBeforePasting } from "../../scripts/source/pasting";
import { readProgram } from "../../scripts/source/program";
import { adviceFor, shorten, toBriefError } from "./brief-failure";

const SUITE = path.join(__dirname, "..", "shared-suite.ts");

/** A variant's folder tells. For an attempt, the file itself must. */
function problemOf(program) {
  const folder = path.basename(path.dirname(program.file));
  return (
    ALL_PROBLEMS.find((problem) => problem.folder === folder) ?? identifyProblems(program).at(-1)
  );
}

function withCoverageCounters(runnable) {
  const instrumenter = createInstrumenter({
    coverageGlobalScope: "__probe",
    coverageGlobalScopeFunc: false,
    produceSourceMap: true,
  });
  const { file, sourceMap } = runnable;
  const map = sourceMap && { ...JSON.parse(sourceMap), sources: [file] };
  const code = instrumenter.instrumentSync(runnable.code, file, map);
  return { ...runnable, code, sourceMap: JSON.stringify(instrumenter.lastSourceMap()) };
}

function callOfSuite(program, { instrument }) {
  const problem = problemOf(program);
  const compiled = compile(program, problem);
  const runnable = instrument ? withCoverageCounters(compiled) : compiled;
  const notes = changesBeforePasting(program, problem).map(wordPastingChange);
  const name = path.parse(program.file).name;

  // The last line renames this code, so that a breakpoint in the file does not stop in it.
  return `const variant = putUnderGuard(${JSON.stringify(runnable)}, ${JSON.stringify(notes)});
require(${JSON.stringify(SUITE)}).describeVariant(${problem.id}, ${JSON.stringify(name)}, variant);
//# sourceURL=call-of-the-suite`;
}

/** Compiles the file as the judge does, into a test file that hands it to the shared suite. */
export function toTestFile(file, options) {
  try {
    return { code: callOfSuite(readProgram(file), options) };
  } catch (error) {
    throw toBriefError([shorten(error.message), adviceFor(file)], file, error.position);
  }
}
