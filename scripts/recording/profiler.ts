// Counts what a copy from profile.ts does. A job for the solution's process.
import type { Context } from "node:vm";
import { bareRealm, evaluate, nodeRealm } from "../runner/realm";
import type { Runnable } from "../source/script";
import { isNumeric } from "./snapshot";

export interface Counts {
  /** How often each loop went round and each function was called, by its offset in the file. */
  ticks: Map<number, number>;
  /** The items in the lists that `includes` or `indexOf` was asked to search. */
  itemsSearched: number;
  /** Uses of a Set or a Map, and of `a[key]` with a key that is no index. */
  hashes: number;
  /** How many different rows of numbers the calls of the search were handed. */
  handouts: number;
}

const HASHING_METHODS = { Set: ["has", "add"], Map: ["has", "get", "set"] };
const SEARCHING_METHODS = ["includes", "indexOf", "lastIndexOf"];
/** A bundle of a row, three masks and a count. Anything longer is a list of flags or of queens. */
const MAX_BUNDLED_NUMBERS = 5;

export function run(counting: Runnable, n: number, isSandboxed: boolean): Counts {
  const counts: Counts = { ticks: new Map(), itemsSearched: 0, hashes: 0, handouts: 0 };
  const handouts = new Set<string>();
  const handedBefore = new WeakSet<object>();
  const probe = {
    tick(offset: number): void {
      counts.ticks.set(offset, (counts.ticks.get(offset) ?? 0) + 1);
    },
    enter(...values: unknown[]): void {
      // An object that comes again is shared between calls, and so is not handed over by value.
      const own = values.filter((value) => !isObject(value) || !handedBefore.has(value));
      for (const value of values.filter(isObject)) handedBefore.add(value);
      handouts.add(own.flatMap(numbersIn).join());
    },
    key(key: unknown): unknown {
      if (!isIndex(key)) counts.hashes++;
      return key;
    },
  };

  const realm = isSandboxed ? bareRealm() : nodeRealm(counting.file);
  countBuiltIns(realm, counts);
  evaluate(counting, realm, probe)(n);
  return { ...counts, handouts: handouts.size };
}

function isIndex(key: unknown): boolean {
  return Number(String(key)) >= 0;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function numbersIn(value: unknown): unknown[] {
  const items = isObject(value) ? Object.values(value) : [value];
  return items.length <= MAX_BUNDLED_NUMBERS ? items.filter(isNumeric) : [];
}

/** The realm has prototypes of its own, so ours stay as they are. */
function countBuiltIns(realm: Context, counts: Counts): void {
  for (const [container, methods] of Object.entries(HASHING_METHODS)) {
    for (const method of methods) listen(realm[container].prototype, method, () => counts.hashes++);
  }
  const typedArrays = Object.getPrototypeOf(realm.Uint8Array.prototype);
  for (const lists of [realm.Array.prototype, typedArrays]) {
    for (const method of SEARCHING_METHODS) {
      listen(lists, method, (list) => (counts.itemsSearched += list.length));
    }
  }
}

type Methods = Record<string, (...values: unknown[]) => unknown>;

function listen(prototype: Methods, method: string, onCall: (receiver: unknown[]) => void): void {
  prototype[method] = new Proxy(prototype[method], {
    apply(original, receiver, values): unknown {
      onCall(receiver);
      return Reflect.apply(original, receiver, values);
    },
  });
}
