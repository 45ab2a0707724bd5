import { emitKeypressEvents, type Key } from "node:readline";

/** What a shell reports for a program that Ctrl-C has ended. */
const INTERRUPTED = 130;
/** A key that is held down repeats within this time, even the first time. */
const MILLISECONDS_OF_A_HOLD = 1000;
/** To `process.kill`, this is our whole group: npm must stop too, or the shell goes on waiting. */
const OWN_GROUP = 0;

const ALIASES: Record<string, string> = { return: "enter", pageup: "up", pagedown: "down" };

const { stdin } = process;

function suspend(): void {
  if (!stdin.isTTY || process.platform === "win32") return;
  stdin.setRawMode(false);
  process.kill(OWN_GROUP, "SIGTSTP");
  stdin.setRawMode(true); // runs once we have been continued
}

/** In raw mode, these are only keys. */
const CONTROLS: Record<string, () => void> = {
  c: () => process.exit(INTERRUPTED),
  d: () => process.exit(),
  z: suspend,
};

/** Hears each key by Node's name for it: "h", "3", "up", "enter", "f2". */
export function listenToKeys(onKey: (name: string) => void): void {
  let previous = "";
  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on("keypress", (_: string, key: Key) => {
    const name = ALIASES[key.name!] ?? key.name ?? "";
    // Node marks a lone Escape as `meta` too.
    const isChord = key.meta && name !== "escape";
    // Off a terminal, keys come by the line, and Enter is a key of its own only after an arrow.
    const onlyEndsLine = name === "enter" && !stdin.isTTY && !["up", "down"].includes(previous);
    previous = name;
    if (key.ctrl) CONTROLS[name]?.();
    else if (name && !isChord && !onlyEndsLine) onKey(name);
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
