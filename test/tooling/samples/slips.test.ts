// Holds a sample of the slips to floors. `npm run slips` scores them all. No clock ends these searches.
import { assess, readResults, tally } from "../../../scripts/authoring/slips/assess";
import { readSlips, UNSEEN_FOLDER, usualMistakes } from "../../../scripts/authoring/slips/sets";
import { sampleOf } from "../helpers/samples";

/** `npm run slips` rewrites the stored results, and must not lower the bar unnoticed. */
const FLOOR = 36;

async function scoresOf(slips) {
  const assessments = [];
  for (const slip of slips) assessments.push((await assess(slip)).assessment);
  return tally(assessments);
}

it("has stored results that reach the floor, with no false repair", () => {
  const { lessons, unseen } = readResults();
  expect(tally(unseen).Mended).toBeGreaterThanOrEqual(FLOOR);
  expect(tally(lessons).Mended).toBe(lessons.length);
  expect(tally([...lessons, ...unseen])["False repair"]).toBe(0);
});

it("mends each lesson's usual mistake, on the right line", async () => {
  const slips = usualMistakes();
  expect(slips).not.toHaveLength(0);
  expect(await scoresOf(slips)).toMatchObject({ Mended: slips.length, "Wrong line": 0 });
});

it("mends most of the unseen slips, and offers no false repair", async () => {
  const slips = sampleOf(readSlips(UNSEEN_FOLDER));
  const scores = await scoresOf(slips);
  expect(scores.Mended / slips.length).toBeGreaterThanOrEqual(0.9);
  expect(scores["Wrong line"] / slips.length).toBeLessThanOrEqual(0.1);
  expect(scores["False repair"]).toBe(0);
});
