// A copy of the project in which `practice` may run. Each test starts with no attempts.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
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

export function startPractice(args = [], { nodeFlags = [], env = {}, command = "practice" } = {}) {
  // English on any machine, unless a test sets the locale, or names a language after this one.
  const pinned = env.LC_ALL ? [] : ["--lang=en"];
  const words = [...nodeFlags, inProject("scripts", "bin.js"), command, ...pinned, ...args];
  const practice = start(process.execPath, words, { cwd: root, env });
  started.push(practice);

  /** Returns what is printed from there up to `text`. */
  function press(keys, text) {
    practice.child.stdin.write(keys);
    return practice.waitFor(text);
  }

  return { ...practice, press };
}

/** As on a terminal of this size. `rowsWith` waits for a text, and gives the screen that has it. */
export function startInWindow(size, args = [], command = "practice") {
  const nodeFlags = ["--require", path.join(__dirname, "as-terminal.js")];
  const env = { WINDOW: size, TERM: "xterm", NO_COLOR: "1" };
  const practice = startPractice(args, { nodeFlags, env, command });
  const [home, end] = ["\x1b[H", "\x1b[J"];

  async function rowsWith(text, keys = "") {
    const printed = (await practice.press(keys, text)) + (await practice.waitFor(end));
    return stripVTControlCharacters(printed.split(home).at(-1)).split("\n");
  }

  return { ...practice, rowsWith };
}
