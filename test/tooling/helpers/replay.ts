// A second witness of a run. It shares our instrumented copy, but none of the code that records
// values, reads boards or tells the story.
import { runInNewContext } from "node:vm";

import lodash, { cloneDeep, get } from "lodash";
import { withSteps } from "../../../scripts/recording/with-steps";
import { compileUnchecked } from "../../../scripts/source/compile";

const MAX_TICKS = 1_000_000;

/** For each of the first `count` steps, its call and a copy of each named variable that is in sight. */
export function replay(program, problem, n, names, count) {
  const { code, entry } = compileUnchecked(withSteps(program, problem), problem);
  const steps = [];
  const stack = [];
  let current = {};
  let calls = 0;
  let ticks = 0;

  function read(readers, name) {
    const root = Object.keys(readers).find((key) => name === key || name.startsWith(`${key}.`));
    try {
      const value = readers[root]();
      return { value: cloneDeep(name === root ? value : get(value, name.slice(root.length + 1))) };
    } catch {
      return null;
    }
  }

  function step(_line, _offset, readers) {
    current = readers;
    const seen = Object.fromEntries(names.map((name) => [name, read(readers, name)]));
    steps.push({ call: stack.at(-1)?.call, seen });
  }

  const __probe = {
    step,
    enter: () => stack.push({ call: calls++, readers: current }),
    leave(hasThrown) {
      const { readers } = stack.pop();
      if (!hasThrown) step(0, 0, readers);
    },
    tick() {
      ticks++;
      if (steps.length >= count || ticks > MAX_TICKS) throw new Error("enough");
    },
    reply: (_, value) => value,
    turn() {},
    beginLoop() {},
  };
  const exports = {};
  const process = { stdout: { write() {} } };
  try {
    runInNewContext(`${code}\n;${entry}(${n});`, {
      __probe,
      _: lodash,
      exports,
      module: { exports },
      process,
    });
  } catch {
    // The recording has ended there too.
  }
  return steps;
}

const entriesOf = (value) =>
  value?.entries && !Array.isArray(value) && "size" in value
    ? [...value]
    : Object.entries(value ?? []);

function cellsOf(value, n, isQueen) {
  const isFlat =
    n > 1 &&
    value?.length === n * n &&
    [...value].every((cell) => String(cell).length === 1 || typeof cell === "boolean");
  if (isFlat) {
    return [...value].flatMap((cell, i) => (isQueen(cell) ? `${Math.floor(i / n)} ${i % n}` : []));
  }
  return entriesOf(value).flatMap(([row, cells]) =>
    entriesOf(cells).flatMap(([column, cell]) => (isQueen(cell) ? `${row} ${column}` : [])),
  );
}

function pairOf(pair) {
  if (typeof pair === "string") return pair.match(/\d+/g).join(" ");
  const [first, second] = Object.values(pair);
  return /^[ry]/.test(Object.keys(pair)[1]) ? `${second} ${first}` : `${first} ${second}`;
}

const slotsOf = (value) =>
  entriesOf(value).filter(([, item]) => typeof item === "number" && item !== -1);

/** The squares that a value holds, each as "row column", for each form of a grid or a list. */
export const DECODERS = {
  letters: (value, n) => cellsOf(value, n, (cell) => cell === "Q" || cell === "q"),
  ones: (value, n) => cellsOf(value, n, (cell) => cell === 1),
  marks: (value, n) => cellsOf(value, n, (cell) => cell && !".-_ 0".includes(cell)),
  list: (value) => slotsOf(value).map(([row, column]) => `${row} ${column}`),
  bits: (value) => slotsOf(value).map(([row, bit]) => `${row} ${Math.log2(bit)}`),
  pairs: (value) => [...(value ?? [])].filter(Boolean).map(pairOf),
};
