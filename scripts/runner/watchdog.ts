import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** One number, which the thread writes and this one reads. */
const peak = new Int32Array(new SharedArrayBuffer(4));

/** Travels to its thread as text, so it can use nothing else from this file. */
function watch(load: NodeJS.Require, limit: number, parent: number): void {
  const sharedPeak: Int32Array = load("node:worker_threads").workerData;
  setInterval(() => {
    // The whole process, not only the heap: typed arrays live outside it.
    const megabytes = process.memoryUsage.rss() / 2 ** 20;
    sharedPeak[0] = Math.max(sharedPeak[0], megabytes);
    const orphaned = process.ppid !== parent;
    if (megabytes > limit && !orphaned) load("node:fs").writeSync(2, "out of memory\n");
    if (megabytes > limit || orphaned) process.kill(process.pid, "SIGKILL");
  }, 25);
}

/** A thread beside the solution, so that it still runs when the solution never yields. */
export async function startWatchdog(megabytes: number): Promise<void> {
  const code = `(${watch})(require, ${megabytes}, ${process.ppid})`;
  await once(new Worker(code, { eval: true, workerData: peak }), "online");
}

/** The most memory that this process has been seen to use. */
export function peakMegabytes(): number {
  return Math.max(peak[0], Math.floor(process.memoryUsage.rss() / 2 ** 20));
}
