// Guards the figures that the README quotes from results.json. No clock ends these searches.
import {
  assess,
  DRAFTS_FOLDER,
  readDrafts,
  readResults,
  tally,
} from "../../scripts/authoring/drafts/assess";

const stored = readResults();

it("has stored results that reach the floors, which `npm run drafts` must not lower unnoticed", () => {
  const [marked, parts, falselyMarked, mended] = Object.values(tally(stored)).map(
    ([count, of]) => count / of,
  );
  expect(marked).toBeGreaterThanOrEqual(0.85);
  expect(parts).toBeGreaterThanOrEqual(0.65);
  expect(falselyMarked).toBeLessThanOrEqual(0.05);
  expect(mended).toBeGreaterThanOrEqual(2 / 3);
});

it.each(readDrafts(DRAFTS_FOLDER))("$program.file gets its stored result", async (draft) => {
  const { assessment } = await assess(draft);
  expect(assessment).toEqual(stored.find(({ file }) => file === assessment.file));
});
