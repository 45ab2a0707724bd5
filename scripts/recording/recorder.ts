// Listens to a copy that with-steps.ts has made. A job for the solution's process.
import { type Check, checkAnswer } from "../kata/check-answer";
import { formatCount, plural } from "../kata/describe";
import { evaluate, nodeRealm } from "../runner/realm";
import { describeThrown } from "../runner/thrown";
import { type Runnable, sourceFinder } from "../source/script";
import type { Call, Reading, Recording, Site, Step, Stop } from "./recording";
import { OUT_OF_SIGHT, OUTSIDE } from "./recording";
import { snapshot, unbundle } from "./snapshot";
import type { Value } from "./value";

/** For each variable that a line can see, a function that reads it. */
type Readers = Record<string, () => unknown>;

interface Place extends Site {
  readers: Readers;
}

/** A call under way. */
interface Frame {
  call: number;
  /** The place that made it. */
  from: Place;
  /** By its line, how often each loop has gone round since it began. */
  turns: Map<number, number>;
}

const NOWHERE: Place = { line: 1, offset: 0, readers: {} };
const MAX_DEPTH = 100;
/** A stepped-over helper takes many turns for one recorded step. */
const TICKS_PER_STEP = 20;
const MAX_STEPS_WITHOUT_CHANGE = 500;
/** When a run meets a limit, a loop that has gone round this often is named. */
const MANY_TURNS = 100;
/** Where calls do the searching, a loop is over the squares, or at most over the masks of a row. */
const MAX_TURNS_BESIDE_SEARCH = 2000;

interface Job {
  stepping: Runnable;
  n: number;
  maxSteps: number;
  hasSearch: boolean;
}

export function run(job: Job): Recording {
  const { stepping, n } = job;
  const recorder = new Recorder(job);
  const realm = nodeRealm(stepping.file);
  realm.Math.random = loadedDice();
  try {
    const solve = evaluate(stepping, realm, recorder);
    return recorder.finish(checkAnswer(stepping.problem, n, solve(n)));
  } catch (thrown) {
    const { error, position } = describeThrown(thrown);
    recorder.noteError(error, position ? sourceFinder(stepping)(position)?.line : undefined);
    return recorder.finish(null);
  }
}

/** Park and Miller's generator, so that a file that plays dice has the same recording each time. */
export function loadedDice(): () => number {
  const multiplier = 48_271;
  const modulus = 2 ** 31 - 1;
  let state = multiplier;
  return () => {
    state = (state * multiplier) % modulus;
    return state / modulus;
  };
}

/** Gives each distinct item a number, in order of appearance. */
class Numbering<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<string | number, number>();

  of(key: string | number, item: Item): number {
    if (!this.numbers.has(key)) {
      this.numbers.set(key, this.items.length);
      this.items.push(item);
    }
    return this.numbers.get(key)!;
  }
}

/** The `__probe` that the copy reports to. It knows nothing of how the search works. */
class Recorder {
  private readonly names = new Numbering<string>();
  private readonly values = new Numbering<Value>();
  private readonly sites = new Numbering<Site>();
  /** For each name's number, that of its value at the last step. */
  private current: number[] = [];
  private readonly calls: Call[] = [];
  private readonly steps: Step[] = [];
  private readonly readings: Reading[] = [];
  /** The statement that is running. The copy hands it back to `see`. */
  place = NOWHERE;
  private readonly stack: Frame[] = [{ call: OUTSIDE, from: this.place, turns: new Map() }];
  private ticks = 0;
  private lastTurn = 0;
  private stepsWithoutChange = 0;
  private stop: Stop | null = null;

  constructor(private readonly job: Job) {}

  beginLoop(line: number): void {
    this.frame.turns.set(line, 0);
  }

  turn(line: number): void {
    const { turns } = this.frame;
    this.lastTurn = (turns.get(line) ?? 0) + 1;
    turns.set(line, this.lastTurn);
  }

  tick(line: number): void {
    this.stop ??= this.limitReached(line);
    if (this.stop) throw new Error(this.stop.message);
    this.ticks++;
  }

  enter(): void {
    const parent = this.frame.call;
    this.stack.push({ call: this.calls.length, from: this.place, turns: new Map() });
    this.calls.push({ parent, firstStep: this.steps.length, lastStep: Infinity });
  }

  leave(hasThrown: boolean): void {
    const { call, from } = this.stack.pop()!;
    this.calls[call].lastStep = this.steps.length - 1;
    // A call from outside the file has no line to come back to.
    if (!hasThrown && from !== NOWHERE) this.step(from.line, from.offset, from.readers);
  }

  see<Result>(expression: number, from: Place, result: Result): Result {
    // Where it has led through the lines of another function, the result belongs to the line that asked.
    const isBack = from.readers !== this.place.readers && from !== NOWHERE;
    if (isBack) this.step(from.line, from.offset, from.readers);
    this.readings.push([this.steps.length - 1, expression, this.numberOf(result)]);
    return result;
  }

  step(line: number, offset: number, readers: Readers): void {
    this.place = { line, offset, readers };
    const next = this.read(readers);
    const changes: number[] = [];
    next.forEach((value, slot) => {
      if (value !== (this.current[slot] ?? OUT_OF_SIGHT)) changes.push(slot, value);
    });
    this.current = next;
    this.stepsWithoutChange = changes.length === 0 ? this.stepsWithoutChange + 1 : 0;
    this.steps.push([this.sites.of(offset, { line, offset }), this.frame.call, ...changes]);
  }

  noteError(message: string, line = this.place.line): void {
    this.stop ??= { kind: "error", line, message };
  }

  finish(check: Check | null): Recording {
    const { steps, readings, stop } = this;
    const { n } = this.job;
    // A run that ends in its set-up still has one step to show.
    if (stop && steps.length === 0) this.step(stop.line, 0, {});
    // A call that was stopped on entry has no step, and one that never came back has no end.
    const calls = this.calls.filter(({ firstStep }) => firstStep < steps.length);
    for (const call of calls) call.lastStep = Math.min(call.lastStep, steps.length - 1);
    const [names, values, sites] = [this.names.items, this.values.items, this.sites.items];
    return { n, names, values, sites, calls, steps, readings, check, stop };
  }

  private get frame(): Frame {
    return this.stack.at(-1)!;
  }

  private limitReached(line: number): Stop | null {
    if (this.stack.length > MAX_DEPTH + 1) {
      const message = `Stopped at the limit of ${MAX_DEPTH} calls inside one another.`;
      return { kind: "depth", line, message };
    }
    const standstill = this.standstill();
    const message = standstill ?? this.lengthExceeded();
    if (!message) return null;

    const loops = this.stack.flatMap(({ turns }) => [...turns]);
    const [busiest] = loops.sort(([, a], [, b]) => b - a);
    if (!busiest || busiest[1] < MANY_TURNS) return { kind: "length", line, message };
    const rounds = `This loop had gone round ${formatCount(busiest[1])} times.`;
    return {
      kind: standstill ? "stuck" : "loop",
      line: busiest[0],
      message: `${message} ${rounds}`,
    };
  }

  private standstill(): string | null {
    if (this.stepsWithoutChange >= MAX_STEPS_WITHOUT_CHANGE) {
      return `Stopped after ${MAX_STEPS_WITHOUT_CHANGE} steps that all show the same values.`;
    }
    // After the search, a loop may have very many boards to go through.
    const isAfterSearch = this.calls.length > 0 && this.frame.call === OUTSIDE;
    const isEndless =
      this.job.hasSearch && !isAfterSearch && this.lastTurn >= MAX_TURNS_BESIDE_SEARCH;
    return isEndless ? "Stopped for the length of a loop." : null;
  }

  private lengthExceeded(): string | null {
    const { steps, ticks } = this;
    const { maxSteps } = this.job;
    if (steps.length >= maxSteps) return `Stopped at the limit of ${plural(maxSteps, "step")}.`;
    const isOver = ticks >= maxSteps * TICKS_PER_STEP;
    return isOver ? `Stopped at the limit of ${formatCount(ticks)} turns and calls.` : null;
  }

  private numberOf(live: unknown): number {
    const value = snapshot(live);
    return this.values.of(typeof value === "number" ? value : JSON.stringify(value), value);
  }

  /** For each name's number, that of its value now. */
  private read(readers: Readers): number[] {
    const numbers = this.current.map(() => OUT_OF_SIGHT);
    for (const variable in readers) {
      try {
        for (const [name, live] of unbundle(variable, readers[variable]())) {
          if (typeof live === "function") continue;
          numbers[this.names.of(name, name)] = this.numberOf(live);
        }
      } catch {
        // It is declared further down, and does not exist yet.
      }
    }
    return numbers;
  }
}
