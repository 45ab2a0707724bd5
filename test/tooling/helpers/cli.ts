import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { runCommandLine } from "../../../scripts/commands/run";
import { ROOT } from "../../../scripts/kata/problems";

/** Starts a program as if typed in `cwd`, and collects what it prints. */
export function start(program, args, { cwd = ROOT, shell = false, env = {} } = {}) {
  // `npm run` has set these for the tests themselves.
  const notUnderNpm = { INIT_CWD: "", npm_package_name: "", npm_lifecycle_event: "" };
  // On a terminal, Jest has set this for its workers.
  const notUnderJest = { FORCE_COLOR: undefined };
  const child = spawn(program, args, {
    cwd,
    shell,
    env: { ...process.env, ...notUnderNpm, ...notUnderJest, ...env },
  });
  const printed = { stdout: "", stderr: "" };
  const seen = { stdout: 0, stderr: 0 };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => (printed[stream] += text));
  }
  const finished = once(child, "close").then(([code]) => ({ code, ...printed }));

  /** Waits for `text` to appear after the last text waited for, and returns all up to it. */
  async function waitFor(text, stream = "stdout") {
    const from = seen[stream];
    while (!printed[stream].includes(text, from)) {
      const ended = await Promise.race([once(child[stream], "data").then(() => null), finished]);
      if (ended) throw new Error(`Ended before "${text}":\n${ended.stdout}${ended.stderr}`);
    }
    seen[stream] = printed[stream].indexOf(text, from) + text.length;
    return printed[stream].slice(from, seen[stream]);
  }

  function stop() {
    child.kill("SIGINT");
    return finished;
  }

  return { child, finished, waitFor, stop };
}

/** Starts n-queens-kata from the checkout, or from the copy or installation at `root`. */
export function startKata(args, { root = ROOT, cwd = root, env } = {}) {
  return start(process.execPath, [path.join(root, "scripts", "bin.js"), ...args], { cwd, env });
}

export function kata(args, where) {
  return startKata(args, where).finished;
}

/** As `kata`, but in this process, which saves a second. For a command that starts no watcher. */
export async function kataHere(args, { cwd = ROOT } = {}) {
  const printed = { stdout: "", stderr: "" };
  const spies = Object.keys(printed).map((stream) =>
    jest.spyOn(process[stream], "write").mockImplementation((text, done) => {
      printed[stream] += text;
      done?.();
      return true;
    }),
  );
  const before = { cwd: process.cwd(), isTTY: process.stdout.isTTY };
  process.chdir(cwd);
  process.stdout.isTTY = false;
  try {
    await runCommandLine(args);
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.stdout.isTTY = before.isTTY;
    process.chdir(before.cwd);
    for (const spy of spies) spy.mockRestore();
  }
}

export async function kataJson(args, where) {
  const run = where?.root || where?.env ? kata : kataHere;
  return JSON.parse((await run([...args, "--json"], where)).stdout);
}
