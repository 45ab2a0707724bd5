// A run that throws, never ends or cannot keep one queen apart, and the part in which it does.
import { compact, range, uniq } from "lodash";
import ts from "typescript";
import { isOnBoard } from "../kata/boards";
import { TELLING_N } from "../recording/record";
import { OUTSIDE } from "../recording/recording";
import { searchLoopsIn } from "../recording/turns";
import { showValue } from "../recording/value";
import type { Watch } from "../recording/watch";
import { reachableFrom } from "../source/calls";
import * as syntax from "../source/syntax";
import { isInBaseCase, prints, usesChance } from "./code";
import { cleanUntil } from "./leftovers";
import { firstMisstep } from "./levels";
import { at, type Check, type Fault, showing } from "./part";
import { queensOf } from "./takings";

type Place = "set-up" | "loop" | "test" | "result";

/** No search for so few queens keeps one loop going this long, unless it is stuck. */
export function isStuck(run: Watch): boolean {
  const { stop } = run.timeline.recording;
  const isTooLong = stop?.kind === "loop" && run.n <= TELLING_N;
  return (stop?.kind === "stuck" || isTooLong) && !usesChance(run);
}

function callsNoFunction({ timeline }: Watch): boolean {
  const { stop } = timeline.recording;
  return stop?.kind === "error" && stop.message.endsWith(" is not a function");
}

export function isAboutName(run: Watch): boolean {
  const { timeline } = run;
  const { steps, stop } = timeline.recording;
  if (stop?.kind !== "error") return false;
  // Where the same statement has worked before, it is the value that is new.
  const lastSite = timeline.siteAt(timeline.lastStep);
  const visits = [...steps.keys()].filter((step) => timeline.siteAt(step) === lastSite);
  return stop.message.startsWith("ReferenceError") || (callsNoFunction(run) && visits.length === 1);
}

/** One statement that fills a column of the grid. Such a board says nothing about the parts. */
export function findSharedRows(run: Watch): Fault | null {
  const { board } = run;
  if (board?.kind !== "grid" || run.timeline.isRight) return null;
  for (const [step, { added }] of board.moves) {
    const isOneColumn = added.every(({ column }) => column === added[0].column);
    if (added.length < 2 || !isOneColumn) continue;
    return {
      seen: `This line makes a queen appear in ${added.length} rows of \`${board.holder.name}\` at once.`,
      question: `How many different rows does \`${board.holder.name}\` have? Look at where they are made.`,
      ...at(run, step),
      ...showing(run, added),
    };
  }
  return null;
}

function loopOn({ tree }: Watch, line: number): ts.IterationStatement | undefined {
  return syntax
    .descendants(tree)
    .filter(syntax.isLoop)
    .find((loop) => syntax.lineOf(loop) === line);
}

/** Has an earlier fault taken the run where no sound search goes? */
function hasGoneAstray(run: Watch): boolean {
  const squares = [...(run.board?.queens ?? []), ...run.looks.slice(-1)];
  const leavesBoard = squares.some((square) => !isOnBoard(square, run.n));
  return leavesBoard || firstMisstep(run) !== null || cleanUntil(run) < Infinity;
}

/** Is this an `if` of the search's loop, with the line in its condition or in a helper of that? */
function isTestOn(run: Watch, statement: ts.Node, line: number): boolean {
  const isInTurn = run.turns.at(-1)?.steps.includes(run.timeline.lastStep);
  if (!isInTurn || !ts.isIfStatement(statement) || prints(statement.expression)) return false;
  const helpers = [...reachableFrom(statement.expression)].filter((each) => each !== run.search);
  const hasLine = (node: ts.Node): boolean =>
    syntax.lineOf(node) <= line && line <= syntax.lastLineOf(node);
  return line === syntax.lineOf(statement) || helpers.some(hasLine);
}

/** Null where the run ended well, or where an earlier fault may be the cause. */
function placeOfBreakdown(run: Watch): Place | null {
  const { timeline, search, n, tree } = run;
  const { stop, calls } = timeline.recording;
  if (!stop || !search || isAboutName(run) || callsNoFunction(run)) return null;
  if (stop.kind !== "error" && !isStuck(run)) return null;
  if (isStuck(run) && searchLoopsIn(tree).includes(loopOn(run, stop.line)!)) return "loop";
  if (calls.length === 0) return "set-up";

  const call = timeline.callAt(timeline.lastStep);
  const statement = run.statementAt(timeline.lastStep);
  if (!statement || hasGoneAstray(run)) return null;
  if (call === OUTSIDE) return "result";
  const level = queensOf(run, call).length;
  if (isInBaseCase(statement, search)) return level === n ? "result" : null;
  return level < n && isTestOn(run, statement, stop.line) ? "test" : null;
}

function conditionOf(loop: ts.IterationStatement): ts.Expression | undefined {
  if (ts.isWhileStatement(loop)) return loop.expression;
  return ts.isForStatement(loop) ? loop.condition : undefined;
}

/** Says so if the first variable of a loop's condition has not moved for half of the run. */
function describeStillness(run: Watch, loop: ts.IterationStatement): string | null {
  const { timeline } = run;
  const condition = conditionOf(loop);
  const statement = run.statementAt(timeline.lastStep);
  const isFollowed = statement && statement !== loop && syntax.isInside(statement, loop);
  if (!condition || !isFollowed) return null;

  const call = timeline.callAt(timeline.lastStep);
  const secondHalf = range(Math.ceil(timeline.lastStep / 2), timeline.lastStep + 1);
  const steps = secondHalf.filter((step) => timeline.callAt(step) === call);
  const [name] = syntax.wordsIn(condition);
  const [value, ...others] = uniq(steps.map((step) => timeline.valueAt(step, name)));
  if (value === undefined || others.length > 0) return null;
  return `\`${name}\` is ${showValue(value)}, turn after turn.`;
}

export function describeBreakdown(run: Watch): Fault {
  const { n, timeline } = run;
  const { kind, line, message } = timeline.recording.stop!;
  const when = { n, step: timeline.lastStep };
  if (kind === "error") {
    const question =
      "Which value on this line is not what you expect, and where does it come from?";
    return { seen: `This line throws ${message}.`, question, line, when };
  }
  const loop = loopOn(run, line);
  const stillness = loop && describeStillness(run, loop);
  const seen = compact(["This loop goes round and round, and had to be stopped.", stillness]).join(
    " ",
  );
  return { seen, question: "What should change in every turn, so that it ends?", line, when };
}

/** What is wrong with a run as a whole, and may be in none of the parts. */
export function findBreakdown(run: Watch): Fault | null {
  return findSharedRows(run) ?? (isStuck(run) ? describeBreakdown(run) : null);
}

/** A check for the part that answers for one place. */
export function breaksDownIn(place: Place): Check {
  return (run) => (placeOfBreakdown(run) === place ? describeBreakdown(run) : null);
}
