// What an editor marks in red, asked of the server that editors use.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { COUNTER, counterThat, judgeText } from "../helpers/attempts";
import { startKata } from "../helpers/cli";
import { errorsInEditor } from "../helpers/editor";
import { copyOfProject } from "../helpers/folders";

const root = copyOfProject();
const FILES = {
  "no-annotations.ts": COUNTER,
  "names-of-the-browser.ts": `class Node {}\nconst top = 0, name = "";\n${COUNTER}`,
  "lodash-and-node.ts": counterThat("_.range(n).map(() => process.pid);"),
  "null-and-any.ts": counterThat("let last: number = null; const seen = {}; seen[n] = last;"),
  "wrong-type.ts": counterThat("const size: string = 8;"),
  "unknown-name.ts": counterThat("queens.length;"),
};

async function openPractice(args, where) {
  const practice = startKata(["practice", ...args], where);
  await practice.waitFor("Keys:");
  await practice.stop();
}

function filesUnder(folder) {
  const names = readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.[jt]s$/.test(name)).map((name) => path.join(root, folder, name));
}

beforeAll(() => openPractice(["52", "1"], { root }));

it("agrees with the judge, in attempts/ and among the solutions", async () => {
  const expected = {};
  for (const [name, text] of Object.entries(FILES)) {
    const { verdict } = await judgeText(name, text, { maxN: 4 });
    for (const folder of ["attempts", "solutions/0052-n-queens-ii"]) {
      const file = path.join(root, folder, name);
      writeFileSync(file, text);
      if (verdict !== "accepted") expected[file] = [expect.stringContaining("line 2")];
    }
  }
  expect(Object.keys(expected)).toHaveLength(4);
  expect(await errorsInEditor(["attempts", "solutions"].flatMap(filesUnder))).toEqual(expected);
});

it("finds no error in the tests, but for two drafts that are meant not to parse", async () => {
  const marked = Object.keys(await errorsInEditor(filesUnder("test")));
  expect(marked.map((file) => path.basename(file)).sort()).toEqual(["51-08.js", "52-09.js"]);
});

it("leaves a learner's own settings alone", async () => {
  const own = copyOfProject();
  const file = path.join(own, "attempts", "tsconfig.json");
  mkdirSync(path.dirname(file));
  writeFileSync(file, "{}");
  await openPractice(["52"], { root: own });
  expect(readFileSync(file, "utf8")).toBe("{}");
});

it("has no sample that is named as an attempt is", () => {
  const names = filesUnder("test").map((file) => path.basename(file));
  expect(names.filter((name) => /^5[12]-(attempt|rung)-/.test(name))).toEqual([]);
});
