// Right answers to the exercises, model-written and model-labelled: with the idea, and without.
import { readLabels } from "../../../scripts/authoring/labels";
import { readIdeas } from "../../../scripts/judge/idea/ideas";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { readProgram, toProgram } from "../../../scripts/source/program";
import { edit, SETS } from "../helpers/attempts";
import { inSamples } from "../helpers/samples";

/** Their runs show the idea neither way. */
// prettier-ignore
const UNCHECKED = [
  "51-idea-02-1.js", "51-idea-02-2.js", "51-idea-02-5.js", "52-idea-02-3.ts", "51-idea-01-40.js",
  "52-idea-03-6.js", "52-idea-04-13.ts", "52-idea-06-13.js", "51-idea-03-40.js", "52-idea-04-39.js",
];

function ideasOf(name, text) {
  return readIdeas(toProgram(name, text), PROBLEMS[parseInt(name)]);
}

it.each(readLabels(inSamples("ideas")))("$file has its idea: $idea ($how)", async (label) => {
  const { file, idea } = label;
  const { text } = readProgram(inSamples("ideas", file));
  const { hasIdea } = await ideasOf(file.replace("idea", "rung"), text);
  expect(hasIdea).toBe(UNCHECKED.includes(file) ? null : idea === "yes");
});

it.each([
  ["52-filter-and-map.ts", "52-rung-04-1.ts"],
  ["51-flat-map.ts", "51-rung-04-1.ts"],
  ["51-rows-drawn-anew.ts", "51-rung-05-1.ts"],
  ["51-mirrored-board.ts", "51-rung-06-1.ts"],
])("%s, an earlier shape of its rung, still has the idea", async (file, name) => {
  const { text } = readProgram(inSamples("stored", file));
  expect((await ideasOf(name, text)).hasIdea).toBe(true);
});

describe("in rung 02", () => {
  const test = "cols.has(c) || sums.has(r + c) || gaps.has(r - c)";
  const withTest = (other) => ideasOf("52-rung-02-1.js", edit(SETS, { [test]: other }));

  it("work that does not grow is no scan", async () => {
    const gathered = "[cols.has(c), sums.has(r + c), gaps.has(r - c)].includes(true)";
    expect((await withTest(gathered)).hasIdea).toBe(true);
  });

  it("printing is not searching", async () => {
    const printing = `(() => {
      let text = "";
      for (const column of cols) text += column;
      console.log(text);
    })() || ${test}`;
    expect((await withTest(printing)).hasIdea).toBe(true);
  });

  it("a library's loop is a loop, and is told with its line and its growth", async () => {
    const { sighting } = await withTest(test.replace("sums.has(", "\n_.includes([...sums], "));
    expect(sighting).toMatchObject({ cost: "scanning", line: 11 });
    expect(sighting.rate.after).toBeGreaterThan(1.3 * sighting.rate.before);
  });
});
