// Right answers to the exercises, model-written and model-labelled: with the idea, and without.
import path from "node:path";
import { readLabels } from "../../scripts/authoring/labels";
import { findMissingIdea, profileRuns } from "../../scripts/practice/ideas";
import { exerciseNamedBy } from "../../scripts/source/exercise";
import { readProgram } from "../../scripts/source/program";

/** These leave the idea out, and pass: their runs pay no cost that is looked for. */
const MISSED = ["51-rung-02-2.js", "51-rung-05-2.js", "52-rung-03-6.js"];

it.each(readLabels(__dirname))("$file has its idea: $idea ($how)", async ({ file, idea }) => {
  const { problem, rung } = exerciseNamedBy(file);
  const runs = await profileRuns(readProgram(path.join(__dirname, file)), problem);
  expect(runs).not.toBeNull();
  expect(findMissingIdea(rung, runs) ? "no" : "yes").toBe(MISSED.includes(file) ? "yes" : idea);
});
