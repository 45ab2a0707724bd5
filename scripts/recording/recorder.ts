// Listens to a copy that with-steps.ts has made. A job for the solution's process.
import { types } from "node:util";
import { type Check, checkAnswer } from "../kata/check-answer";
import { plural } from "../kata/describe";
import { MAX_MESSAGE_LENGTH } from "../kata/errors";
import { evaluate, nodeRealm } from "../runner/realm";
import type { Runnable } from "../source/script";
import type { Call, Recording, Step } from "./recording";
import { showValue } from "./show-value";

/** For each variable that a line can see, a function that reads it. */
type Readers = Record<string, () => unknown>;

interface Place {
  line: number;
  readers: Readers;
}

const MAX_DEPTH = 100;
/** A stepped-over helper takes many turns for one recorded step. */
const TICKS_PER_STEP = 20;
/** The number of the value "". */
const OUT_OF_SIGHT = 0;

export function run(stepping: Runnable, n: number, maxSteps: number): Recording {
  const recorder = new Recorder(n, maxSteps);
  try {
    const solve = evaluate(stepping, nodeRealm(stepping.file), recorder);
    return recorder.finish(checkAnswer(stepping.problem, n, solve(n)));
  } catch (thrown) {
    recorder.noteThrown(thrown);
    return recorder.finish(null);
  }
}

/** Gives each distinct key a number, in order of appearance. */
function numberOf(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key)!;
}

/** The copy calls `tick`, `enter`, `leave` and `step`. It knows nothing of how the search works. */
class Recorder {
  private readonly names = new Map<string, number>();
  private readonly values = new Map([["", OUT_OF_SIGHT]]);
  /** For each name's number, that of its value at the last step. */
  private readonly current: number[] = [];
  private readonly calls: Call[] = [];
  private readonly steps: Step[] = [];
  /** The calls under way, each with the place that made it. */
  private readonly stack: { call: number; from: Place }[] = [];
  private place: Place = { line: 1, readers: {} };
  private ticks = 0;
  private stop: Recording["stop"] = null;

  constructor(
    private readonly n: number,
    private readonly maxSteps: number,
  ) {}

  tick(line: number): void {
    const limit = this.limitReached();
    if (limit) this.stop ??= { line, message: `Stopped at the limit of ${limit}.`, isLimit: true };
    if (this.stop) throw new Error(this.stop.message);
    this.ticks++;
  }

  enter(): void {
    const parent = this.currentCall();
    this.stack.push({ call: this.calls.length, from: this.place });
    this.calls.push({ parent, firstStep: this.steps.length, lastStep: -1, queens: null });
  }

  leave(hasThrown: boolean): void {
    const { call, from } = this.stack.pop()!;
    this.calls[call].lastStep = this.steps.length - 1;
    if (!hasThrown) this.step(from.line, from.readers);
  }

  step(line: number, readers: Readers): void {
    this.place = { line, readers };
    for (const name in readers) numberOf(this.names, name);

    const changes: number[] = [];
    for (const [name, slot] of this.names) {
      const value = this.read(readers, name);
      if (value !== (this.current[slot] ?? OUT_OF_SIGHT)) changes.push(slot, value);
      this.current[slot] = value;
    }

    // `if (attacked) continue;` is two statements, but to a reader it is one step.
    const call = this.currentCall();
    const [lastLine, lastCall] = this.steps.at(-1) ?? [];
    const isSameStep = changes.length === 0 && line === lastLine && call === lastCall;
    if (!isSameStep) this.steps.push([line, call, ...changes]);
  }

  noteThrown(thrown: unknown): void {
    const text = types.isNativeError(thrown) ? String(thrown) : `Threw ${showValue(thrown)}`;
    const message = text.slice(0, MAX_MESSAGE_LENGTH);
    this.stop ??= { line: this.place.line, message, isLimit: false };
  }

  finish(check: Check | null): Recording {
    const { n, steps, stop } = this;
    // A call that was stopped on entry has no step, and one that never came back has no end.
    const calls = this.calls.filter(({ firstStep }) => firstStep < steps.length);
    for (const call of calls) {
      if (call.lastStep === -1) call.lastStep = steps.length - 1;
    }
    const names = [...this.names.keys()];
    const values = [...this.values.keys()];
    const answer = check?.count ?? null;
    const isRight = check?.fault === null;
    return { n, names, values, calls, steps, cursor: null, answer, isRight, stop };
  }

  private currentCall(): number {
    return this.stack.at(-1)?.call ?? -1;
  }

  private limitReached(): string | null {
    if (this.stack.length > MAX_DEPTH) return `${MAX_DEPTH} calls inside one another`;
    if (this.steps.length >= this.maxSteps) return plural(this.maxSteps, "step");
    return this.ticks >= this.maxSteps * TICKS_PER_STEP ? plural(this.ticks, "loop turn") : null;
  }

  /** The number of a variable's value. */
  private read(readers: Readers, name: string): number {
    if (!Object.hasOwn(readers, name)) return OUT_OF_SIGHT;
    try {
      return numberOf(this.values, showValue(readers[name]()));
    } catch {
      return OUT_OF_SIGHT; // it is declared further down, and does not exist yet
    }
  }
}
