// Holds a finding's line, values and board against a second run. It uses nothing of the replay.
import { difference, isEqual, xor } from "lodash";
import { asHeld, heldAt, isFilling, runAgain } from "./second-run";

const hits = (a, b) =>
  a.row === b.row ||
  a.column === b.column ||
  Math.abs(a.row - b.row) === Math.abs(a.column - b.column);
const arePeaceful = (queens) =>
  queens.every((a, i) => queens.slice(0, i).every((b) => !hits(a, b)));
const has = (squares, square) => squares.some((each) => isEqual(each, square));

/** A recorded value stands for a live one. What was too large or too deep to keep stands for any. */
function matches(recorded, live) {
  if (recorded?.text) {
    return /items|…|function/.test(recorded.text) || recorded.text === String(live);
  }
  if (recorded?.set) return matches(recorded.set, [...live]);
  if (recorded?.entries && !Array.isArray(recorded)) {
    const entries = live.get
      ? [...live].map(([key, item]) => [String(key), item])
      : Object.entries(live);
    return matches(recorded.entries, entries);
  }
  if (!Array.isArray(recorded)) {
    return recorded === (typeof live === "bigint" ? Number(live) : live);
  }
  return (
    recorded.length === live?.length && recorded.every((item, index) => matches(item, live[index]))
  );
}

/** What each kind of finding says about its squares and its line. */
function claimsOf({ n, queens, leftovers, squares, change, line }, { steps, text, isEverAdded }) {
  const square = squares.at(-1);
  const isMissed = () => !queens.some((queen) => hits(queen, square)) && !isEverAdded(square);
  const wasWrittenOnItsLine = () =>
    steps[change[0].step].line === line && !isEqual(change[0].value, change[1].value);
  return {
    attacked: () => squares.every((each) => has(queens, each)) && hits(...squares),
    "off-board": () => has(queens, square) && Object.values(square).some((at) => at < 0 || at >= n),
    "wrong-line": () => has(queens, square),
    "several-queens": () =>
      squares.length > 1 && squares.every((each) => has([...queens, ...leftovers], each)),
    refused: isMissed,
    skipped: isMissed,
    stalled: isMissed,
    "left-loop": () => /\b(return|break)\b/.test(text) && !has(queens, square),
    "stale-mark": () => wasWrittenOnItsLine() && (squares.length === 1 || hits(...squares)),
    "lost-mark": wasWrittenOnItsLine,
    "wrong-level": () => Math.abs(change[0].value - change[1].value) !== 1,
    "short-board": () => queens.length < n,
    "not-taken": () => queens.length === n && arePeaceful(queens),
  };
}

/** All that the second run contradicts. `holder` is the variable that the board is said to be read from. */
export function falsehoodsIn(finding, program, problem, holder, lastStep) {
  const { n, step, line, kind, test, queens, leftovers } = finding;
  const quoted = [
    ...finding.values,
    ...(finding.change ?? []),
    ...(test ? [test, ...test.operands] : []),
  ];
  const names = [holder?.name ?? "", ...quoted.map(({ code }) => code)];
  const steps = runAgain(program, problem, n, names, lastStep);
  const falsehoods = [];

  for (const { step: at, code, value } of quoted) {
    const live = [
      steps[at]?.seen[code],
      ...(steps[at]?.gave ?? []).filter((each) => each.code === code),
    ];
    if (!live.some((each) => each && matches(value, each.value))) {
      falsehoods.push(`${code} at step ${at}`);
    }
  }

  // These name a line of a helper, or one that only declares.
  const needNotRun =
    ["throws", "endless-loop", "leak", "not-taken"].includes(kind) || line === test?.line;
  const text = program.text.split("\n")[line - 1];
  const isCallback = /=>|function/.test(text);
  if (line !== null && !needNotRun && !isCallback && !steps.some((each) => each.line === line)) {
    falsehoods.push(`line ${line} never ran`);
  }
  if (
    test &&
    !program.text
      .split("\n")
      .slice(test.line - 1)
      .join("\n")
      .includes(test.code)
  ) {
    falsehoods.push(`the test is not on line ${test.line}`);
  }
  if (!holder) return falsehoods;

  const keyOf = (square) => asHeld(holder, square, n);
  const held = (at) => heldAt(holder, steps[at], n);
  const drawn = [...queens, ...leftovers].map(keyOf);
  const astray = xor(drawn, held(step) ?? drawn).filter((key) => !isFilling(holder, key));
  if (drawn.length > 0 && astray.length > 0) {
    falsehoods.push(`draws ${drawn}, but it holds ${held(step)}`);
  }

  // Among columns alone, or beside leftovers, the same marks may stand for another board.
  const isEverAdded = (square) =>
    !keyOf(square).startsWith("?") &&
    leftovers.length === 0 &&
    steps.some(
      (_, at) =>
        at > 0 &&
        held(at) &&
        held(at - 1) &&
        isEqual(difference(held(at), held(at - 1)), [keyOf(square)]) &&
        xor(held(at - 1), queens.map(keyOf)).length === 0,
    );
  const claim = claimsOf(finding, { steps, text, isEverAdded })[kind];
  if (claim && !claim()) falsehoods.push(`it is not ${kind}`);
  return falsehoods;
}
