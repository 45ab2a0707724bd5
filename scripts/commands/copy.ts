import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Variant } from "../kata/variants";
import type { Submission } from "../source/submission";
import { parseProblem, parseVariant } from "../terminal/arguments";
import { note, print } from "../terminal/output";

/** Ours can be pasted as they are, and so need not wait for the compiler to load. */
async function submissionOf(variant: Variant, js: boolean): Promise<Submission> {
  const isReady = variant.kind !== "own" && !js;
  if (isReady) return { text: readFileSync(variant.file, "utf8"), language: "ts" };
  return createRequire(__filename)("../source/submission.ts").toSubmission(variant, js);
}

export async function run(problemText: string, name: string, { js = false }): Promise<void> {
  const problem = parseProblem(problemText);
  const submission = await submissionOf(parseVariant(problem, name), js);
  await print(submission.text.trimEnd());
  if (!process.stdout.isTTY) return;

  try {
    const { default: clipboard } = await import("clipboardy");
    await clipboard.write(submission.text);
    const language = submission.language === "js" ? "JavaScript" : "TypeScript";
    note(`\nCopied. Paste it into https://leetcode.com/problems/${problem.slug}/ as ${language}.`);
  } catch {
    note("\nNo clipboard here: select the code above, or redirect it to a file.");
  }
}
