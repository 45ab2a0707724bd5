// A run that throws or never ends, and the part of the search in which it does.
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
import type { Check, Fault } from "./part";
import { queensOf } from "./takings";

type Place = "set-up" | "loop" | "test" | "result";

/** No search for so few queens keeps one loop going this long, unless it is stuck. */
export function isStuck(run: Watch): boolean {
  const { stop } = run.timeline.recording;
  const isTooLong = stop?.kind === "loop" && run.n <= TELLING_N;
  return (stop?.kind === "stuck" || isTooLong) && !usesChance(run);
}

export function isAboutName({ timeline }: Watch): boolean {
  const { kind, message = "" } = timeline.recording.stop ?? {};
  return (
    kind === "error" &&
    (message.startsWith("ReferenceError") || message.endsWith(" is not a function"))
  );
}

function loopOn({ tree }: Watch, line: number): ts.IterationStatement | undefined {
  return syntax
    .descendants(tree)
    .filter(syntax.isLoop)
    .find((loop) => syntax.lineOf(loop) === line);
}

/** Null where the run ended well, or where an earlier fault may have led it astray. */
function placeOfBreakdown(run: Watch): Place | null {
  const { timeline, search, n, tree } = run;
  const { stop, calls } = timeline.recording;
  if (!stop || !search || isAboutName(run) || !(isStuck(run) || stop.kind === "error")) return null;
  if (isStuck(run) && searchLoopsIn(tree).includes(loopOn(run, stop.line)!)) return "loop";
  if (calls.length === 0) return "set-up";

  const call = timeline.callAt(timeline.lastStep);
  const statement = run.statementAt(timeline.lastStep);
  const look = run.looks.at(-1);
  const strays =
    run.board?.queens.some((queen) => !isOnBoard(queen, n)) || (look && !isOnBoard(look, n));
  if (!statement || strays || firstMisstep(run) || cleanUntil(run) < Infinity) return null;
  if (call === OUTSIDE) return "result";
  const level = queensOf(run, call).length;
  if (isInBaseCase(statement, search)) return level === n ? "result" : null;

  const condition = ts.isIfStatement(statement) ? statement.expression : statement;
  const isTest = run.turns.at(-1)?.steps.includes(timeline.lastStep) && ts.isIfStatement(statement);
  const helpers = [...reachableFrom(condition)].filter((each) => each !== search);
  const isInHelper = helpers.some(
    (each) => syntax.lineOf(each) <= stop.line && stop.line <= syntax.lastLineOf(each),
  );
  const isOnLine = stop.line === syntax.lineOf(statement);
  return isTest && level < n && (isInHelper || isOnLine) && !prints(condition) ? "test" : null;
}

/** For a loop that the recording follows: the variables of its condition that never move. */
function describeStillness(run: Watch, loop: ts.IterationStatement | undefined): string {
  const { timeline } = run;
  const condition =
    loop &&
    (ts.isWhileStatement(loop)
      ? loop.expression
      : ts.isForStatement(loop)
        ? loop.condition
        : undefined);
  const statement = run.statementAt(timeline.lastStep);
  if (!condition || !statement || statement === loop || !syntax.isInside(statement, loop)) {
    return "";
  }
  const call = timeline.callAt(timeline.lastStep);
  const laterSteps = [...timeline.recording.steps.keys()].filter(
    (step) => timeline.callAt(step) === call && step > timeline.lastStep / 2,
  );
  const [name] = syntax.wordsIn(condition);
  const taken = new Set(laterSteps.map((step) => timeline.valueAt(step, name)));
  const [value] = taken;
  return taken.size === 1 && value !== undefined ? ` \`${name}\` stays ${showValue(value)}.` : "";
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
  const seen = `This loop goes round and round, and had to be stopped.${describeStillness(run, loopOn(run, line))}`;
  return { seen, question: "What should change in every turn, so that it ends?", line, when };
}

/** A check for the part that answers for one place. */
export function breaksDownIn(place: Place): Check {
  return (run) => (placeOfBreakdown(run) === place ? describeBreakdown(run) : null);
}
