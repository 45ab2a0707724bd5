// Jest's Node environment, with a guard around the solution and a brief report of its failure.
import inspector from "node:inspector";
import { TestEnvironment } from "jest-environment-node";
import lodash from "lodash";
import { labelledLines } from "../../scripts/terminal/logs";
import { adviceFor, ownFrames, shorten, toBriefError } from "./brief-failure";
import { Rehearsal } from "./rehearsal";

const MAX_LOG_LINES = 4;
const MAX_LOG_WIDTH = 100;

/** Someone who debugs wants to get into the endless loop, and to see each log as it comes. */
const IS_DEBUGGING = inspector.url() !== undefined;

const methods = Object.keys(console).map((name) => [name, () => {}]);
const SILENT_CONSOLE = Object.fromEntries(methods);

export default class SolutionEnvironment extends TestEnvironment {
  rehearsal = new Rehearsal();
  /** The sizes that the copy which was loaded last has been called with. */
  sizes = [];
  hasFailed = false;

  constructor(config, context) {
    super(config, context);
    this.file = context.testPath;
    this.console = context.console;
    this.global._ = lodash; // LeetCode preloads it
    this.global.loadUnderGuard = (runFile, runnable) => this.load(runFile, runnable);
    this.global.checkUnderGuard = (runnable, n) => this.check(runnable, n);
  }

  async load(runFile, runnable) {
    this.problem = runnable.problem;
    this.sizes = [];
    if (IS_DEBUGGING) return runFile(this.global.console);

    await this.rehearsal.load(runnable);
    // Jest takes five lines for each log, so those of the rehearsal are shown in their place.
    const solve = runFile(SILENT_CONSOLE);
    return async (n) => {
      this.sizes.push(n);
      await this.rehearsal.call(n);
      return solve(n);
    };
  }

  async check(runnable, n) {
    this.problem = runnable.problem;
    this.sizes = [n];
    await this.rehearsal.load(runnable);
    return this.rehearsal.check(n);
  }

  handleTestEvent({ name, test }) {
    if (name === "test_start") {
      this.sizes = [];
      if (this.hasFailed) test.mode = "skip";
    }
    if (name === "test_done" && test.errors.length > 0) {
      this.hasFailed = true;
      const [[error]] = test.errors;
      test.errors = [this.explain(error)];
    }
    if (name === "run_finish" && !this.hasFailed) {
      const logs = this.formatLogs(lodash.uniqWith(this.rehearsal.logs, lodash.isEqual));
      if (logs) this.console.log(logs);
    }
  }

  explain(thrown) {
    const { file, problem, sizes } = this;
    const n = sizes.at(-1);
    const parts = [
      sizes.length > 1 && `At the last of the calls with n = ${sizes.join(", ")}:`,
      shorten(messageOf(thrown)),
      this.formatLogs(this.rehearsal.logsOfLastRun),
      adviceFor(file, problem, n),
    ];
    return toBriefError(parts, ownFrames(Object(thrown), file));
  }

  formatLogs(logs) {
    const lines = logs.flatMap(labelledLines).map((line) => line.slice(0, MAX_LOG_WIDTH));
    return lines.length > 0 && `It printed:\n${shorten(lines.join("\n"), MAX_LOG_LINES)}`;
  }

  async teardown() {
    this.rehearsal.end();
    await super.teardown();
  }
}

function messageOf(thrown) {
  if (thrown?.position) return `Line ${thrown.position.line}: ${thrown.message}`;
  const isOurs = thrown?.matcherResult || thrown?.verdict;
  return isOurs ? thrown.message : String(thrown);
}
