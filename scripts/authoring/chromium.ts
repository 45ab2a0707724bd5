import { existsSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The page needs no network, so the browser should use none. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromiumOnPath(): string | undefined {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

/** The browser that CHROMIUM_PATH names, or Chromium on the PATH, or else an installed Chrome. */
export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM_PATH || findChromiumOnPath();
  return chromium.launch({
    args: FLAGS,
    ...(executablePath ? { executablePath } : { channel: "chrome" }),
  });
}
