// Folders of attempts with an expected.tsv, and the scripts that measure the judge on them.
import { readFileSync } from "node:fs";
import path from "node:path";
import { zipObject } from "lodash";
import { explainFileErrors, UsageError } from "../kata/errors";
import { splitLines } from "../source/program";
import { ROOT } from "../kata/problems";
import { returnToUserFolder } from "../terminal/npm";
import { note } from "../terminal/output";

export const SAMPLES = path.join(ROOT, "test", "tooling", "samples");

/** The rows of a folder's expected.tsv, each by the names in its header. */
export function readLabels(folder: string): Record<string, string>[] {
  const list = path.join(folder, "expected.tsv");
  const text = explainFileErrors(`read ${list}`, () => readFileSync(list, "utf8"));
  const [header, ...rows] = splitLines(text.trim()).map((line) => line.split("\t"));
  return rows.map((row) => zipObject(header, row));
}

/** Runs a script on the folder that its user has named, if any. */
export function runOnFolder(main: (folder: string | undefined) => Promise<void>): void {
  returnToUserFolder();
  main(process.argv[2]).catch((error) => {
    if (!(error instanceof UsageError)) throw error;
    note(`error: ${error.message}`);
    process.exitCode = 2;
  });
}
