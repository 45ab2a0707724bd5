// Jest's Node environment, with a guard around the variant and a brief report of its failure.
import inspector from "node:inspector";
import { TestEnvironment } from "jest-environment-node";
import { isEqual, uniqWith } from "lodash";
import { labelledLines } from "../../scripts/terminal/logs";
import { adviceFor, shorten, toBriefError } from "./brief-failure";
import { Debuggee } from "./debuggee";
import { Guard } from "./guard";

const MAX_LOG_LINES = 4;
const MAX_LOG_WIDTH = 100;

const IS_DEBUGGING = inspector.url() !== undefined;

function formatLogs(logs) {
  const lines = logs.flatMap(labelledLines).map((line) => line.slice(0, MAX_LOG_WIDTH));
  return lines.length > 0 && `It printed:\n${shorten(lines.join("\n"), MAX_LOG_LINES)}`;
}

export default class SolutionEnvironment extends TestEnvironment {
  private variant;
  private notes;
  private console;
  private hasFailed = false;

  constructor(config, context) {
    super(config, context);
    this.console = context.console;
    this.global.putUnderGuard = (runnable, notes) => {
      this.notes = notes;
      this.variant = IS_DEBUGGING ? new Debuggee(runnable) : new Guard(runnable);
      return this.variant;
    };
  }

  async handleTestEvent(event) {
    const { name, test } = event;
    if (name === "test_start" && this.hasFailed) test.mode = "skip";
    if (name === "test_done" && test.errors.length > 0) {
      this.hasFailed = true;
      const [[error]] = test.errors;
      test.errors = [this.explain(error)];
    }
    if (name === "run_finish") {
      if (!this.hasFailed) this.printRemarks();
      this.global.__coverage__ = await this.variant.end();
    }
  }

  private printRemarks() {
    const logs = formatLogs(uniqWith(this.variant.logs, isEqual));
    const remarks = [logs, ...this.notes].filter(Boolean);
    if (remarks.length > 0) this.console.log(remarks.join("\n"));
  }

  private explain(error) {
    const { runnable, sizes, logsOfLastRun } = this.variant;
    const { file, problem } = runnable;
    const paragraphs = [
      sizes.length > 1 && `At the last of the calls with n = ${sizes.join(", ")}:`,
      shorten(error.message ?? String(error)),
      formatLogs(logsOfLastRun),
      adviceFor(file, problem, sizes.at(-1)),
    ];
    return toBriefError(paragraphs, file, error.position);
  }
}
