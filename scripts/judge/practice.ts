// The practice loop: a verdict at every save, and help on a key.
import { watchFile } from "node:fs";
import type { Problem } from "../kata/problems";
import { toVariant } from "../kata/variants";
import { SolutionFailure, UsageError } from "../runner/errors";
import { readProgram } from "../runner/program";
import { paint, print } from "../terminal/output";
import { DEFAULT_TRACE_FILE, showTrace } from "../trace/show-trace";
import { formatRepair, tutor } from "./report";

export const KEYS = "Keys: h shows the repair, t traces your search, r judges again, q quits.";
const TRACE_N = 4;

/** The rung's number, and the text that the learner was given. */
type Exercise = { rung: number; given: string };

export function practise(file: string, problem: Problem, exercise?: Exercise): void {
  let controller = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let answer: string | null | undefined;

  /** One thing at a time, so that their output does not mix. */
  function enqueue(work: (signal: AbortSignal) => Promise<unknown>): void {
    const { signal } = controller;
    const complain = (error: unknown): Promise<unknown> => {
      if (signal.aborted) return print("Stopped: there is a newer save.");
      if (!(error instanceof UsageError || error instanceof SolutionFailure)) throw error;
      return print(`Waiting for the next save: ${error.message}`);
    };
    queue = queue.then(() => signal.aborted || work(signal).catch(complain));
  }

  function judgeAgain(): void {
    controller.abort();
    controller = new AbortController();
    enqueue(async (signal) => {
      answer = undefined;
      const time = new Date().toTimeString().slice(0, 8);
      if (!(await print(`\n${paint("dim", `── ${time} `.padEnd(80, "─"))}`))) process.exit();
      const program = readProgram(file);
      const hearing = { problem, signal, rung: exercise?.rung, howToReveal: "press h" };
      if (program.text === exercise?.given) return print("Write what each TODO asks, and save.");
      const { repair } = await tutor(program, hearing);
      return (answer = repair && formatRepair(program, repair));
    });
  }

  const keys: Record<string, () => void> = {
    h: () => enqueue(() => print(answer ?? "\nThere is no repair to show for this save.")),
    t: () => enqueue(() => showTrace(toVariant(problem, file), TRACE_N, DEFAULT_TRACE_FILE)),
    r: judgeAgain,
    q: () => process.exit(),
    "\x03": () => process.kill(process.pid, "SIGINT"), // in raw mode, Ctrl-C is only a key
  };
  if (process.stdin.isTTY) process.stdin.setRawMode(true);
  process.stdin.on("data", (typed) => [...`${typed}`.toLowerCase()].map((key) => keys[key]?.()));

  // Polled by its path, which outlives a save by renaming and a folder that is deleted and restored.
  watchFile(file, { interval: 50 }, judgeAgain);
  judgeAgain();
}
