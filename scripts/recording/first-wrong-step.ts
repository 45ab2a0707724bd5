// The first thing that goes wrong in a recorded search. Where there is doubt, there is no finding.
import { attackerOf, freeColumns, legalBoards, toBoard, toColumns } from "../kata/boards";
import { drawBoard, nameSharedLine, nameSquare } from "../kata/describe";
import type { Call, Timeline } from "./recording";

export interface WrongStep {
  kind: "unrestored" | "attacked" | "off-board" | "skipped";
  step: number;
  line: number;
  observation: string;
  /** Leads to the slip, and does not give it away. */
  question: string;
  /** The board as text, with one row for each level of the recursion. */
  drawing?: string;
}

/** State shows as changed only when a call returns, but has been at fault `since` that call began. */
type Finding = Omit<WrongStep, "line"> & { since?: number };

export function findWrongStep(timeline: Timeline, source: string): WrongStep | null {
  const { calls, steps } = timeline.recording;
  // A search in several passes has a plan of its own, which the true tree says nothing about.
  const roots = calls.filter(({ parent }) => parent === -1);
  if (roots.length > 1 && roots.some(({ queens }) => !queens?.length)) return null;
  const hasBoard = calls[0]?.queens;
  const wrongTurns = hasBoard ? [...wrongQueens(timeline), ...skippedSquares(timeline)] : [];
  // State that is left changed does no harm while the tree is right.
  const leftovers = hasBoard && !wrongTurns[0] ? [] : [...unrestoredState(timeline, source)];
  const startOf = ({ since, step }: Finding): number => since ?? step;
  const [first] = [...leftovers, ...wrongTurns].sort((a, b) => startOf(a) - startOf(b));
  return first ? { ...first, line: steps[first.step][0] } : null;
}

/** Variables that a call changes for its child, and that come back from a call changed. */
function* unrestoredState(timeline: Timeline, source: string): Generator<Finding> {
  const { calls, names, steps } = timeline.recording;
  const inner = calls.filter(({ parent }) => parent !== -1);
  const isChoice = (name: string): boolean =>
    inner.some(({ parent, firstStep }) => {
      const atStart = timeline.valueAt(calls[parent].firstStep, name);
      const isFirstChild = calls[timeline.children[parent][0]].firstStep === firstStep;
      return isFirstChild && atStart !== "" && atStart !== timeline.valueAt(firstStep - 1, name);
    });

  for (const name of names.filter(isChoice)) {
    const changes = inner.flatMap(({ parent, firstStep, lastStep }) => {
      const [before, after] = [firstStep - 1, lastStep + 1].map((at) => timeline.valueAt(at, name));
      const cameBack = steps[lastStep + 1]?.[1] === parent && before && after;
      return cameBack && before !== after ? { step: lastStep + 1, firstStep, before, after } : [];
    });
    const isStack = source.includes(`${name}.push(`);
    if (changes.length === 0 || !(isStack || needsRestoring(timeline, name))) continue;
    const [{ step, firstStep, before, after }] = changes.sort((a, b) => a.step - b.step);
    const observation = `\`${name}\` was ${before} before line ${steps[step][0]} and ${after} after it.`;
    const question = `The next square is tried with what that call left behind. Should a call leave \`${name}\` changed?`;
    yield { kind: "unrestored", step, since: firstStep, observation, question };
  }
}

/** Not so for a tally that only grows, nor for a list in which each row overwrites its own slot. */
function needsRestoring(timeline: Timeline, name: string): boolean {
  const { calls } = timeline.recording;
  const values = calls.map(({ firstStep }) => timeline.valueAt(firstStep, name));
  if (values.every((value, index) => Number(value) === Number(values[0]) + index)) return false;
  return calls.some(({ parent, queens }, index) => {
    if (parent === -1) return false;
    if (!queens || !/^\[[^[]*]$/.test(values[index])) return true;
    const slot = (call: number): string => values[call].slice(1, -1).split(", ")[queens.length - 1];
    const [sibling] = timeline.children[parent];
    return sibling !== index && slot(sibling) === slot(index);
  });
}

function* wrongQueens(timeline: Timeline): Generator<Finding> {
  const { calls, n, answer, stop, steps } = timeline.recording;
  const full = calls.filter(({ queens }) => queens!.length === n).length;
  const dropsSome = !stop && (answer ?? 0) < full;
  // Some searches test a queen inside the call, and some test only a full board.
  const testsOnEntry = timeline.children.every(({ length }) => length % n === 0);
  const hasPruned = ({ queens, lastStep }: Call, call: number): boolean =>
    lastStep < steps.length - 1 && timeline.children[call].length < n - queens!.length;
  const testsLast = (dropsSome || stop) && !calls.some(hasPruned);

  for (const [index, call] of calls.entries()) {
    const queens = call.queens!.slice(0, -1);
    const square = { row: queens.length, column: call.queens!.at(-1)! };
    const goesOn = timeline.children[index].length > 0;
    if (call.queens!.length === 0 || (testsOnEntry && dropsSome && !goesOn)) continue;
    const step = call.firstStep - 1;
    const attacker = attackerOf(queens, square.column);
    if (square.row >= n || square.column >= n) {
      const observation = `The search puts a queen on ${nameSquare(square)}, but rows and columns go from 0 to ${n - 1}.`;
      const question = `What should have ended the ${square.row >= n ? "recursion" : "row"} before that?`;
      return yield { kind: "off-board", step, observation, question };
    }
    if (attacker && !testsLast) {
      const observation = `The search puts a queen on ${nameSquare(square)}. She and the queen on ${nameSquare(attacker)} share ${nameSharedLine(attacker, square)}.`;
      const drawing = drawBoard(toBoard(call.queens!, n), attacker, square);
      const question = "Which test should have turned that square down, and what did it see?";
      return yield { kind: "attacked", step, observation, question, drawing };
    }
  }
}

function* skippedSquares(timeline: Timeline): Generator<Finding> {
  const { calls, n, steps, answer } = timeline.recording;
  const reached = new Set(calls.map(({ queens }) => String(queens)));
  // A search may count the last row without a call, and mirror the right half of the first.
  const height = answer && !calls.some(({ queens }) => queens!.length === n) ? n - 1 : n;
  const isDue = (queens: number[]): boolean =>
    queens.length <= height && (2 * queens[0] < n - 1 || reached.has(String(n - 1)));
  // It may also see a dead end coming, so a gap counts only if solutions are lost.
  const solutions = [...legalBoards(n)].map(toColumns);
  const due = solutions.map((queens) => queens.slice(0, height)).filter(isDue);
  if (due.every((queens) => reached.has(String(queens)))) return;

  for (const [index, { queens, firstStep, lastStep }] of calls.entries()) {
    const isMissing = (next: number[]): boolean => isDue(next) && !reached.has(String(next));
    const column = freeColumns(queens!, n).find((column) => isMissing([...queens!, column]));
    if (column === undefined || lastStep === steps.length - 1) continue;
    const square = { row: queens!.length, column };
    const span = Array.from({ length: lastStep - firstStep + 1 }, (_, i) => firstStep + i);
    const own = span.filter((at) => steps[at][1] === index);
    const tried = own.findLast((at) => timeline.columnAt(at, square.row) === column);
    const observation = `No queen attacks ${nameSquare(square)}, yet none is ever put there.`;
    const drawing = drawBoard(toBoard(queens!, n), square);
    const question = tried ? "Why is that square turned down?" : "Why does the call end so soon?";
    yield { kind: "skipped", step: tried ?? lastStep, observation, question, drawing };
  }
}
