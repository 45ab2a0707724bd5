// Recorded values, in words.
import { truncate } from "lodash";
import { listOf, plural } from "../kata/describe";
import { showValue, type Value } from "../recording/value";
import type { Watch } from "../recording/watch";
import { findSearch, namesOf } from "../source/calls";
import type { Change, Seen, Test } from "./finding";
import { argumentsOf, resultOf } from "./readings";

const MAX_QUOTED = 36;
const MAX_VALUES = 4;
const CALLS_SHOWN = 3;

function shorten(text: string): string {
  return truncate(text.replace(/\s+/g, " "), { length: MAX_QUOTED, omission: "…" });
}

export function show(value: Value): string {
  return shorten(showValue(value));
}

export function quote(code: string): string {
  return `\`${shorten(code)}\``;
}

/** Empty if there are no values. */
export function wordValues(opening: string, values: Seen[]): string {
  const each = values
    .slice(0, MAX_VALUES)
    .map(({ code, value }) => `${quote(code)} is ${show(value)}`);
  return each.length > 0 ? `${opening} ${listOf(each)}.` : "";
}

export function wordTest(test: Test | undefined): string {
  if (!test) return "";
  const { code, value, line, operands, returnedOn } = test;
  const subject = code.length > MAX_QUOTED ? `The test on line ${line}` : quote(code);
  const result = `${subject} gives ${show(value)}`;
  const helper = returnedOn ? ` The helper returns on line ${returnedOn}.` : "";
  return (wordValues(`${result}, where`, operands) || `${result}.`) + helper;
}

/** Empty for a grid, which is too long to quote, and which the drawing shows. */
export function wordChange([then, now]: Change): string {
  const isLong = [then, now].some(({ value }) => showValue(value).length > MAX_QUOTED);
  return isLong
    ? ""
    : `${quote(then.code)} was ${show(then.value)} before, and is ${show(now.value)} now.`;
}

export function wordAnswer({ timeline }: Watch): string {
  const { check } = timeline.recording;
  if (!check) return "";
  const { fault, count } = check;
  if (!fault?.cause) return `The function returns ${count}.`;
  if (fault.cause === "wrong-type") return `The function returns ${fault.got}.`;
  if (fault.cause === "malformed-board") return `A board comes back as ${fault.got}.`;
  const flaws = {
    "attacking-queens": ", with an attack on at least one",
    "duplicate-board": ", not all different",
    "missing-boards": "",
  };
  return `The function returns ${plural(count!, "board")}${flaws[fault.cause]}.`;
}

export function wordCalls(run: Watch): string {
  const { calls } = run.timeline.recording;
  const search = findSearch(run.tree);
  if (!search) return "No function calls itself in this run.";
  const name = namesOf(search)[0].replace(".", "");
  if (calls.length === 0) return `\`${name}\` never starts in this run.`;

  const lines = calls.slice(0, CALLS_SHOWN).map((_, call) => {
    const given = argumentsOf(run, call).map(({ value }) => show(value));
    const result = run.timeline.hasEnded(call) ? resultOf(run, call) : undefined;
    const ending = result === undefined ? "" : ` returns ${show(result.value)}`;
    return `\n  ${name}(${shorten(given.join(", "))})${ending}`;
  });
  return `\`${name}\` runs ${plural(calls.length, "time")}, first as:${lines.join("")}`;
}
