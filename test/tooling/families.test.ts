// Every family of slips mends its own example. For one family: npm run test:commands -- -t "its name"
import { rung } from "../../scripts/authoring/rungs";
import { findHint } from "../../scripts/judge/hint";
import { judge } from "../../scripts/judge/judge";
import { FAMILIES } from "../../scripts/judge/repair/families";
import { rewrite } from "../../scripts/judge/repair/rules/rewrite";
import { readProgram, toProgram } from "../../scripts/source/program";
import { toJavaScript } from "../../scripts/source/to-javascript";
import { edit } from "../helpers/attempts";

it.each(FAMILIES.map((family) => [family.name, family]))(
  "mends its example: %s",
  async (name, { example }) => {
    const original = await toJavaScript(readProgram(rung(example.variant, example.problem).file));
    const program = toProgram("a.js", edit(original, { [example.right]: example.wrong }));
    const judgement = await judge(program, { seconds: 1 });
    expect(judgement.verdict).not.toBe("accepted");

    const { repair } = await findHint(program, judgement, { searchSeconds: Infinity });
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
