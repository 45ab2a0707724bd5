import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { build, stop } from "esbuild";

let bundling: Promise<string> | undefined;
let bundle: string | undefined;

async function bundleChild(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: __dirname,
    entryPoints: ["child.ts"],
    bundle: true,
    platform: "node",
    format: "iife",
    write: false,
  });
  await stop(); // or the bundler's own process would idle on
  return outputFiles[0].text;
}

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
  const send = (code: string): boolean => child.send(code, () => {}); // a death shows as it closes
  // At once if possible, so that the process can boot while its caller is busy checking types.
  if (bundle) send(bundle);
  else void (bundling ??= bundleChild()).then((code) => send((bundle = code)));
  return child;
}
