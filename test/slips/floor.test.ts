// Guards the figures that the README quotes from results.json. No clock ends these searches.
import { assess, readResults, tally } from "../../scripts/authoring/slips/assess";
import { readSlips, UNSEEN_FOLDER, usualMistakes } from "../../scripts/authoring/slips/sets";

/** `npm run slips` rewrites the results, and must not lower the bar unnoticed. */
const FLOOR = 36;

const { lessons, unseen } = readResults();

it("has stored results that reach the floor, with no false repair", () => {
  expect(tally(unseen).Mended).toBeGreaterThanOrEqual(FLOOR);
  expect(tally(lessons).Mended).toBe(lessons.length);
  expect(tally([...lessons, ...unseen])["False repair"]).toBe(0);
});

describe.each([
  ["a lesson's usual mistake", usualMistakes(), lessons],
  ["an unseen slip", readSlips(UNSEEN_FOLDER), unseen],
])("%s gets its stored result (`npm run slips` stores them anew)", (_, slips, stored) => {
  it.each(slips)("$program.file", async (slip) => {
    const { assessment } = await assess(slip);
    expect(assessment).toEqual(stored.find(({ file }) => file === assessment.file));
  });
});
