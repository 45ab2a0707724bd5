// Nothing inside Jest can stop a call that hangs or eats memory. So each call is first made in a
// process of its own, under the judge's limits, and Jest makes it only if that one came back.
import { SECONDS } from "../../scripts/kata/limits";
import { SolutionProcess } from "../../scripts/runner/solution-process";

const SECONDS_BEYOND_LEETCODE = 4 * SECONDS;
/** Jest gives no sign after its last file, so a process that no next file claims is stopped. */
const MILLISECONDS_UNCLAIMED = 50;

// A new process for each file would add a third to the time of the suite.
let shared;
let stopTimer;

export class Rehearsal {
  /** What the last call printed, or else the last load. */
  logsOfLastRun = [];

  constructor() {
    clearTimeout(stopTimer);
    shared ??= new SolutionProcess();
    shared.logs = [];
  }

  get logs() {
    return shared.logs;
  }

  load(runnable) {
    return this.survive(() => shared.load(runnable));
  }

  call(n) {
    return this.survive(() => shared.request(SECONDS, "call", n));
  }

  /** A call that is too slow to make twice. Gives the checker's view of its answer. */
  async check(n) {
    await this.keepingLogs(() => shared.request(SECONDS_BEYOND_LEETCODE, "call", n));
    return shared.request(SECONDS_BEYOND_LEETCODE, "check", n);
  }

  end() {
    stopTimer = setTimeout(() => shared.stop(), MILLISECONDS_UNCLAIMED);
  }

  async survive(run) {
    try {
      await this.keepingLogs(run);
    } catch (failure) {
      // An ordinary error is left to happen again in Jest, which shows its code frame.
      const wouldEndJest = !shared.isAlive || failure.message.includes("process.exit(");
      if (wouldEndJest) throw failure;
    }
  }

  async keepingLogs(run) {
    const logsBefore = this.logs.length;
    try {
      await run();
    } finally {
      this.logsOfLastRun = this.logs.slice(logsBefore);
    }
  }
}
