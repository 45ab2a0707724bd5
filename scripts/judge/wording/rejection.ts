// A failure as LeetCode tells it: the input and the two answers, or the error.
import { compact } from "lodash";
import { expectedBoards, expectedCount, type Problem } from "../../kata/problems";
import { cutAt } from "../../kata/wrap";
import { asPlainText, textWidth, wrap } from "../../terminal/format";
import { labelledLines } from "../../terminal/logs";
import type { Rejection } from "../submit";
import { formatVerdict } from "./report";

const ROWS_OF_AN_ANSWER = 3;

function formatAnswer(label: string, answer: unknown): string {
  const text = typeof answer === "number" ? String(answer) : JSON.stringify(answer);
  return cutAt(`${label}${text}`, ROWS_OF_AN_ANSWER * textWidth());
}

function wordDetails({ outcome, output }: Rejection, { id }: Problem): string[] {
  const { n, failure } = outcome;
  if (failure) {
    const place = failure.position ? `Line ${failure.position.line}: ` : "";
    return [wrap(place + failure.message)];
  }
  const expected = id === 51 ? expectedBoards(n!) : expectedCount(n!);
  return [formatAnswer("Output:   ", output), formatAnswer("Expected: ", expected)];
}

export function formatRejection(rejection: Rejection, problem: Problem): string {
  const { verdict, n } = rejection.outcome;
  const details = asPlainText(wordDetails(rejection, problem).join("\n"));
  const printed = rejection.logs.flatMap(labelledLines);
  const heading = printed.length > 0 && "\nYour code printed:";
  return compact([formatVerdict(verdict, n), details, heading, ...printed]).join("\n");
}
