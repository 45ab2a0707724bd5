import type { Command } from "commander";
import { LEETCODE_MAX_N, PROBLEMS } from "../catalog/problems";
import { identifyProblem } from "../judging/identify-problem";
import { judge } from "../judging/judge";
import { tutor } from "../judging/tutor";
import { readSource } from "../loading/read-source";
import { JUDGE_LIMITS } from "../running/limits";
import { parseProblem, parseSize, PROBLEM_HELP } from "../terminal/arguments";
import { print } from "../terminal/output";
import { resolveUserPath } from "../terminal/paths";

export function addJudge(program: Command): void {
  const { seconds, megabytes } = JUDGE_LIMITS;
  program
    .command("judge")
    .description("judge a file once, and explain the verdict")
    .argument("<file>", "a .ts, .js, .mjs or .cjs file")
    .option("--problem <p>", `${PROBLEM_HELP}; by default the file tells`)
    .option("--max-n <n>", "the largest board to try", String(LEETCODE_MAX_N))
    .option("--json", "print the verdict as JSON")
    .addHelpText(
      "after",
      `\nLimits: ${seconds} s a call and ${megabytes} MB. They are not a security sandbox:\nthe file runs with your rights.`,
    )
    .action(judgeFile);
}

async function judgeFile(
  file: string,
  options: { problem?: string; maxN: string; json?: boolean },
): Promise<void> {
  const chosen = options.problem === undefined ? undefined : parseProblem(options.problem);
  const source = readSource(resolveUserPath(file));
  const problem = chosen ?? identifyProblem(source).problem ?? PROBLEMS[52];
  const trial = { maxN: parseSize(problem, options.maxN, "--max-n"), limits: JUDGE_LIMITS };

  const judgement = await (options.json ? judge : tutor)(source, chosen, trial);
  if (judgement.verdict !== "accepted") process.exitCode = 1;
  if (options.json) {
    await print(JSON.stringify({ ...judgement, problem: judgement.problem?.id ?? null }, null, 2));
  }
}
