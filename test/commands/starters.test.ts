import { ALL_PROBLEMS, problemFile } from "../../scripts/catalog/problems";
import { judge } from "../../scripts/judging/judge";
import { readSource, toSource } from "../../scripts/loading/read-source";
import { toJavaScript } from "../../scripts/loading/to-javascript";
import { JUDGE_LIMITS } from "../../scripts/running/limits";

describe.each(ALL_PROBLEMS)("the starter for $title", (problem) => {
  it("compiles and fails, in both languages", async () => {
    const starter = readSource(problemFile(problem, "starter.ts"));
    for (const source of [starter, toSource("starter.js", await toJavaScript(starter))]) {
      const judgement = await judge(source, undefined, { maxN: 9, limits: JUDGE_LIMITS });
      expect(judgement).toMatchObject({ problem, verdict: "wrong-answer", n: 1, notes: [] });
    }
  });
});
