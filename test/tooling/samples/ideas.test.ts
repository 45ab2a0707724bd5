// Right answers to the exercises, model-written and model-labelled: with the idea, and without.
import { readLabels } from "../../../scripts/authoring/labels";
import { rung } from "../../../scripts/authoring/rungs";
import { findMissingIdea, profileRuns } from "../../../scripts/practice/ideas";
import { readProgram } from "../../../scripts/source/program";
import { inSamples } from "../helpers/samples";

/** These leave the idea out, and may pass: their runs pay no cost that is looked for. */
const MAY_BE_MISSED = ["51-idea-02-2.js", "51-idea-05-2.js", "52-idea-03-6.js"];
const labels = readLabels(inSamples("ideas")).filter(({ file }) => !MAY_BE_MISSED.includes(file));

async function hasIdea(file, problem, number) {
  const exercise = rung(number, problem);
  const runs = await profileRuns(readProgram(file), exercise.problem);
  expect(runs).not.toBeNull();
  return !findMissingIdea(exercise.rung, runs);
}

it.each(labels)("$file has its idea: $idea ($how)", async ({ file, idea }) => {
  const [problem, , number] = file.split("-").map(Number);
  expect(await hasIdea(inSamples("ideas", file), problem, number)).toBe(idea === "yes");
});

it.each([
  ["52-filter-and-map.ts", 52, 4],
  ["51-flat-map.ts", 51, 4],
  ["51-rows-drawn-anew.ts", 51, 5],
  ["51-mirrored-board.ts", 51, 6],
])("%s, an earlier shape of its rung, still has the idea", async (file, problem, number) => {
  expect(await hasIdea(inSamples("stored", file), problem, number)).toBe(true);
});
