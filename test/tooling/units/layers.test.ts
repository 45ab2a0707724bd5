import { writeFileSync } from "node:fs";
import path from "node:path";
import { start } from "../helpers/cli";
import { copyOfProject } from "../helpers/folders";

it("lints an import that runs up the layers or between siblings, and no other", async () => {
  const cwd = copyOfProject();
  const imports = {
    "scripts/runner/up.ts": "../terminal/output",
    "scripts/judge/repair/up.ts": "../../authoring/rungs",
    "scripts/judge/up.ts": "../trace/story",
    "scripts/trace/up.ts": "../judge/judge",
    "scripts/source/up.ts": "../runner/trial",
    "scripts/judge/down.ts": "../kata/boards",
  };
  for (const [file, target] of Object.entries(imports)) {
    writeFileSync(path.join(cwd, file), `import "${target}";\n`);
  }
  const args = ["node_modules/eslint/bin/eslint.js", "--format=json", ...Object.keys(imports)];
  const results = JSON.parse((await start(process.execPath, args, { cwd }).finished).stdout);
  const flagged = results.filter(({ errorCount }) => errorCount > 0);
  expect(flagged.map(({ filePath }) => path.basename(filePath))).toEqual(Array(5).fill("up.ts"));
});
