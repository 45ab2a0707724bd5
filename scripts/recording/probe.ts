// What a copy from places.ts reports to, and what its libraries are seen to do.
import type { Context } from "node:vm";
import { isNumeric } from "./snapshot";

/** What one place did in one run. */
export interface Tally {
  runs: number;
  /** In how many turns of the search's own loop it ran, and the latest of them. */
  squares: number;
  latestSquare: number;
  /** For a call: the items that it gave a library to go through, or to hash. */
  items: number;
  /** Uses of a Set or a Map, and of `a[key]` with a key that is no index. */
  hashes: number;
  keys: Set<unknown>;
  /** What it put into a Set or a Map. */
  additions: number;
}

const HASHING_METHODS = { Set: ["has", "add"], Map: ["has", "get", "set"] };
const SEARCHING_METHODS = ["includes", "indexOf", "lastIndexOf"];
const SEARCHING_METHODS_OF_TEXT = ["match", "matchAll", "search", "split", "replace"];
/** A bundle of a row, three masks and a count. Anything longer is a list of flags or of queens. */
const MAX_BUNDLED_NUMBERS = 5;

function emptyTally(): Tally {
  return {
    runs: 0,
    squares: 0,
    latestSquare: -1,
    items: 0,
    hashes: 0,
    keys: new Set(),
    additions: 0,
  };
}

export class Probe {
  readonly tallies: Tally[];
  readonly handouts = new Set<string>();
  steps = 0;
  private square = 0;
  /** The calls that are under way, to which a library's work is charged. */
  readonly calls = [emptyTally()];
  private readonly handedBefore = new WeakSet<object>();

  constructor(
    placeCount: number,
    private readonly off: number[] = [],
    private readonly maxSteps = Infinity,
  ) {
    this.tallies = Array.from({ length: placeCount }, emptyTally);
  }

  skips(place: number): boolean {
    if (this.off.includes(place)) return true;
    const tally = this.tallies[place];
    tally.runs++;
    if (tally.latestSquare !== this.square) tally.squares++;
    tally.latestSquare = this.square;
    this.steps++;
    if (this.steps > this.maxSteps) throw new Error("It does more work than before.");
    return false;
  }

  nextSquare(): void {
    this.square++;
  }

  begin(place: number): boolean {
    this.calls.push(this.tallies[place]);
    return this.skips(place);
  }

  end(result: unknown): unknown {
    this.calls.pop();
    return result;
  }

  key(place: number, key: unknown): unknown {
    const isIndex = Number(String(key)) >= 0;
    if (!isIndex) countHash(this.tallies[place], String(key));
    this.tallies[place].runs++;
    return key;
  }

  enter(...values: unknown[]): void {
    // An object that comes again is shared between calls, and so is not handed over by value.
    const own = values.filter((value) => !isObject(value) || !this.handedBefore.has(value));
    for (const value of values.filter(isObject)) this.handedBefore.add(value);
    this.handouts.add(own.flatMap(numbersIn).join());
  }
}

function countHash(tally: Tally, key: unknown): void {
  tally.hashes++;
  tally.keys.add(isObject(key) ? "an object" : key);
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}

function numbersIn(value: unknown): unknown[] {
  const items = isObject(value) ? Object.values(value) : [value];
  return items.length <= MAX_BUNDLED_NUMBERS ? items.filter(isNumeric) : [];
}

type Methods = Record<string, (...values: unknown[]) => unknown>;
type Listener = (receiver: unknown[], argument: unknown) => void;

function listen(prototype: Methods, method: string, onCall: Listener): void {
  prototype[method] = new Proxy(prototype[method], {
    apply(original, receiver, values): unknown {
      onCall(receiver, values[0]);
      return Reflect.apply(original, receiver, values);
    },
  });
}

/** The realm has prototypes of its own, so ours stay as they are. */
export function countLibraries(realm: Context, caller: () => Tally): void {
  for (const [container, methods] of Object.entries(HASHING_METHODS)) {
    for (const method of methods) {
      listen(realm[container].prototype, method, (_, key) => {
        countHash(caller(), key);
        caller().items++;
        if (method === "add" || method === "set") caller().additions++;
      });
    }
  }
  const typedArrays = Object.getPrototypeOf(realm.Uint8Array.prototype);
  for (const lists of [realm.Array.prototype, realm.String.prototype, typedArrays]) {
    for (const method of SEARCHING_METHODS) {
      listen(lists, method, (list) => (caller().items += list.length));
    }
  }
  for (const method of SEARCHING_METHODS_OF_TEXT) {
    listen(realm.String.prototype, method, (text) => (caller().items += text.length));
  }
  listen(realm.RegExp.prototype, "test", (_, text) => (caller().items += String(text).length));
  realm.__turn = (): void => void caller().items++;
}
