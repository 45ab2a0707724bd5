import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { buildSync } from "esbuild";

let bundle: string | undefined;

/** Starts a Node process that runs child.ts. */
export function startChild(megabytes: number): ChildProcess {
  const child = fork(path.join(__dirname, "bootstrap.js"), [String(megabytes)], {
    // The heap may outgrow the limit, so that the watchdog acts before V8 starts to thrash.
    execArgv: [`--max-old-space-size=${2 * megabytes}`],
    // Extra certificates are slow to load, and a solution needs no network.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    serialization: "advanced",
  });
  bundle ??= buildSync({
    absWorkingDir: __dirname,
    entryPoints: ["child.ts"],
    bundle: true,
    platform: "node",
    format: "iife",
    write: false,
  }).outputFiles[0].text;
  child.send(bundle, () => {}); // a process that died is noticed when it closes
  return child;
}
