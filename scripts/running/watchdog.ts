// A thread beside the solution, so it still runs when the solution never yields.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

const { megabytes, parent } = workerData as { megabytes: number; parent: number };

setInterval(() => {
  // The whole process, not only the heap: typed arrays live outside it.
  const overLimit = process.memoryUsage.rss() > megabytes * 1024 * 1024;
  const orphaned = process.ppid !== parent;
  if (overLimit && !orphaned) writeSync(2, "out of memory\n");
  if (overLimit || orphaned) process.kill(process.pid, "SIGKILL");
}, 25);
