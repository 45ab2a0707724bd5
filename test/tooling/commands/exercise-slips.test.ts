// The slips that the exercises invite, and what their learner is told.
import { rung } from "../../../scripts/authoring/rungs";
import { faultyParts } from "../../../scripts/checklist/checklist";
import { wordHint } from "../../../scripts/judge/wording/hint";
import { readProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";
import { coach, edit } from "../helpers/attempts";
import { inSamples } from "../helpers/samples";

async function spoil(file, replacements) {
  const right = await toJavaScript(readProgram(file));
  const coached = await coach("a.js", edit(right, replacements));
  const { program, judgement, examination, findRepair } = coached;
  return { ...coached, hint: wordHint(program, judgement, examination, await findRepair()) };
}

it.each([
  ["a loop", rung(4, 52).file, { "(attacked & queen)": "(!(attacked & queen === 0))" }],
  [
    "a filter",
    inSamples("stored", "52-filter-and-map.ts"),
    { "(queen & attacked) === 0": "queen & attacked === 0" },
  ],
])("blames `a & b === 0` in %s on the test, and not on the loop", async (_, file, replacements) => {
  const { checklist } = await spoil(file, replacements);
  expect(faultyParts(checklist)).toEqual(["rejects"]);
});

it("never tells a file with a search to write one", async () => {
  const { words, hint } = await spoil(rung(5, 51).file, { "& -free": "& ~free" });
  expect(words).not.toContain("No search");
  expect(hint).toContain("free & ~free");
});

it("names a Set's own method, and asks about the line that it quotes", async () => {
  const slips = { "columns.delete": "columns.remove", " antiDiagonals.add": " diagonals.add" };
  const { words, hint } = await spoil(rung(2, 52).file, slips);
  expect(words).toContain("the nearest that does is `delete`");
  expect(hint).toMatch(/diagonals\.add\(antiDiagonal\);\n\nSay what each name/);
});

it("says so when the repair leaves alone the line where the fault shows", async () => {
  const { hint } = await spoil(rung(2, 52).file, { " antiDiagonals.add": " diagonals.add" });
  expect(hint).toMatch(/^Line \d+ is where it shows, and can stay as it is\./);
});
