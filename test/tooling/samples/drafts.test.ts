// Holds the drafts' stored results to floors, and a sample to those. `npm run drafts` scores them all.
import {
  assess,
  DRAFTS_FOLDER,
  readDrafts,
  readResults,
  tally,
} from "../../../scripts/authoring/drafts/assess";
import { sampleOf } from "../helpers/samples";

it("has stored results that reach the floors, which `npm run drafts` must not lower unnoticed", () => {
  const shares = Object.values(tally(readResults())).map(([count, of]) => count / of);
  const [marked, falselyMarked, mended] = shares;
  expect(marked).toBeGreaterThanOrEqual(0.85);
  expect(falselyMarked).toBe(0);
  expect(mended).toBeGreaterThanOrEqual(2 / 3);
});

it("gives each draft of a sample its stored result", async () => {
  for (const draft of sampleOf(readDrafts(DRAFTS_FOLDER))) {
    const { assessment } = await assess(draft);
    expect(readResults()).toContainEqual(assessment);
  }
});
