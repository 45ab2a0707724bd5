import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { ROOT } from "../../../scripts/kata/problems";
import { start } from "../helpers/cli";
import { copyOfProject, temporaryFolder } from "../helpers/folders";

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

/** The files of a folder that its imports lead back to. */
function filesInCircles(folder) {
  const importsOf = (name) =>
    ts
      .preProcessFile(readFileSync(path.join(folder, name), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("./"))
      .map(({ fileName }) => `${path.basename(fileName)}.ts`);
  return readdirSync(folder).filter((name) => {
    const reached = new Set(importsOf(name));
    for (const each of reached) for (const next of importsOf(each)) reached.add(next);
    return reached.has(name);
  });
}

it("has no circle of imports in practice/, and would notice one, even of types", () => {
  expect(filesInCircles(path.join(ROOT, "scripts", "practice"))).toEqual([]);
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, "a.ts"), 'import { b } from "./b";');
  writeFileSync(path.join(folder, "b.ts"), 'import type { A } from "./a";');
  expect(filesInCircles(folder)).toEqual(["a.ts", "b.ts"]);
});
