import path from "node:path";
import { styleText } from "node:util";
import { once } from "lodash";
import { reasonOf } from "../kata/errors";

/** Can what was written be taken back? */
export function isScreen(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

function allowsStyling(stream: NodeJS.WriteStream): boolean {
  return isScreen(stream) && !process.env.NO_COLOR;
}

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return allowsStyling(process.stdout) ? styleText(style, text) : text;
}

/** Relative if the file lies below the user's folder, so that it is short and can be pasted. */
export function displayPath(file: string): string {
  const relative = path.relative(".", file);
  return relative === "" || relative.startsWith("..") ? file : relative;
}

/**
 * Writes a result, and waits for a slow reader, so that long output never piles up in memory.
 * False if nobody reads any more: the command still goes on to its exit code.
 */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)));
}

export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function handleOutputErrors(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    note(`error: cannot write the output: ${reasonOf(error)}.`);
    process.exit(2);
  });
}

const MILLISECONDS_BETWEEN_REDRAWS = 500;
const MILLISECONDS_BETWEEN_LOG_LINES = 2000;
const CLEAR_LINE = "\r\x1b[K";

/**
 * Shows on standard error that long work is alive: one line on a terminal, a log elsewhere. Work
 * that has something to say itself calls `stopShowing` first.
 */
export async function withProgress<Result>(
  label: string | (() => string),
  work: (stopShowing: () => void) => Promise<Result>,
): Promise<Result> {
  const start = Date.now();
  const isInPlace = allowsStyling(process.stderr);

  function show(): void {
    const doing = typeof label === "string" ? label : label();
    const status = `${doing} ... ${Math.round((Date.now() - start) / 1000)} s`;
    // What wraps cannot be taken back.
    const fitted = status.slice(0, (process.stderr.columns || Infinity) - 1);
    process.stderr.write(isInPlace ? CLEAR_LINE + fitted : `${status}\n`);
  }

  if (isInPlace) show();
  const pause = isInPlace ? MILLISECONDS_BETWEEN_REDRAWS : MILLISECONDS_BETWEEN_LOG_LINES;
  const timer = setInterval(show, pause);
  const stopShowing = once(() => {
    clearInterval(timer);
    if (isInPlace) process.stderr.write(CLEAR_LINE);
  });
  try {
    return await work(stopShowing);
  } finally {
    stopShowing();
  }
}
