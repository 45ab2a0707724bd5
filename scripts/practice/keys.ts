import { emitKeypressEvents, type Key } from "node:readline";

/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;
/** A key that is held down repeats within this time, even the first time. */
const MILLISECONDS_OF_A_HOLD = 1000;

/** Hears each key by Node's name for it: "h", "3", "up", "return", "f2". */
export function listenToKeys(onKey: (name: string) => void): void {
  emitKeypressEvents(process.stdin);
  if (process.stdin.isTTY) process.stdin.setRawMode(true);
  process.stdin.on("keypress", (_: string, { name, ctrl, meta }: Key) => {
    // In raw mode, Ctrl-C is only a key.
    if (ctrl && name === "c") process.exit(INTERRUPTED);
    // Node marks a lone Escape as `meta` too.
    const isChord = ctrl || (meta && name !== "escape");
    if (name && !isChord) onKey(name);
  });
}

/** For slow work on a key: it runs once, however long the key is held. */
export function oncePerHold(work: () => Promise<unknown>): () => Promise<void> {
  let isWorking = false;
  let lastHeard = -Infinity;
  return async () => {
    const isHeld = isWorking || performance.now() - lastHeard < MILLISECONDS_OF_A_HOLD;
    lastHeard = performance.now();
    if (isHeld) return;
    isWorking = true;
    await work();
    isWorking = false;
  };
}
