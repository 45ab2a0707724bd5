import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Variant } from "../kata/variants";
import { explainFileErrors, UsageError } from "../runner/errors";
import { displayPath, note, print, withProgress } from "../terminal/output";
import { buildPage, isTracePage } from "./build-page";
import { recordTrace } from "./record-trace";

export const DEFAULT_TRACE_FILE = "n-queens-trace.html";

function mayReplace(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return !stats || (stats.isFile() && (!stats.size || isTracePage(readFileSync(file, "utf8"))));
}

/** Writes the page and, on a terminal, opens it. A UsageError says why there can be none. */
export async function showTrace(variant: Variant, n: number, out: string): Promise<void> {
  if (!/\.html?$/i.test(out)) throw new UsageError("--out must name a file that ends in .html.");
  const file = path.resolve(out);
  const shown = displayPath(file);
  if (!explainFileErrors(`write ${shown}`, () => mayReplace(file))) {
    throw new UsageError(
      `${shown} is not a page that trace wrote, so it stays.\nMove it, or give trace another --out.`,
    );
  }

  const page = buildPage(await withProgress("Recording", () => recordTrace(variant, n)));
  explainFileErrors(`write ${shown}`, () => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, page);
  });
  await print(shown);
  if (!process.stdout.isTTY) return;

  note("If no browser opens, open that file in one.");
  const { default: open } = await import("open");
  await open(pathToFileURL(file).href).catch(() => {});
}
