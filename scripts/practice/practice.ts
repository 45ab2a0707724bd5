// The practice loop: a verdict at every save, and help on a key.
import { watchFile } from "node:fs";
import { formatRepair } from "../judge/wording/report";
import { SolutionFailure, UsageError } from "../kata/errors";
import type { Rung } from "../kata/ladder";
import type { Problem } from "../kata/problems";
import { toVariant } from "../kata/variants";
import { readProgram } from "../source/program";
import { WIDTH } from "../terminal/format";
import { paint, print } from "../terminal/output";
import { DEFAULT_TRACE_FILE, showTrace } from "../trace/show-trace";
import { tutor } from "./tutor";

export const KEYS = "Keys: h shows the repair, t traces your search, r judges again, q quits.";
const NOTHING_TO_SHOW = "There is no repair to show for this save.";
const TRACE_N = 4;
const MILLISECONDS_BETWEEN_LOOKS = 50;
/** In raw mode it is only a key. */
const CTRL_C = "\x03";
/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;

type Task = (signal: AbortSignal) => Promise<unknown>;

export function practise(file: string, problem: Problem, rung?: Rung): void {
  let controller = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let answer = NOTHING_TO_SHOW;
  const memory = {};

  /** One thing at a time, so that their output does not mix. */
  function enqueue(task: Task): void {
    const { signal } = controller;
    queue = queue.then(() => runUnlessOutdated(task, signal));
  }

  async function judgeTheSave(signal: AbortSignal): Promise<void> {
    answer = NOTHING_TO_SHOW;
    const hasReader = await print(`\n${ruleWithTime()}`);
    if (!hasReader) process.exit();

    const program = readProgram(file);
    const lesson = { problem, signal, rung, memory, howToReveal: "press h." };
    const hint = await tutor(program, lesson);
    if (hint) answer = formatRepair(program, hint);
  }

  function judgeAgain(): void {
    controller.abort();
    controller = new AbortController();
    enqueue(judgeTheSave);
  }

  listenToKeys({
    h: () => enqueue(() => print(`\n${answer}`)),
    t: () => enqueue(() => showTrace(toVariant(problem, file), TRACE_N, DEFAULT_TRACE_FILE)),
    r: judgeAgain,
    q: () => process.exit(),
    [CTRL_C]: () => process.exit(INTERRUPTED),
  });
  // Polled by its path, which outlives a save by renaming and a folder that is deleted and restored.
  watchFile(file, { interval: MILLISECONDS_BETWEEN_LOOKS }, judgeAgain);
  judgeAgain();
}

async function runUnlessOutdated(task: Task, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  try {
    await task(signal);
  } catch (error) {
    const isAboutTheFile = error instanceof UsageError || error instanceof SolutionFailure;
    if (signal.aborted) await print("Stopped: there is a newer save.");
    else if (isAboutTheFile) await print(`Waiting for the next save: ${error.message}`);
    else throw error;
  }
}

function listenToKeys(actions: Record<string, () => void>): void {
  if (process.stdin.isTTY) process.stdin.setRawMode(true);
  process.stdin.on("data", (typed) => {
    for (const key of String(typed).toLowerCase()) actions[key]?.();
  });
}

function ruleWithTime(): string {
  const [time] = new Date().toTimeString().split(" ");
  return paint("dim", `── ${time} `.padEnd(WIDTH, "─"));
}
