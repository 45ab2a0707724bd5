// `npm run generate`: rewrites whatever in the repository is derived from the solution files.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { displayPath, note } from "../terminal/output";
import { findStaleFiles } from "./stale-files";

async function rewriteStaleFiles(): Promise<void> {
  const stale = await findStaleFiles();
  for (const [file, text] of stale) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
    note(`Wrote ${displayPath(file)}`);
  }
  if (stale.length === 0) note("Everything is up to date.");
}

void rewriteStaleFiles();
