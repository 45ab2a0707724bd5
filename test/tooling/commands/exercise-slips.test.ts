// The slips that the exercises invite, and what their learner is told.
import { rung } from "../../../scripts/authoring/rungs";
import { readProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";
import { coach, edit } from "../helpers/attempts";
import { inSamples } from "../helpers/samples";

const FILTER = inSamples("stored", "52-filter-and-map.ts");

// prettier-ignore
it.each([
  ["`a & b === 0` in a loop", rung(4, 52).file, { "(attacked & queen)": "(!(attacked & queen === 0))" }, "attacked & queen"],
  ["`a & b === 0` in a filter", FILTER, { "(queen & attacked) === 0": "queen & attacked === 0" }, "queen & attacked"],
  ["a mask that is not cut to the board", rung(5, 52).file, { "allColumns & ~": "~" }, "while (free"],
  ["a method that a Set lacks", rung(2, 52).file, { "columns.delete": "columns.remove" }, "columns.remove"],
  ["a mark in the wrong Set", rung(2, 52).file, { " antiDiagonals.add": " diagonals.add" }, "diagonals"],
])("names the line of %s, and never `recurses`", async (_, file, replacements, code) => {
  const draft = edit(await toJavaScript(readProgram(file)), replacements);
  const { finding } = await coach("a.js", draft, { seconds: 1 });
  expect(draft.split("\n")[finding.line - 1]).toContain(code);
  expect(finding.part).not.toBe("recurses");
});
