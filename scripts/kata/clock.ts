// The time that a program really ran: not what passed while it was paused, or while a busy machine
// kept it waiting. The watchdog sends these functions to its thread as text, so they import nothing.

/** Of all this process's threads together. */
export function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What counts against a limit, of a short interval in which a program worked for so long. */
export function timeToCharge(worked: number, interval: number): number {
  // With less than this share of a processor it sleeps or blocks, and that must end too.
  const shareWhenAwake = 0.05;
  const isAsleep = worked < shareWhenAwake * interval;
  return isAsleep ? interval : Math.min(worked, interval);
}

/** Returns a function that reads the milliseconds since the start, without any long pause. */
export function startStopwatch(): () => number {
  // The processor's clock is too coarse to time with: on Windows it moves in steps of 16 ms.
  const coarseness = 32;
  const workedBefore = processorMilliseconds();
  const start = performance.now();
  return () => {
    const passed = performance.now() - start;
    return Math.min(passed, processorMilliseconds() - workedBefore + coarseness);
  };
}
