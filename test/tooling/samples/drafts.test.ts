// Holds a sample of the drafts to floors. `npm run drafts` scores them all.
import {
  assess,
  DRAFTS_FOLDER,
  readDrafts,
  readResults,
  tally,
} from "../../../scripts/authoring/drafts/assess";
import { sampleOf } from "../helpers/samples";

function expectFloors(assessments) {
  const shares = Object.values(tally(assessments)).map(([count, of]) => count / of);
  const [marked, falselyMarked, mended] = shares;
  expect(marked).toBeGreaterThanOrEqual(0.85);

  expect(falselyMarked).toBeLessThanOrEqual(0.05);
  expect(mended).toBeGreaterThanOrEqual(2 / 3);
}

it("has stored results that reach the floors, which `npm run drafts` must not lower unnoticed", () => {
  expectFloors(readResults());
});

it("marks most faulty parts, hardly any right one, and mends most drafts of several slips", async () => {
  const assessments = [];
  for (const draft of sampleOf(readDrafts(DRAFTS_FOLDER))) {
    assessments.push((await assess(draft)).assessment);
  }
  expectFloors(assessments);
});
