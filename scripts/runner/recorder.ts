import { types } from "node:util";
import type { Check } from "../kata/check-answer";
import { plural } from "../kata/describe";
import type { Call, Recording, Step } from "./recording";

type Readers = Record<string, () => unknown>;

const MAX_DEPTH = 100;
/** A stepped-over helper takes many turns for one recorded step. */
const TICKS_PER_STEP = 20;

function show(value: unknown, depth = 0): string {
  if (typeof value === "function") return "";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2) return "…";

  const isList = Array.isArray(value) || types.isTypedArray(value);
  const isKeyed = !isList && !types.isSet(value);
  const items = (isKeyed && !types.isMap(value) ? Object.entries(value) : value) as unknown[];
  const size = items.length ?? (value as Set<unknown>).size;
  if (size > (isList && typeof items[0] === "object" ? 12 : 40)) return `(${size} items)`;
  const showEntry = ([key, item]: unknown[]): string => `${String(key)}: ${show(item, depth + 1)}`;
  const shown = Array.from(items, (item) =>
    isKeyed ? showEntry(item as unknown[]) : show(item, depth + 1),
  );
  return isList ? `[${shown.join(", ")}]` : `{${shown.join(", ")}}`;
}

/** Gives each distinct key a number, in order of appearance. */
function numberOf(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key)!;
}

/** Listens to an instrumented solution. It knows nothing of how the search works. */
export class Recorder {
  private readonly names = new Map<string, number>();
  private readonly values = new Map([["", 0]]);
  private readonly current: number[] = [];
  private readonly calls: Call[] = [];
  private readonly steps: Step[] = [];
  /** The calls under way, each with the place that made it. */
  private readonly stack: { call: number; from: [number, Readers] }[] = [];
  private place: [line: number, readers: Readers] = [1, {}];
  private ticks = 0;
  private stop: Recording["stop"] = null;

  constructor(
    private readonly n: number,
    private readonly maxSteps: number,
  ) {}

  tick(line: number): void {
    const isDeep = this.stack.length > MAX_DEPTH;
    const isLong = this.steps.length >= this.maxSteps;
    if (isDeep || isLong || ++this.ticks > this.maxSteps * TICKS_PER_STEP) {
      const turns = isLong ? plural(this.maxSteps, "step") : plural(this.ticks - 1, "loop turn");
      const limit = isDeep ? `${MAX_DEPTH} calls inside one another` : turns;
      this.stop ??= { line, message: `Stopped at the limit of ${limit}.`, isLimit: true };
    }
    if (this.stop) throw new Error(this.stop.message);
  }

  enter(): void {
    const parent = this.stack.at(-1)?.call ?? -1;
    this.stack.push({ call: this.calls.length, from: this.place });
    this.calls.push({ parent, firstStep: this.steps.length, lastStep: -1, queens: null });
  }

  leave(hasThrown: boolean): void {
    const { call, from } = this.stack.pop()!;
    this.calls[call].lastStep = this.steps.length - 1;
    if (!hasThrown) this.step(...from);
  }

  step(line: number, readers: Readers): void {
    this.place = [line, readers];
    for (const name in readers) numberOf(this.names, name);
    const step: Step = [line, this.stack.at(-1)?.call ?? -1];
    for (const [name, slot] of this.names) {
      let value = 0;
      try {
        if (Object.hasOwn(readers, name)) value = numberOf(this.values, show(readers[name]()));
      } catch {
        // It is declared further down, and does not exist yet.
      }
      if (value !== (this.current[slot] ?? 0)) step.push(slot, value);
      this.current[slot] = value;
    }
    // `if (attacked) continue;` is two statements, but to a reader it is one step.
    const [lastLine, lastCall] = this.steps.at(-1) ?? [];
    if (step.length > 2 || lastLine !== line || lastCall !== step[1]) this.steps.push(step);
  }

  record(run: () => Check): Recording {
    let check: Check | undefined;
    try {
      check = run();
    } catch (thrown) {
      const message = types.isNativeError(thrown) ? String(thrown) : `Threw ${show(thrown)}`;
      this.stop ??= { line: this.place[0], message: message.slice(0, 500), isLimit: false };
    }
    const { n, steps, stop } = this;
    // A call that was stopped on entry has no step, and one that never came back has no end.
    const calls = this.calls.filter(({ firstStep }) => firstStep < steps.length);
    for (const call of calls) if (call.lastStep === -1) call.lastStep = steps.length - 1;
    const [names, values] = [[...this.names.keys()], [...this.values.keys()]];
    const result = { answer: check?.count ?? null, isRight: check?.fault === null };
    return { n, names, values, calls, steps, stop, cursor: null, ...result };
  }
}
