import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { hasLostParent } from "./parent";

/** One number, which the thread writes and this one reads. */
const peak = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** The whole process, not only the heap: typed arrays live outside it. */
function megabytesInUse(): number {
  return Math.floor(process.memoryUsage.rss() / 2 ** 20);
}

/** Travels to its thread as text, so it can use only what `startWatchdog` sends along. */
function watch(load: NodeJS.Require, limit: number, parent: number): void {
  const millisecondsBetweenLooks = 25;
  const sharedPeak: Int32Array = load("node:worker_threads").workerData;
  setInterval(() => {
    if (hasLostParent(parent)) process.kill(process.pid, "SIGKILL");
    sharedPeak[0] = Math.max(sharedPeak[0], megabytesInUse());
    if (sharedPeak[0] <= limit) return;
    load("node:fs").writeSync(2, "out of memory\n");
    process.kill(process.pid, "SIGKILL");
  }, millisecondsBetweenLooks);
}

/** A thread beside the solution, so that it still runs when the solution never yields. */
export async function startWatchdog(megabytes: number): Promise<void> {
  const start = `(${watch})(require, ${megabytes}, ${process.ppid})`;
  const code = [hasLostParent, megabytesInUse, start].join(";\n");
  await once(new Worker(code, { eval: true, workerData: peak }), "online");
}

/** The most memory that this process has been seen to use. */
export function peakMegabytes(): number {
  return Math.max(peak[0], megabytesInUse());
}
