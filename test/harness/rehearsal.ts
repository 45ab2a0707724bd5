// Nothing inside Jest can stop a call that hangs or eats memory. So each call is first made in a
// process of its own, under the judge's limits, and Jest makes it only if that one came back.
import { SECONDS } from "../../scripts/kata/limits";
import { LEETCODE_MAX_N } from "../../scripts/kata/problems";
import { SolutionProcess } from "../../scripts/runner/solution-process";

const SECONDS_BEYOND_LEETCODE = 4 * SECONDS;

export class Rehearsal {
  solution = new SolutionProcess();
  /** What the last call printed, or else the last load. */
  logsOfLastRun = [];

  get logs() {
    return this.solution.logs;
  }

  load(runnable) {
    return this.attempt(() => this.solution.load(runnable));
  }

  call(n) {
    const seconds = n > LEETCODE_MAX_N ? SECONDS_BEYOND_LEETCODE : SECONDS;
    return this.attempt(() => this.solution.request(seconds, "call", n));
  }

  stop() {
    return this.solution.stop();
  }

  async attempt(run) {
    const logsBefore = this.logs.length;
    try {
      await run();
    } catch (failure) {
      // An ordinary error is left to happen again in Jest, which shows its code frame.
      const wouldEndJest = !this.solution.isAlive || failure.message.includes("process.exit(");
      if (wouldEndJest) throw failure;
    } finally {
      this.logsOfLastRun = this.logs.slice(logsBefore);
    }
  }
}
