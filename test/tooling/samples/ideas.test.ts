// Right answers to the exercises, model-written and model-labelled: with the idea, and without.
import { readLabels } from "../../../scripts/authoring/labels";
import { rung } from "../../../scripts/authoring/rungs";
import { findMissingIdea, profileRuns } from "../../../scripts/practice/ideas";
import { readProgram } from "../../../scripts/source/program";
import { inSamples } from "../helpers/samples";

/** These leave the idea out, and may pass: their runs pay no cost that is looked for. */
const MAY_BE_MISSED = ["51-idea-02-2.js", "51-idea-05-2.js", "52-idea-03-6.js"];
const labels = readLabels(inSamples("ideas")).filter(({ file }) => !MAY_BE_MISSED.includes(file));

it.each(labels)("$file has its idea: $idea ($how)", async ({ file, idea }) => {
  const [problem, , number] = file.split("-").map(Number);
  const exercise = rung(number, problem);
  const runs = await profileRuns(readProgram(inSamples("ideas", file)), exercise.problem);
  expect(runs).not.toBeNull();
  expect(findMissingIdea(exercise.rung, runs) ? "no" : "yes").toBe(idea);
});
