// A finding in words: what was seen, and one question. Nothing here concludes anything.
import { compact, trimEnd } from "lodash";
import type { Square } from "../kata/boards";
import {
  type Axes,
  nameLine,
  nameSharedLine,
  nameSquare,
  plural,
  ROWS_AND_COLUMNS,
} from "../kata/describe";
import { axesOf } from "../recording/board/holder";
import type { Finding, Kind, Part } from "./finding";
import { quote, show, wordAnswer, wordCalls, wordChange, wordTest, wordValues } from "./quotes";
import type { Replay } from "./replay";

export interface Words {
  fact: string;
  question: string;
}

const ABOUT_A_TEST = "What should this test give, and when?";
const RANGE = "Which should be the first and the last square that is tried?";
const GO_ON = "All the solutions are wanted. What should happen once one has been found?";

/** For each kind its question, and others for where its part is known. */
const QUESTIONS: Record<Kind, { any: string } & Partial<Record<Part, string>>> = {
  throws: {
    any: "Which value here is not what you expect, and where does it come from?",
    names: "Where is that declared, and what is it there?",
  },
  "endless-calls": {
    any: "What should be different for the next call, and which call should be the last?",
  },
  "endless-loop": { any: "What should change in every turn, so that the loop ends?" },
  "wrong-level": { any: "What should the next call be given?" },
  "wrong-line": {
    any: "Where does this queen belong, and what should happen if she has no square there?",
  },
  "several-queens": { any: "How many different arrays are its rows? Look at where they are made." },
  "off-board": { any: RANGE, stops: "How can the search tell that the board is full?" },
  repeated: { any: "How could each board be reached in only one way?" },
  attacked: { any: "Which test should reject that square, and what does it look at?" },
  refused: { any: "Why is that square rejected?", tries: RANGE, continues: GO_ON },
  skipped: {
    any: "Where is the next queen's square picked, and why is this one left out?",
    tries: RANGE,
    continues: GO_ON,
    recurses: "When a queen has had her turn, how does she get her next square?",
  },
  "left-loop": { any: "When one square has had its turn, how does the next get one?" },
  "moved-cursor": { any: "When a call comes back, at which square should its caller's loop be?" },
  stalled: { any: "Once this queen stands, what should happen for the next?", continues: GO_ON },
  "stale-mark": {
    any: "Where is that change undone, and does every way out of the loop's body pass there?",
  },
  "lost-mark": { any: "Whose mark should be taken away here, and when?" },
  "short-board": {
    any: "How many queens stand when a board is done, and what does this test see then?",
  },
  "not-taken": {
    any: "What should happen for every full board?",
    stops: "How can the search tell that the board is full, and what should it do then?",
  },
  "not-a-number": { any: "Which of these should be a number, and where does it come from?" },
  "lost-count": { any: "What should this call give back, and where is that added up?" },
  "wrong-result": {
    any: "Follow one solution to the last `return`. What becomes of it?",
  },
  leak: {
    any: "LeetCode calls one loaded copy again and again. What does the second call start with?",
  },
  facts: {
    any: "Which lines try each square, test it against every queen, go on, and come back?",
  },
};

function wordAttack([a, b]: Square[], axes: Axes): string {
  if (axes === ROWS_AND_COLUMNS) return nameSharedLine(a, b);
  const axis = (["row", "column"] as const).find((each) => a[each] === b[each]);
  return axis ? nameLine(axis, a[axis], axes) : "a diagonal";
}

function wordTally({ tally, part }: Finding, here: string): string {
  if (!tally) return "";
  const opening = part ? `${here} takes this solution. In all, the` : "The";
  const half = tally.isHalved ? ", with its first queen on only one half of her line" : "";
  return `${opening} search takes ${plural(tally.boards, "full board")}${half}.`;
}

function factsOf({ run, search }: Replay, finding: Finding): (string | false)[] {
  const { kind, n, squares, queens, values, test, change, otherLine, line, tally } = finding;
  const axes = run.board ? axesOf(run.board.holder) : ROWS_AND_COLUMNS;
  const names = squares.map((each) => nameSquare(each, axes));
  const [other, square] = [names[0], names.at(-1)];
  const variable = change && quote(change[0].code);
  const [then, now] = change?.map(({ value }) => show(value)) ?? [];
  // In an exercise, a line that was supplied is not the one to look at.
  const here = line === null ? "A line of the exercise" : "This line";

  switch (kind) {
    case "throws":
      return [
        `${here} throws ${trimEnd(run.timeline.recording.stop!.message, ".")}.`,
        wordValues(
          otherLine === line ? "At that moment," : `At that moment, on line ${otherLine},`,
          values,
        ),
      ];
    case "endless-calls":
      return [
        `${here} makes calls inside one another that do not come back.`,
        wordValues("In one,", values.slice(0, values.length / 2)),
        wordValues("In the next,", values.slice(values.length / 2)),
      ];
    case "endless-loop":
      return [
        `${here} has a loop that repeated until it was stopped.`,
        wordValues("At its last test,", values),
      ];
    case "wrong-level":
      return [
        `${variable} is ${then} for one queen, and ${now} in the call that looks for the next.`,
      ];
    case "wrong-line": {
      const who = squares.length > 1 ? `The queen after the one on ${other}` : "The first queen";
      const due = nameLine(search!.lines.along, search!.lines.at(queens.length - 1), axes);
      return [`${who} is put on ${square}, and not on ${due}.`];
    }
    case "several-queens":
      return [`${here} makes a queen appear in ${squares.length} rows of the grid at once.`];
    case "off-board":
      return [`A queen is put on ${square}, which is off the board, and the search keeps her.`];
    case "repeated":
      return [`The search has had these same ${queens.length} queens before.`];
    case "attacked":
      return [
        `The search keeps a queen on ${square}, with one on ${other}.`,
        `The two share ${wordAttack(squares, axes)}.`,
        wordTest(test),
      ];
    case "refused":
    case "skipped":
      return [
        queens.length > 0 ? "With these queens," : "On the empty board,",
        `${square} is free, but it never gets a queen.`,
        wordTest(test),
      ];
    case "left-loop":
      return [`${here} leaves the loop, and ${square} never gets its turn.`];
    case "moved-cursor":
      return [
        `${variable} is ${then} as the loop makes a call, and ${now} when that is back.`,
        `So ${square} never gets its turn.`,
      ];
    case "stalled":
      return [
        `The search goes no further than ${plural(queens.length, "queen")} here, though ${square} is free.`,
        wordTest(test),
      ];
    case "stale-mark":
      return [
        `${here} changed ${variable} for the queen on ${other}.`,
        "The search is done with her, but the change is not undone.",
        wordChange(change!),
        other !== square && `She attacks ${square}, which gets no queen.`,
        otherLine !== undefined && `Line ${otherLine} left a turn of the loop early.`,
      ];
    case "lost-mark":
      return [
        `${here} takes the mark of the queen on ${square} out of ${variable}, while the search still builds on her.`,
        wordChange(change!),
      ];
    case "short-board":
      return [
        `Line ${otherLine} takes this board as a solution, with only ${queens.length} of its ${n} queens.`,
        wordTest(test),
      ];
    case "not-taken":
      return [
        "This board is a solution, but nothing counts it, stores it or returns it.",
        wordTest(test),
      ];
    case "not-a-number":
      return [`${here} makes ${variable} NaN.`, wordValues("Before it,", [change![0], ...values])];
    case "lost-count":
      return [
        `This call returns ${show(values[0].value)}, though the search has taken ${plural(tally!.boards, "solution")} inside it.`,
      ];
    case "wrong-result":
      return [wordTally(finding, here), wordAnswer(run)];
    case "leak":
      return [`${variable} is ${then} as the first call begins, and ${now} as it ends.`];
    case "facts":
      return [
        test !== undefined && `A statement on line ${otherLine} never runs.`,
        wordTest(test),
        run.board !== null && !search && `\`${run.board.holder.name}\` never gets a queen.`,
        wordAnswer(run),
        wordCalls(run),
      ];
  }
}

function questionOf({ kind, part, line }: Finding): string {
  if (kind === "facts" && line !== null) return ABOUT_A_TEST;
  return QUESTIONS[kind][part ?? "any"] ?? QUESTIONS[kind].any;
}

export function wordFinding(replay: Replay, finding: Finding): Words {
  return { fact: compact(factsOf(replay, finding)).join(" "), question: questionOf(finding) };
}
