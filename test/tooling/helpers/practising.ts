// A copy of the project for each test, in which `practice` may run and keep attempts.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { listCourse } from "../../../scripts/kata/variants";
import { start } from "./cli";
import { copyOfProject } from "./folders";

let root;
const started = [];

beforeEach(() => {
  root = copyOfProject();
});
afterEach(() => Promise.all(started.splice(0).map((practice) => practice.stop())));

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
  return readFileSync(listCourse(PROBLEMS[problem])[number - 1].file, "utf8");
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
