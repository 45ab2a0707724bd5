import { type Call, candidateColumn, type Recording, type Step, type Value } from "./trace-data";

function snapshot(value: unknown): Value {
  if (typeof value === "number") return value;
  if (value instanceof Set) return { kind: "set", items: [...value] };
  if (value instanceof Uint8Array) return { kind: "flags", items: [...value] };
  if (value instanceof Int32Array || Array.isArray(value)) {
    return { kind: "list", items: [...value] };
  }
  return null;
}

/** Gives each distinct key a number, in order of appearance. */
function numberOf(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key)!;
}

/** Listens to an instrumented solution. It knows nothing of how the search works. */
export class Recorder {
  private readonly names = new Map<string, number>();
  private readonly values = new Map([["null", 0]]);
  private readonly calls: Call[] = [];
  private readonly steps: Step[] = [];
  private readonly stack: number[] = [];
  private readonly current: number[] = [];
  private candidate: number | null = null;

  enter(): void {
    const parent = this.calls[this.stack.at(-1) ?? -1];
    if (parent) parent.children++;
    const queens = parent ? [...parent.queens, this.candidate!] : [];
    this.stack.push(this.calls.length);
    this.calls.push({ queens, firstStep: this.steps.length, lastStep: -1, children: 0 });
  }

  leave(): void {
    this.calls[this.stack.pop()!].lastStep = this.steps.length - 1;
  }

  step(line: number, variables: Record<string, unknown>): void {
    this.candidate = candidateColumn(variables);
    for (const name of Object.keys(variables)) numberOf(this.names, name);

    const step: Step = [line, this.stack.at(-1) ?? -1];
    for (const [name, slot] of this.names) {
      const value = numberOf(this.values, JSON.stringify(snapshot(variables[name])));
      if (value !== (this.current[slot] ?? 0)) step.push(slot, value);
      this.current[slot] = value;
    }
    // `if (attacked) continue;` is two statements, but to a reader it is one step.
    const previous = this.steps.at(-1);
    if (step.length > 2 || previous?.[0] !== step[0] || previous[1] !== step[1]) {
      this.steps.push(step);
    }
  }

  finish(answer: number | null): Recording {
    const values = [...this.values.keys()].map((json): Value => JSON.parse(json));
    return { names: [...this.names.keys()], values, calls: this.calls, steps: this.steps, answer };
  }
}
