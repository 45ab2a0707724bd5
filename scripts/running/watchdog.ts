import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** Travels to its thread as text, so it can use nothing else from this file. */
function watch(megabytes: number, parent: number): void {
  const { writeSync } = process.getBuiltinModule("node:fs");
  setInterval(() => {
    // The whole process, not only the heap: typed arrays live outside it.
    const overLimit = process.memoryUsage.rss() > megabytes * 1024 * 1024;
    const orphaned = process.ppid !== parent;
    if (overLimit && !orphaned) writeSync(2, "out of memory\n");
    if (overLimit || orphaned) process.kill(process.pid, "SIGKILL");
  }, 25);
}

/** A thread beside the solution, so that it still runs when the solution never yields. */
export async function startWatchdog(megabytes: number): Promise<void> {
  const code = `(${watch})(${megabytes}, ${process.ppid})`;
  const thread = new Worker(code, { eval: true });
  await once(thread, "online");
  thread.unref();
}
