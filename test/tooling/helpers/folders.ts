import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ROOT } from "../../../scripts/kata/problems";

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function temporaryFolder() {
  made.push(realpathSync(mkdtempSync(path.join(tmpdir(), "n queens "))));
  return made.at(-1);
}

/** The project's own files in a folder that a test may change, without a learner's attempts. */
export function copyOfProject({ withDependencies = true } = {}) {
  const copy = temporaryFolder();
  const filter = (file) => !/^(\.git|node_modules|attempts)$/.test(path.relative(ROOT, file));
  cpSync(ROOT, copy, { recursive: true, filter });
  if (withDependencies) {
    symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"), "junction");
  }
  return copy;
}

/** Takes these variants of ours out of a copy of the project. */
export function removeVariants(copy, variants) {
  for (const { file } of variants) rmSync(path.join(copy, path.relative(ROOT, file)));
}
