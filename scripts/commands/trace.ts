import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import {
  parseProblem,
  parseVariant,
  parseWholeNumber,
  PROBLEM_HELP,
  VARIANT_HELP,
} from "../terminal/arguments";
import { note, print } from "../terminal/output";
import { displayPath, resolveUserPath } from "../terminal/paths";
import { withProgress } from "../terminal/progress";
import { explainFileErrors, UsageError } from "../terminal/usage-error";
import { buildPage } from "../tracing/build-page";
import { MAX_TRACE_N, recordLadder, traceableRungs } from "../tracing/record";

export function addTrace(program: Command): void {
  program
    .command("trace")
    .description("write a page that steps through the search and, on a terminal, open it")
    .argument("[problem]", PROBLEM_HELP, "52")
    .argument("[variant]", `the rung to show first; ${VARIANT_HELP}`, "bitmask")
    .argument("[n]", `board size, 1 to ${MAX_TRACE_N}`, "6")
    .option("--out <file>", "where to write the page", "n-queens-trace.html")
    .action(trace);
}

async function trace(
  problemText: string,
  variantText: string,
  sizeText: string,
  options: { out: string },
): Promise<void> {
  const problem = parseProblem(problemText);
  const first = parseVariant(problem, variantText);
  const rungs = traceableRungs(problem);
  if (!rungs.some(({ stem }) => stem === first.stem)) {
    throw new UsageError(
      `the page draws the row-by-row search of rungs 01 to 07, so it cannot show ${first.name}.\n` +
        `Choose ${rungs.map(({ name }) => name).join(", ")}.`,
    );
  }
  const why = ".\nThe page holds every step, and n = 9 already has 8,394 nodes: too many to follow";
  const n = parseWholeNumber("n", sizeText, MAX_TRACE_N, Number(sizeText) > MAX_TRACE_N ? why : "");
  // This also keeps a slip of the hand from overwriting an attempt.
  if (!/\.html?$/i.test(options.out)) {
    throw new UsageError("--out must name a file that ends in .html.");
  }

  const page = buildPage(await withProgress("Recording", () => recordLadder(first, n)));
  const file = resolveUserPath(options.out);
  explainFileErrors(`write ${displayPath(file)}`, () => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, page);
  });
  await print(displayPath(file));
  if (!process.stdout.isTTY) return;

  note("If no browser opens, open that file in one.");
  const { default: open } = await import("open");
  await open(pathToFileURL(file).href).catch(() => {});
}
