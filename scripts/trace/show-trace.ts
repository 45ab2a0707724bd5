import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { explainFileErrors, UsageError } from "../kata/errors";
import type { Variant } from "../kata/variants";
import { commandLine } from "../terminal/command-line";
import { displayPath, note, print, withProgress } from "../terminal/output";
import { buildPage, isTracePage } from "./build-page";
import { recordTrace } from "./record-trace";

function mayReplace(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return true;
  if (!stats.isFile()) return false;
  return stats.size === 0 || isTracePage(readFileSync(file, "utf8"));
}

/** Writes the page and, on a terminal, opens it. What it throws says why there can be none. */
export async function showTrace(
  variant: Variant,
  n: number,
  out: string,
  tell: (file: string) => Promise<unknown> = print,
): Promise<void> {
  if (!/\.html?$/i.test(out)) throw new UsageError("--out must name a file that ends in .html.");
  const file = path.resolve(out);
  const shown = displayPath(file);
  const isFree = explainFileErrors(`write ${shown}`, () => mayReplace(file));
  if (!isFree) {
    const { problem, kind, name } = variant;
    const operands = [problem.id, kind === "own" ? displayPath(variant.file) : name, n];
    const command = commandLine("trace", operands, ["--out", `new-${path.basename(file)}`]);
    throw new UsageError(
      `${shown} is not a page that trace wrote, so it stays.\nMove it, or use: ${command}`,
    );
  }

  const page = buildPage(await withProgress("Recording", () => recordTrace(variant, n)));
  explainFileErrors(`write ${shown}`, () => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, page);
  });
  await tell(shown);
  if (!process.stdout.isTTY) return;

  note("If no browser opens, open that file in one.");
  const { default: open } = await import("open");
  // A path, because Windows cannot open an address with escaped characters, and WSL converts none.
  await open(file).catch(() => {});
}
