import type { Command } from "commander";
import {
  parseProblem,
  parseVariant,
  parseWholeNumber,
  PROBLEM_HELP,
  VARIANT_HELP,
} from "../terminal/arguments";
import { DEFAULT_TRACE_FILE, showTrace } from "../trace/show-trace";

const MAX_TRACE_N = 8;

export function addTrace(program: Command): void {
  program
    .command("trace")
    .description("write a page that steps through the search and, on a terminal, open it")
    .argument("[problem]", PROBLEM_HELP, "52")
    .argument("[variant]", VARIANT_HELP, "bitmask")
    .argument("[n]", `board size, 1 to ${MAX_TRACE_N}`, "6")
    .option("--out <file>", "where to write the page", DEFAULT_TRACE_FILE)
    .action(trace);
}

async function trace(
  problemText: string,
  variantText: string,
  sizeText: string,
  options: { out: string },
): Promise<void> {
  const variant = parseVariant(parseProblem(problemText), variantText);
  const why = ".\nThe page holds every step, and n = 9 already has 8,394 nodes: too many to follow";
  const n = parseWholeNumber("n", sizeText, MAX_TRACE_N, Number(sizeText) > MAX_TRACE_N ? why : "");
  await showTrace(variant, n, options.out);
}
