// Every finding is held against a second run: those of the samples, and those of spoiled right files.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { Camera } from "../../../scripts/recording/record";
import { firstFinding, replay } from "../../../scripts/replay/replay";
import { wordFinding } from "../../../scripts/replay/sentences";
import { SolutionProcess } from "../../../scripts/runner/solution-process";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { edit, GRID } from "../helpers/attempts";
import { inSamples } from "../helpers/samples";
import { falsehoodsIn } from "../helpers/verifier";

const MAX_STEPS = 5000;
const MUTANTS_PER_STYLE = 3;
// prettier-ignore
const MUTATIONS = [
  [" < ", " <= "], [" + 1", " + 2"], [" + 1", ""], [" - ", " + "], [" = 0;", " = 1;"], [" === ", " !== "],
  [" || ", " && "], ["continue;", "break;"], [".pop()", ".shift()"], [".pop()", ".length"], [".delete(", ".has("],
  [" += ", " = "], ["=== n", "=== n - 1"], ["< n;", "< n - 1;"], ["Math.abs", ""], ["return ", ""], ["false", "true"],
];

const solution = new SolutionProcess();
afterAll(() => solution.stop());

const filesIn = (folder) => readdirSync(inSamples(folder)).filter((name) => name.startsWith("5"));

/** Null for a file that does not parse, or that is right at both sizes. */
async function examine(program, problem) {
  for (const n of [4, 5]) {
    let replayed;
    try {
      replayed = await replay(new Camera(solution, program, problem), n, MAX_STEPS);
    } catch (error) {
      if (error.verdict) return null;
      throw error;
    }
    if (replayed.outcome === "right") continue;

    const finding = firstFinding(replayed);
    const { run } = replayed;
    const board =
      finding.kind === "several-queens"
        ? run.boards.find(({ kind }) => kind === "grid")
        : run.board;
    const verify = (claimed) =>
      falsehoodsIn(claimed, program, problem, board?.holder, run.timeline.lastStep);
    return { finding, verify, ...wordFinding(replayed, finding) };
  }
  return null;
}

async function expectTruth(programs, leastShare) {
  const lies = [];
  let examined = 0;
  for (const program of programs) {
    const found = await examine(program, PROBLEMS[parseInt(program.file)]);
    if (!found) continue;
    examined++;
    const falsehoods = found.verify(found.finding);
    if (falsehoods.length > 0) lies.push({ file: program.file, fact: found.fact, falsehoods });
  }
  expect(lies).toEqual([]);
  expect(examined).toBeGreaterThan(leastShare * programs.length);
}

it.each(["slips", "drafts"])("says nothing false about the %s", async (folder) => {
  const programs = filesIn(folder).map((file) => ({
    ...readProgram(inSamples(folder, file)),
    file,
  }));
  await expectTruth(programs, 0.8);
});

it("says nothing false about seeded mutations of the right styles", async () => {
  const mutants = filesIn("styles").flatMap((file, seed) => {
    const { text } = readProgram(inSamples("styles", file));
    const all = MUTATIONS.flatMap(([from, to]) => {
      const pieces = text.split(from);
      const spoilAt = (at) => pieces.slice(0, at).join(from) + to + pieces.slice(at).join(from);
      return pieces
        .slice(1)
        .map((_, index) => toProgram(file.replace(".", `-${from}${index}.`), spoilAt(index + 1)));
    });
    const some = fc.shuffledSubarray(all, {
      minLength: Math.min(all.length, MUTANTS_PER_STYLE),
      maxLength: Math.min(all.length, MUTANTS_PER_STYLE),
    });
    return fc.sample(some, { seed, numRuns: 1 })[0];
  });
  await expectTruth(mutants, 0.5);
});

describe("the verifier notices", () => {
  const draft = toProgram("51.js", edit(GRID, { "i = 0; i < r": "i = 1; i < r" }));
  const square = (row, column) => ({ row, column });

  it.each([
    ["a line that never ran", () => ({ line: 9 })],
    ["a wrong value", ({ test }) => ({ test: { ...test, value: !test.value } })],
    [
      "a wrong operand",
      ({ test }) => ({ test: { ...test, operands: [{ ...test.operands[0], value: 3 }] } }),
    ],
    ["a wrong board", ({ queens }) => ({ queens: [...queens, square(3, 3)] })],
    ["the board of another step", ({ step }) => ({ step: step - 1 })],
    [
      "an attacked square that is called free",
      () => ({ kind: "refused", squares: [square(2, 0)] }),
    ],
    ["a square that does get a queen", () => ({ kind: "skipped", squares: [square(2, 3)] })],
  ])("%s", async (_, falsify) => {
    const { finding, verify } = await examine(draft, PROBLEMS[51]);
    expect(verify(finding)).toEqual([]);
    expect(verify({ ...finding, ...falsify(finding) })).not.toEqual([]);
  });
});
