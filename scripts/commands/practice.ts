import type { Command } from "commander";
import { LEETCODE_MAX_N, problemFile } from "../catalog/problems";
import { tutor } from "../judging/tutor";
import { readSource } from "../loading/read-source";
import { openAttempt } from "../practising/attempts";
import { runOnSave } from "../practising/on-save";
import { JUDGE_LIMITS } from "../running/limits";
import { parseProblem, PROBLEM_HELP } from "../terminal/arguments";
import { paint, print } from "../terminal/output";
import { displayPath } from "../terminal/paths";
import { UsageError } from "../terminal/usage-error";

export function addPractice(program: Command): void {
  program
    .command("practice")
    .description("open an attempt, and judge it at every save")
    .argument("<problem>", PROBLEM_HELP)
    .option("--js", "practise in JavaScript")
    .option("--fresh", "start another attempt, and keep the old ones")
    .action(practice);
}

async function practice(
  problemText: string,
  options: { js?: boolean; fresh?: boolean },
): Promise<void> {
  const problem = parseProblem(problemText);
  const { file, isNew } = await openAttempt(problem, options);
  await print(
    [
      `${isNew ? "New attempt:        " : "Resuming:           "} ${paint("bold", displayPath(file))}`,
      `Statement and hints: ${displayPath(problemFile(problem, "README.md"))}`,
      "Open the attempt in your editor. Each save is judged here; Ctrl-C stops.",
    ].join("\n"),
  );

  await runOnSave(file, async (signal) => {
    const time = new Date().toTimeString().slice(0, 8);
    await print(`\n${paint("dim", `── ${time} `.padEnd(80, "─"))}`);
    try {
      await tutor(readSource(file), problem, {
        maxN: LEETCODE_MAX_N,
        limits: JUDGE_LIMITS,
        signal,
      });
    } catch (error) {
      if (signal.aborted) await print("Stopped: there is a newer save.");
      else if (error instanceof UsageError) {
        await print(`Waiting for the next save: ${error.message}`);
      } else throw error;
    }
  });
}
