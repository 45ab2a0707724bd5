import type { Command } from "commander";
import { findHint } from "../judge/hint";
import { judge } from "../judge/judge";
import { formatRepair, tutor } from "../judge/report";
import { LEETCODE_MAX_N, PROBLEMS } from "../kata/problems";
import { identifyProblems } from "../runner/entry";
import { MEGABYTES, SECONDS } from "../runner/limits";
import { readProgram } from "../runner/program";
import { parseProblem, parseSize, PROBLEM_HELP } from "../terminal/arguments";
import { print } from "../terminal/output";

const LIMITS = `
Limits: ${SECONDS} s a call and ${MEGABYTES} MB. They are not a security sandbox:
the file runs with your rights.`;

export function addJudge(program: Command): void {
  program
    .command("judge")
    .description("judge a file once, and find the line that is wrong")
    .argument("<file>", "a .ts, .js, .mjs or .cjs file")
    .option("--problem <p>", `${PROBLEM_HELP}; by default the file tells`)
    .option("--max-n <n>", "the largest board to try", String(LEETCODE_MAX_N))
    .option("--reveal", "show the repair, if one is found")
    .option("--json", "print the verdict as JSON")
    .addHelpText("after", LIMITS)
    .action(judgeFile);
}

async function judgeFile(
  file: string,
  options: { problem?: string; maxN: string; reveal?: boolean; json?: boolean },
): Promise<void> {
  const problem = options.problem === undefined ? undefined : parseProblem(options.problem);
  const program = readProgram(file);
  const likely = problem ?? identifyProblems(program).at(-1) ?? PROBLEMS[52];
  const hearing = { problem, maxN: parseSize(likely, options.maxN, "--max-n") };

  if (!options.json) {
    const howToReveal = options.reveal ? undefined : "add --reveal";
    const { verdict, repair } = await tutor(program, { ...hearing, howToReveal });
    if (verdict === "accepted") return;
    process.exitCode = 1;
    if (options.reveal) await print(formatRepair(program, repair));
    return;
  }

  const judgement = await judge(program, hearing);
  const { verdict, n, cause, notes, logs } = judgement;
  if (verdict !== "accepted") process.exitCode = 1;
  const hint = await findHint(program, judgement, hearing);
  const output = logs.map(({ text }) => text).join("");
  const message = [judgement.message, hint?.text].filter(Boolean).join("\n\n");
  const line = hint?.line ?? judgement.line;
  const repair = hint?.repair ? { lines: hint.repair.lines, source: hint.repair.source } : null;
  const id = judgement.problem?.id ?? null;
  const json = { problem: id, verdict, n, cause, message, line, repair, notes, output };
  await print(JSON.stringify(json, null, 2));
}
