// Every family of slips mends its own example. For one family: npm run test:commands -- -t "its name"
import { rung } from "../../../scripts/authoring/rungs";

import { FAMILIES } from "../../../scripts/judge/repair/families";
import { rewrite } from "../../../scripts/judge/repair/rules/rewrite";
import { readProgram } from "../../../scripts/source/program";
import { toJavaScript } from "../../../scripts/source/to-javascript";
import { coach, edit } from "../helpers/attempts";

it.each(FAMILIES.map((family) => [family.name, family]))(
  "mends its example: %s",
  async (name, { example }) => {
    const original = await toJavaScript(readProgram(rung(example.variant, example.problem).file));
    const spoiled = edit(original, { [example.right]: example.wrong });
    const { judgement, findRepair } = await coach("a.js", spoiled, { seconds: 1 });
    expect(judgement.verdict).not.toBe("accepted");

    const { repair } = await findRepair();
    expect(repair?.families.map((family) => family.name)).toEqual([name]);
  },
);

it("lists the families cheapest first", () => {
  const costs = FAMILIES.map(({ cost }) => cost);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
});

it("refuses an unknown hole, in a pattern and in a template", () => {
  expect(() => rewrite("$lsit[$a]", ["$a"])).toThrow("unknown hole $lsit");
  expect(() => rewrite("$list[$a]", ["$lsit.has($a)"])).toThrow("unknown hole $lsit");
});
