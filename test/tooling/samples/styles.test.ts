// A right search breaks no rule in any style, so where its answer is thrown away, only that is blamed.
import { readLabels } from "../../../scripts/authoring/labels";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { Camera } from "../../../scripts/recording/record";
import { firstFinding, replay } from "../../../scripts/replay/replay";
import { SolutionProcess } from "../../../scripts/runner/solution-process";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { inSamples } from "../helpers/samples";

const solution = new SolutionProcess();
afterAll(() => solution.stop());

it.each(readLabels(inSamples("styles")))("$file", async ({ file }) => {
  const problem = PROBLEMS[parseInt(file)];
  const renamed = readProgram(inSamples("styles", file)).text.replaceAll(problem.entry, "work");
  const mute = toProgram(file, `${renamed}\nfunction ${problem.entry}(n) { work(n); }`);
  const camera = new Camera(solution, mute, problem);
  for (const n of [4, 5]) {
    expect(firstFinding(await replay(camera, n))).toMatchObject({
      kind: "wrong-result",
      part: "returns",
    });
  }
});
