// The slips that the exercises invite, and what their learner is told.
import { faultyParts } from "../../../scripts/checklist/checklist";
import { wordHint } from "../../../scripts/judge/wording/hint";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { listCourse } from "../../../scripts/kata/variants";
import { readProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";
import { coach, edit } from "../helpers/attempts";

async function spoil(problem, number, replacements) {
  const rung = await toJavaScript(readProgram(listCourse(PROBLEMS[problem])[number - 1].file));
  const coached = await coach("a.js", edit(rung, replacements));
  const { program, judgement, examination, findRepair } = coached;
  return { ...coached, hint: wordHint(program, judgement, examination, await findRepair()) };
}

const AS_FILTER = {
  "for (let column = 0; column < n; column++) {\n      const queen = 1 << column;":
    "const bits = _.times(n, (i) => 1 << i);\nfor (const queen of bits.filter((bit) => bit & attacked === 0)) {",
  "if (attacked & queen) continue;": "",
};

it.each([
  ["a filter", AS_FILTER],
  ["a loop", { "if (attacked & queen)": "if (!(attacked & queen === 0))" }],
])("blames `a & b === 0` in %s on the test, and not on the loop", async (_, replacements) => {
  const { checklist } = await spoil(52, 4, replacements);
  expect(faultyParts(checklist)).toEqual(["rejects"]);
});

it("never tells a file with a search to write one", async () => {
  const { words, hint } = await spoil(51, 5, { "& -free": "& ~free" });
  expect(words).not.toContain("No search");
  expect(hint).toContain("free & ~free");
});

it("names a Set's own method, and asks about the line that it quotes", async () => {
  const slips = { "columns.delete": "columns.remove", " antiDiagonals.add": " diagonals.add" };
  const { words, hint } = await spoil(52, 2, slips);
  expect(words).toContain("the nearest that does is `delete`");
  expect(hint).toMatch(/diagonals\.add\(antiDiagonal\);\n\nSay what each name/);
});

it("says so when the repair leaves alone the line where the fault shows", async () => {
  const { hint } = await spoil(52, 2, { " antiDiagonals.add": " diagonals.add" });
  expect(hint).toMatch(/^Line \d+ is where it shows, and can stay as it is\./);
});
