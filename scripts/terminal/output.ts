import path from "node:path";
import { styleText } from "node:util";
import { reasonOf } from "../runner/errors";

function allowsStyling(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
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

/** Shows on standard error that long work is alive: one line on a terminal, a log elsewhere. */
export async function withProgress<Result>(
  label: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const start = Date.now();
  const status = (): string => `${label} ... ${Math.round((Date.now() - start) / 1000)} s`;
  const inPlace = allowsStyling(process.stderr);
  const overwrite = (text: string): boolean => process.stderr.write(`\r\x1b[K${text}`);

  if (inPlace) overwrite(status());
  const timer = setInterval(() => (inPlace ? overwrite : note)(status()), inPlace ? 500 : 2000);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (inPlace) overwrite("");
  }
}
