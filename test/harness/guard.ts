// Nothing inside Jest can stop a call that hangs, eats memory or exits. So a variant runs where the
// judge runs it, in a process of its own and under the same limits, and Jest gets its answers.
import { SECONDS } from "../../scripts/kata/limits";
import { LEETCODE_MAX_N } from "../../scripts/kata/problems";
import { SolutionProcess } from "../../scripts/runner/solution-process";

const SECONDS_BEYOND_LEETCODE = 4 * SECONDS;
/** Jest gives no sign after its last file, so a process that no next file claims is stopped. */
const MILLISECONDS_UNCLAIMED = 50;

// A new process for each file would add a third to the time of the suite.
let shared;
let stopTimer;

export class Guard {
  /** The sizes that the copy which was loaded last has been called with. */
  sizes = [];
  /** What the last call printed, or else the last load. */
  logsOfLastRun = [];

  constructor(readonly runnable) {
    clearTimeout(stopTimer);
    shared ??= new SolutionProcess();
    shared.logs = [];
  }

  get logs() {
    return shared.logs;
  }

  async load() {
    this.sizes = [];
    await this.keepingLogs(() => shared.load(this.runnable));
  }

  async solve(n) {
    await this.call(n);
    return shared.request(SECONDS, "answer");
  }

  async check(n) {
    await this.call(n);
    return shared.request(SECONDS, "check", n);
  }

  /** Returns what `--coverage` has counted. */
  async end() {
    const { __coverage__ } = await shared.request(SECONDS, "takeProbe");
    stopTimer = setTimeout(() => shared.stop(), MILLISECONDS_UNCLAIMED);
    return __coverage__;
  }

  private async call(n) {
    this.sizes.push(n);
    const seconds = n > LEETCODE_MAX_N ? SECONDS_BEYOND_LEETCODE : SECONDS;
    await this.keepingLogs(() => shared.request(seconds, "call", n));
  }

  private async keepingLogs(run) {
    const logsBefore = this.logs.length;
    try {
      await run();
    } finally {
      this.logsOfLastRun = this.logs.slice(logsBefore);
    }
  }
}
