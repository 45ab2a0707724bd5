// Holds a solution's process to its limits, from a thread that runs even if the solution never yields.
import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { processorMilliseconds, timeToCharge } from "../kata/clock";
import { hasLostParent } from "./parent";

/** What the two threads share. Each holds one number. */
interface Dials {
  peakMegabytes: Int32Array;
  /** Counts the requests, so that the thread sees a new one. */
  request: Int32Array;
  allowedMilliseconds: Float64Array;
}

const dials: Dials = {
  peakMegabytes: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  request: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  allowedMilliseconds: new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT)),
};

/** The whole process, not only the heap: typed arrays live outside it. */
function megabytesInUse(): number {
  return Math.floor(process.memoryUsage.rss() / 2 ** 20);
}

// The next three travel to the thread as text, and can use only what `startWatchdog` sends along.

function watchMemory({ peakMegabytes }: Dials, limit: number, end: (why: string) => void): void {
  const millisecondsBetweenLooks = 25;
  setInterval(() => {
    peakMegabytes[0] = Math.max(peakMegabytes[0], megabytesInUse());
    if (peakMegabytes[0] > limit) end("out of memory");
  }, millisecondsBetweenLooks);
}

/** A pause stops this thread too, so it costs the solution one look at most. */
function watchTime({ request, allowedMilliseconds }: Dials, end: (why: string) => void): void {
  const millisecondsBetweenLooks = 100;
  let watched = request[0];
  let charged = 0;
  let workedBefore = processorMilliseconds();
  setInterval(() => {
    const worked = processorMilliseconds() - workedBefore;
    workedBefore += worked;
    if (request[0] === watched) {
      charged += timeToCharge(worked, millisecondsBetweenLooks);
      if (charged >= allowedMilliseconds[0]) end("out of time");
    } else {
      watched = request[0];
      charged = 0;
    }
  }, millisecondsBetweenLooks);
}

function watch(load: NodeJS.Require, megabytes: number, parent: number): void {
  const millisecondsBetweenLooks = 100;
  const shared: Dials = load("node:worker_threads").workerData;

  function end(why: string): void {
    try {
      load("node:fs").writeSync(2, `${why}\n`);
    } finally {
      process.kill(process.pid, "SIGKILL");
    }
  }

  watchMemory(shared, megabytes, end);
  watchTime(shared, end);
  setInterval(() => {
    if (hasLostParent(parent)) end("orphaned");
  }, millisecondsBetweenLooks);
}

export async function startWatchdog(megabytes: number): Promise<void> {
  allowSeconds(Infinity);
  // Our heap keeps its limit. But while any flag is set, Node compiles all its own code anew for a
  // thread, which then takes twice as long to start.
  setFlagsFromString("--max-old-space-size=0");
  const measures = [hasLostParent, megabytesInUse, processorMilliseconds, timeToCharge];
  const start = `(${watch})(require, ${megabytes}, ${process.ppid})`;
  const code = [...measures, watchMemory, watchTime, start].join(";\n");
  await once(new Worker(code, { eval: true, workerData: dials }), "online");
}

/** Starts the clock anew. */
export function allowSeconds(seconds: number): void {
  dials.request[0]++;
  dials.allowedMilliseconds[0] = 1000 * seconds;
}

/** The most memory that this process has been seen to use. */
export function peakMegabytes(): number {
  return Math.max(dials.peakMegabytes[0], megabytesInUse());
}
