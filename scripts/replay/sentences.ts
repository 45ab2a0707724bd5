// A finding in words: what was seen, and one question. Nothing here concludes anything.
import { compact, range, trimEnd } from "lodash";
import { isOnBoard, isSameSquare, type Square } from "../kata/boards";
import {
  type Axes,
  drawBoard,
  listOf,
  nameLine,
  nameSharedLine,
  nameSquare,
  plural,
  ROWS_AND_COLUMNS,
} from "../kata/describe";
import { axesOf, describeHolder } from "../recording/board/holder";
import { showValue, type Value } from "../recording/value";
import { findSearch, namesOf } from "../source/calls";
import type { Finding, Kind, Seen, Test } from "./finding";
import { type Replay, SECONDS_UNWATCHED } from "./replay";
import { argumentsOf } from "./rules/ending";
import { resultOf } from "./takes";

export interface Words {
  fact: string;
  question: string;
}

const MAX_QUOTED = 36;
const MAX_VALUES = 4;
const CALLS_SHOWN = 3;

function shorten(text: string): string {
  const inOneLine = text.replace(/\s+/g, " ");
  return inOneLine.length > MAX_QUOTED ? `${inOneLine.slice(0, MAX_QUOTED - 1)}…` : inOneLine;
}

const show = (value: Value): string => shorten(showValue(value));
const quote = (code: string): string => `\`${shorten(code)}\``;

function wordValues(values: Seen[]): string {
  return listOf(
    values.slice(0, MAX_VALUES).map(({ code, value }) => `${quote(code)} is ${show(value)}`),
  );
}

function wordTest(test: Test | undefined): string {
  if (!test) return "";
  const { code, value, line, operands, returnedOn } = test;
  const subject = code.length > MAX_QUOTED ? `The test on line ${line}` : quote(code);
  const where = operands.length > 0 ? `, where ${wordValues(operands)}` : "";
  const helper = returnedOn ? ` The helper returns on line ${returnedOn}.` : "";
  return `${subject} gives ${show(value)}${where}.${helper}`;
}

/** A grid is too long to quote, and the drawing shows it. */
function wordChange([then, now]: [Seen, Seen]): string {
  const isShort = [then, now].every(({ value }) => showValue(value).length <= MAX_QUOTED);
  return isShort
    ? `${quote(then.code)} was ${show(then.value)} before, and is ${show(now.value)} now.`
    : "";
}

function wordAnswer({ run: { timeline } }: Replay, { values: [answer] }: Finding): string {
  const { check } = timeline.recording;
  if (!check) return "";
  const { fault, count } = check;
  if (fault?.cause === "malformed-board") return `A board comes back as ${fault.got}.`;
  if (fault?.cause === "wrong-type") {
    return answer || fault.got !== "undefined"
      ? `The function returns ${fault.got}.`
      : "The function ends without returning a value.";
  }
  if (!fault?.cause) return `The function returns ${count}.`;
  const flaw = {
    "attacking-queens": ", and queens attack each other on one",
    "duplicate-board": ", with one of them twice",
    "missing-boards": "",
  };
  return `The function returns ${plural(count!, "board")}${flaw[fault.cause]}.`;
}

function wordCalls({ run }: Replay): string {
  const { calls } = run.timeline.recording;
  const search = findSearch(run.tree);
  if (!search) return "No function calls itself in this run.";
  const name = namesOf(search)[0].replace(".", "");
  if (calls.length === 0) return `\`${name}\` is not called in this run.`;
  const lines = [...calls.keys()].slice(0, CALLS_SHOWN).map((call) => {
    const given = argumentsOf(run, call)
      .map(({ value }) => show(value))
      .join(", ");
    const result = run.timeline.hasEnded(call) ? resultOf(run, call) : undefined;
    return `\n  ${name}(${shorten(given)})${result === undefined ? "" : ` returns ${show(result)}`}`;
  });
  return `\`${name}\` is called ${plural(calls.length, "time")}, first as:${lines.join("")}`;
}

function askAboutFacts({ run: { timeline } }: Replay, { line }: Finding): string {
  if (line !== null) return "What should this test give, and when?";
  if (timeline.recording.check?.fault?.cause === "attacking-queens") {
    return "Which test should turn such a board down, and what does it look at?";
  }
  if (timeline.roots.length > 0) {
    return "Follow the first calls by hand. Where do they part from what you meant?";
  }
  return "Which lines try a queen on each square, go on to the next queen, and come back?";
}

function wordAttack(a: Square, b: Square, axes: Axes): string {
  if (axes === ROWS_AND_COLUMNS) return nameSharedLine(a, b);
  const axis = (["row", "column"] as const).find((each) => a[each] === b[each]);
  return axis ? nameLine(axis, a[axis], axes) : "a diagonal";
}

function sentencesFor(
  replay: Replay,
  finding: Finding,
): Record<Kind, () => [question: string, ...fact: (string | false)[]]> {
  const { run, search } = replay;
  const { n, squares, queens, values, test, change, otherLine, line, part, tally } = finding;
  const axes = run.board ? axesOf(run.board.holder) : ROWS_AND_COLUMNS;
  const [other, square] = [squares[0], squares.at(-1)].map(
    (each) => each && nameSquare(each, axes),
  );
  const missed = `${queens.length > 0 ? "With these queens" : "On the empty board"}, ${square} is free, but it never gets a queen.`;
  const goOn = "All the solutions are wanted. What should happen once one has been found?";
  const { stop } = run.timeline.recording;
  const unwatched = `Left alone, it gives no answer within ${SECONDS_UNWATCHED} s.`;

  return {
    throws: () => [
      part
        ? "Where is that declared, and what is it there?"
        : "Which value here is not what you expect, and where does it come from?",
      `This line throws ${trimEnd(stop!.message, ".")}.`,
      values.length > 0 &&
        `At that moment${otherLine === line ? "" : `, on line ${otherLine}`}, ${wordValues(values)}.`,
    ],
    "same-call": () => [
      "What should be different for the next call, so that the calls come to an end?",
      "This line makes a call that is given the same as the call that it is in, and neither comes back.",
      values.length > 0 && `In both, ${wordValues(values)}.`,
    ],
    "endless-calls": () => [
      "Which call should be the last, and how can it tell?",
      "This line makes calls inside one another, and they do not come back.",
      values.length > 0 && `In the last that was watched, ${wordValues(values)}.`,
    ],
    "endless-loop": () => [
      "What should change in every turn, so that the loop ends?",
      `This loop went round until it was stopped${values.length > 0 ? `. At its last test, ${wordValues(values)}` : ""}.`,
      unwatched,
    ],
    "wrong-level": () => [
      `Which ${quote(change![0].code)} should the next call work on?`,
      `${quote(change![0].code)} is ${show(change![0].value)} for one queen, and ${show(change![1].value)} in the call that looks for the next.`,
    ],
    "wrong-line": () => [
      "Each queen belongs one step on from the last. What should happen where she has no square?",
      squares.length > 1
        ? `The queen after the one on ${other} is put on ${square},`
        : `The first queen is put on ${square},`,
      `and not on ${nameLine(search!.lines.along, search!.lines.at(queens.length - 1), axes)}.`,
    ],
    "several-queens": () => [
      "How many different arrays are its rows? Look at where they are made.",
      `This line makes a queen appear in ${squares.length} rows of the grid at once.`,
    ],
    "off-board": () => [
      "Which should be the first and the last square that is tried?",
      `A queen is put on ${square}, which is off the board, and the search builds on her.`,
    ],
    repeated: () => [
      "How could each board be reached in only one way?",
      `The search has had these same ${queens.length} queens before${part ? ", placed in another order" : ", and takes them again"}.`,
    ],
    attacked: () => [
      "Which test should turn that square down, and what does it look at?",
      `The search keeps a queen on ${square}, with one on ${other}. The two share ${wordAttack(squares[0], squares[1], axes)}.`,
      wordTest(test),
    ],
    refused: () => [
      { continues: goOn, tries: "Which should be the first and the last square that is tried?" }[
        part as string
      ] ?? "Why is that square turned down?",
      missed,
      wordTest(test),
    ],
    skipped: () => [
      {
        tries: "Which squares does this go through, and which should it?",
        continues: goOn,
        recurses: "When a queen has had her turn, how does she get her next square?",
      }[part as string] ?? "Where is the next queen's square picked, and what keeps this one out?",
      missed,
      part === "continues" && "Once the first solution is taken, no queen is placed again.",
    ],
    "left-loop": () => [
      part === "tries"
        ? "When one square will not do, what should happen to the others?"
        : "When one square has had its turn, how does the next get one?",
      `This line leaves the loop, and ${square} never gets its turn.`,
    ],
    "moved-cursor": () => [
      "When a call comes back, at which square should its caller's loop be?",
      `${quote(change![0].code)} is ${show(change![0].value)} as this loop makes a call, and ${show(change![1].value)} when that is back.`,
      `So ${square} never gets its turn.`,
    ],
    stalled: () => [
      part === "continues" ? goOn : "Once this queen stands, what should happen for the next?",
      `The search goes no further than ${plural(queens.length, "queen")} here, though ${square} is free.`,
      wordTest(test),
    ],
    "stale-mark": () => [
      "Where is this line undone, and does every way out of her turn pass there?",
      `This line changed ${quote(change![0].code)} for the queen on ${other}. The search has moved on from her, but the change is still there.`,
      wordChange(change!),
      other !== square && `She attacks ${square}, which gets no queen.`,
      otherLine !== undefined && `Line ${otherLine} left a turn of the loop early.`,
    ],
    "lost-mark": () => [
      "Whose mark should this line take away, and when?",
      `This line takes the mark of the queen on ${square} out of ${quote(change![0].code)}, while the search is still building on her.`,
      wordChange(change!),
    ],
    "short-board": () => [
      "How many queens stand when a board is done, and what does this test see then?",
      `Line ${otherLine} takes this board as a solution, with only ${queens.length} of its ${n} queens.`,
      wordTest(test),
    ],
    "not-taken": () => [
      "How can the search tell that the board is full, and what should it do then?",
      "This board is a solution, but nothing counts it, stores it or returns it.",
      wordTest(test),
    ],
    "not-a-number": () => [
      "Which of these should be a number, and where does it come from?",
      `This line makes ${quote(change![0].code)} NaN. Before it, ${wordValues([change![0], ...values])}.`,
    ],
    "lost-count": () => [
      "What should this call give back, and where is that added up?",
      `This call returns ${show(values[0].value)}, though the search has taken ${plural(tally!.below!, "solution")} inside it.`,
    ],
    "wrong-result": () => [
      tally
        ? "Follow one solution from here to the last `return`. What becomes of it?"
        : "LeetCode reads only what the function returns. What should that be?",
      tally !== undefined &&
        `${part ? "This line takes this solution. In all, the" : "The"} search takes ${plural(tally.boards, "full board")}${tally.isHalved ? ", with its first queen on only one half of her line" : ""}.`,
      wordAnswer(replay, finding),
    ],
    leak: () => [
      "LeetCode calls one loaded copy again and again. What does the second call start with?",
      `${quote(change![0].code)} is ${show(change![0].value)} as the first call begins, and ${show(change![1].value)} as it ends.`,
    ],
    facts: () => [
      askAboutFacts(replay, finding),
      run.board !== null && !search && `\`${run.board.holder.name}\` never gets a queen.`,
      test !== undefined && `The statement on line ${otherLine} never runs. ${wordTest(test)}`,
      wordAnswer(replay, finding),
      wordCalls(replay),
    ],
  };
}

export function wordFinding(replay: Replay, finding: Finding): Words {
  const [question, ...facts] = sentencesFor(replay, finding)[finding.kind]();
  return { fact: facts.filter(Boolean).join(" "), question };
}

/** The board of the finding's step, with its squares marked. Null where there is nothing on it. */
export function drawFinding(
  { run: { board, n } }: Replay,
  { queens, leftovers, squares, kind }: Finding,
): string | null {
  if (!board || queens.length + squares.length === 0) return null;
  const signOf = (square: Square): string => {
    const isHere = (queen: Square): boolean => isSameSquare(queen, square);
    if (queens.some(isHere)) return "Q";
    return leftovers.some(isHere) ? "q" : ".";
  };
  const rows = range(n).map((row) =>
    range(n)
      .map((column) => signOf({ row, column }))
      .join(""),
  );
  const onBoard = squares.filter((square) => isOnBoard(square, n));
  const isAttack = onBoard.length === 2 && kind !== "wrong-line";
  const drawing = drawBoard(rows, isAttack ? onBoard : onBoard.slice(-1), axesOf(board.holder));
  const { holder } = board;
  const isPlain = holder.turn !== null && holder.origin.row + holder.origin.column === 0;
  const legend = [
    !isPlain && describeHolder(holder),
    rows.join("").includes("q") && `A q is left over in \`${holder.name}\`.`,
  ];
  return `${drawing}\n${compact(legend).join(" ")}`.trimEnd();
}
