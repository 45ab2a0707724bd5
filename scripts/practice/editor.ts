// Gives the attempts LeetCode's settings. Without them, an editor marks right code as wrong.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../kata/problems";

const SETTINGS = path.join(ROOT, "scripts", "source", "leetcode", "editor.json");
const FIRST_LINE = "// For the editor. n-queens-kata rewrites this file while this line stands.\n";

/** Written anew each time, since an installed package can move. A learner's own file stays. */
export function writeEditorSettings(folder: string): void {
  const file = path.join(folder, "tsconfig.json");
  const isOurs = !existsSync(file) || readFileSync(file, "utf8").startsWith(FIRST_LINE);
  if (!isOurs) return;
  const base = path.relative(folder, SETTINGS).replaceAll(path.sep, "/");
  const settings = { extends: base, include: ["."] };
  writeFileSync(file, `${FIRST_LINE}${JSON.stringify(settings, null, 2)}\n`);
}
