import { once } from "node:events";
import path from "node:path";

/** An editor may write a file in steps, and chokidar drops changes for 50 ms after one. */
const SETTLE_MILLISECONDS = 60;

/** Runs `work` now and after each save. A save aborts the run before it, and waits for its end. */
export async function runOnSave(
  file: string,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  let controller = new AbortController();
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  function run(): void {
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    running = running.then(() => (signal.aborted ? undefined : work(signal)));
  }

  // The folder, not the file: an editor that saves by renaming replaces the file being watched.
  const { watch } = await import("chokidar");
  const watcher = watch(path.dirname(file), { ignoreInitial: true, depth: 0 });
  watcher.on("all", (_event, changed) => {
    if (path.resolve(changed) !== file) return;
    clearTimeout(timer);
    timer = setTimeout(run, SETTLE_MILLISECONDS);
  });
  await once(watcher, "ready");
  run();
}
