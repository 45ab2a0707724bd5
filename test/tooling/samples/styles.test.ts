// A right search gets no faulty part, in any style, even where its answer is thrown away.
import { readLabels } from "../../../scripts/authoring/labels";
import { faultyParts } from "../../../scripts/checklist/checklist";
import { examine } from "../../../scripts/checklist/examine";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { withProcess } from "../../../scripts/runner/solution-process";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { inSamples } from "../helpers/samples";

it.each(readLabels(inSamples("styles")))("$file", async ({ file }) => {
  const problem = PROBLEMS[parseInt(file)];
  const right = readProgram(inSamples("styles", file));
  const renamed = right.text.replaceAll(problem.entry, "work");
  const mute = toProgram(file, `${renamed}\nfunction ${problem.entry}(n) { work(n); }`);

  await withProcess(async (solution) => {
    const faultsOf = async (program) =>
      faultyParts((await examine(solution, program, problem)).checklist);
    expect([await faultsOf(right), await faultsOf(mute)]).toEqual([[], ["returns"]]);
  });
});
