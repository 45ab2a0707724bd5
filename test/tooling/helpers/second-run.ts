// A second witness of a run. It shares our instrumented copy, but none of the code that records
// values, reads boards or tells the story.
import { runInNewContext } from "node:vm";
import lodash, { cloneDeep, get, uniq } from "lodash";
import { loadedDice } from "../../../scripts/recording/recorder";
import { observedIn, withSteps } from "../../../scripts/recording/with-steps";
import { compileUnchecked } from "../../../scripts/source/compile";

const MAX_TICKS = 1_000_000;

/** For each of the first `count` steps: its line, its call, the named variables, and what its code gave. */
export function runAgain(program, problem, n, names, count) {
  const { code, entry } = compileUnchecked(withSteps(program, problem), problem);
  const steps = [];
  const stack = [];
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

  function step(line, offset, readers) {
    __probe.place = [line, offset, readers];
    const seen = Object.fromEntries(names.map((name) => [name, read(readers, name)]));
    const callers = stack.map(({ calling }) => calling);
    steps.push({ line, call: stack.at(-1)?.call, callers, seen, gave: [] });
  }

  const __probe = {
    place: null,
    step,
    enter: () => stack.push({ call: calls++, from: __probe.place, calling: steps.at(-1) }),
    leave(hasThrown) {
      const { from } = stack.pop();
      if (!hasThrown && from) step(...from);
    },
    see(index, from, value) {
      if (from && from[2] !== __probe.place[2]) step(...from);
      steps
        .at(-1)
        ?.gave.push({ code: observedIn(program.tree)[index].getText(), value: cloneDeep(value) });
      return value;
    },
    tick() {
      ticks++;
      if (steps.length > count || ticks > MAX_TICKS) throw new Error("enough");
    },
    turn() {},
    beginLoop() {},
  };
  const exports = {};
  const process = { stdout: { write() {} } };
  const globals = {
    __probe,
    _: lodash,
    exports,
    module: { exports },
    process,
    structuredClone: cloneDeep,
    dice: loadedDice(),
  };
  try {
    runInNewContext(
      `Math.random = dice; (() => {${code}\n;return (n) => ${entry}(n); })()(${n});`,
      globals,
    );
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

const isNumber = (item) => /^\d+$/.test(item ?? "") || (typeof item === "number" && item < -1);
const pairOf = (pair) => (typeof pair === "string" ? pair.match(/\d+/g) : Object.values(pair));
const slotsOf = (value) => entriesOf(value).filter(([, item]) => isNumber(item));
const columnsOf = (columns) => columns.map((column) => `? ${column}`);
const flagsOf = (value, isSet) =>
  entriesOf(value).flatMap(([key, flag]) => (isSet(flag) ? key : []));

/** For each form, the squares that a value holds, as "row column". Some forms hold only the column. */
const DECODERS = {
  letters: (value, n) => cellsOf(value, n, (cell) => cell === "Q" || cell === "q"),
  ones: (value, n) => cellsOf(value, n, (cell) => cell === 1),
  marks: (value, n) => cellsOf(value, n, (cell) => cell && cell !== -1 && !".-_ 0".includes(cell)),
  list: (value) => slotsOf(value).map(([row, column]) => `${row} ${column}`),
  bits: (value) => slotsOf(value).map(([row, bit]) => `${row} ${Math.log2(bit)}`),
  pairs: (value) =>
    [...(value ?? [])]
      .filter(Boolean)
      .map(pairOf)
      .filter((pair) => pair.some(isNumber))
      .map((pair) => pair.join(" ")),
  set: (value) => columnsOf([...(value ?? [])]),
  flags: (value) => columnsOf(flagsOf(value, (flag) => flag && !".-_ 0-1".includes(flag))),
  "cleared flags": (value) => columnsOf(flagsOf(value, (flag) => flag === false)),
  mask: (value) => columnsOf(lodash.range(32).filter((bit) => (Number(value) >>> bit) & 1)),
};

/** What the variable holds at a step of the second run, or null where it is out of sight. */
export function heldAt({ name, form }, step, n) {
  if (form === "calls") {
    return DECODERS.list(step.callers.slice(1).map(({ seen }) => seen[name].value));
  }
  const seen = step?.seen[name];
  return seen ? uniq(DECODERS[form](seen.value, n)) : null;
}

/** A square that is drawn, in the variable's own numbers and in the form of `heldAt`. */
export function asHeld({ form, origin, turn }, { row, column }, n) {
  const drawn = [
    turn?.isReversed.row ? n - 1 - row : row,
    turn?.isReversed.column ? n - 1 - column : column,
  ];
  const [first, second] = turn?.isTransposed ? drawn.reverse() : drawn;
  const hasRow = !["set", "flags", "cleared flags", "mask"].includes(form);
  return `${hasRow ? first + origin.row : "?"} ${second + origin.column}`;
}

/** The page says that it draws a list that starts full only as far as the search has gone. */
export function isFilling({ filling }, key) {
  return filling === "columns" || (filling === "zeros" && key.endsWith(" 0"));
}
