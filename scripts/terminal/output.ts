import { once } from "node:events";
import { styleText } from "node:util";

export function allowsStyling(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return allowsStyling(process.stdout) ? styleText(style, text) : text;
}

/** Writes a result. Waits for a slow reader, so that long output never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
      process.exit();
    });
  }
}
