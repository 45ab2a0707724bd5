import type { Command } from "commander";
import { readProgram } from "../source/program";
import { toJavaScript } from "../source/to-javascript";
import { parseProblem, parseVariant, PROBLEM_HELP, VARIANT_HELP } from "../terminal/arguments";
import { note, print } from "../terminal/output";

export function addCopy(program: Command): void {
  program
    .command("copy")
    .description("print a submission and, on a terminal, put it on the clipboard")
    .argument("<problem>", PROBLEM_HELP)
    .argument("<variant>", VARIANT_HELP)
    .option("--js", "JavaScript instead of TypeScript")
    .action(copy);
}

async function copy(problemText: string, name: string, { js }: { js?: boolean }): Promise<void> {
  const problem = parseProblem(problemText);
  const source = readProgram(parseVariant(problem, name).file);
  const submission = js ? await toJavaScript(source) : source.text;
  await print(submission.trimEnd());
  if (!process.stdout.isTTY) return;

  try {
    const { default: clipboard } = await import("clipboardy");
    await clipboard.write(submission);
    const language = js || source.language === "js" ? "JavaScript" : "TypeScript";
    note(`\nCopied. Paste it into https://leetcode.com/problems/${problem.slug}/ as ${language}.`);
  } catch {
    note("\nNo clipboard here: select the code above, or redirect it to a file.");
  }
}
