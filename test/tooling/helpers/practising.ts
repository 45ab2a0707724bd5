// A copy of the project in which `practice` may run. Each test starts with no attempts.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { rung } from "../../../scripts/authoring/rungs";
import { start } from "./cli";
import { copyOfProject } from "./folders";

const root = copyOfProject();
const started = [];

afterEach(async () => {
  await Promise.all(started.splice(0).map((practice) => practice.stop()));
  rmSync(inProject("attempts"), { recursive: true, force: true });
});

export function inProject(...names) {
  return path.join(root, ...names);
}

export function save(name, text) {
  mkdirSync(inProject("attempts"), { recursive: true });
  writeFileSync(inProject("attempts", name), text);
}

export function savedAttempts() {
  return readdirSync(inProject("attempts")).filter((name) => name !== "tsconfig.json");
}

export function rungText(problem, number) {
  return readFileSync(rung(number, problem).file, "utf8");
}

export function startPractice(args = [], { nodeFlags = [], env = {} } = {}) {
  const words = [...nodeFlags, inProject("scripts", "bin.js"), "practice", ...args];
  const practice = start(process.execPath, words, { cwd: root, env });
  started.push(practice);

  /** Returns what is printed from there up to `text`. */
  function press(keys, text) {
    practice.child.stdin.write(keys);
    return practice.waitFor(text);
  }

  return { ...practice, press };
}
