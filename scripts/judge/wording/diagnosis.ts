// The symptom and its explanation, in words.
import { compact, sortBy } from "lodash";
import { listOf } from "../../kata/describe";
import { expectedCount, LEETCODE_MAX_N } from "../../kata/problems";
import { indent } from "../../kata/wrap";
import { failed, isOverLimit, type Outcome } from "../../runner/trial";
import type { Program } from "../../source/program";
import { formatTable, formatTime, paragraphs, quoteLine } from "../../terminal/format";
import type { Explanation, Judgement, Leak } from "../findings";
import type { NextStep } from "../next-step";
import { explainCompileError } from "./compiler";
import { wordFault, wordMiscount } from "./faults";
import { whereTaught, wordNextStep } from "./next-step";

const MIDDLE =
  "at odd n, by the boards whose first queen is in the middle column. Where do their mirror images start, and how often does the search find each?";

/** A breach says more than the symptom's details do, and takes their place. */
export function wordDiagnosis(
  program: Program,
  judgement: Judgement,
  next: NextStep | null = null,
): string {
  const { symptom, explanation, outcomes, line, column } = judgement;
  if (!symptom) {
    return `Right for n = 1 to ${outcomes.length}, called one after another as LeetCode does.`;
  }
  if (explanation?.kind === "untouched") return wordExplanation(explanation, symptom);
  if (explanation?.kind === "unfinished") {
    return paragraphs(quoteLine(program.text, line!), wordExplanation(explanation, symptom));
  }
  const isVague = next?.finding.kind === "facts" && next.finding.line === null;
  if (next && !isVague) {
    const brief = wordInBrief(symptom, judgement, next);
    const step = wordNextStep(program, next);
    return brief ? `${brief}\n\n${step}` : `\n${step}`;
  }
  return paragraphs(
    wordSymptom(symptom, judgement),
    line !== null && quoteLine(program.text, line, column),
    areCountsTelling(symptom, explanation) && tableOfCounts(outcomes),
    explanation
      ? wordExplanation(explanation, symptom)
      : symptom.failure && explainCompileError(program, symptom.failure),
    next && wordNextStep(program, next),
  );
}

/** Empty where the next step says the same. */
function wordInBrief(symptom: Outcome, judgement: Judgement, { finding }: NextStep): string {
  const { explanation, line } = judgement;
  if (finding.kind === "throws" && finding.line === line) return "";
  const isSecondFault = explanation?.kind === "leak" && explanation.alsoWrongAt !== null;
  const [summary] = wordSymptom(symptom, judgement).split("\n");
  const sentences = [
    line === null ? summary : `Line ${line} throws ${summary}.`,
    explanation && !isSecondFault && wordExplanation(explanation, symptom),
  ];
  return compact(sentences).join(" ");
}

function wordSymptom(symptom: Outcome, { problem, explanation, outcomes }: Judgement): string {
  const { n, count, fault, failure } = symptom;
  if (fault) {
    // After a leak the boards themselves are fine, so a drawing of one would point the wrong way.
    const isMiscount = count !== null && count !== expectedCount(n!);
    if (explanation?.kind === "leak" && isMiscount) return wordMiscount(symptom);
    return wordFault(fault, symptom, problem!);
  }

  // A later call gets less time than the first that failed, so each is told with its own limit.
  const first = outcomes.find(failed)!;
  if (first === symptom || !isOverLimit(symptom.verdict)) return failure!.message;
  return `n = ${first.n}: ${first.failure!.message} n = ${n}: ${failure!.message}`;
}

function areCountsTelling({ fault }: Outcome, explanation: Explanation | null): boolean {
  switch (explanation?.kind) {
    case "one-diagonal":
    case "middle-doubled":
    case "middle-dropped":
      return true;
    case "leak":
      return false;
    default:
      return fault?.cause === null;
  }
}

function tableOfCounts(outcomes: Outcome[]): string {
  const sorted = sortBy(outcomes, "n");
  const rows = [
    ["n", ...sorted.map(({ n }) => String(n))],
    ["expected", ...sorted.map(({ n }) => String(expectedCount(n!)))],
    ["got", ...sorted.map(({ count }) => String(count ?? "-"))],
  ];
  return indent(formatTable(rows));
}

function wordExplanation(explanation: Explanation, symptom: Outcome): string {
  switch (explanation.kind) {
    case "untouched":
      return explanation.what === "exercise"
        ? "Write what each TODO asks, and save."
        : `Begin with a function that is given a row, tries each of its squares, and calls itself for the next row. From your first save on, you are told the next step.\nRead: ${whereTaught("recurses")}`;
    case "unfinished": {
      const lines = listOf(explanation.todos.map((line) => `line ${line}`));
      return `Nothing is written yet at ${lines}. The search is judged once each TODO has its code. If you have written that elsewhere, delete the comment.`;
    }
    case "preloaded-library":
      return "LeetCode preloads datastructures-js. This run does not have it, so use an array here.";
    case "older-node":
      return `If that is a feature of Node 22, LeetCode has it. This run, on Node ${process.versions.node}, does not.`;
    case "not-utf-8":
      return "The file is not in UTF-8, which matters outside comments. Save it as UTF-8.";
    case "outside-markers":
      return `${explanation.name} is defined on line ${explanation.line}, outside the markers. Only the lines between them are submitted, so move it there.`;
    case "demo":
      return `This comes from line ${explanation.line}, which tries the solution out as the file loads. The file is right without it, and LeetCode makes its own calls, so remove it.`;
    case "leak":
      return wordLeak(explanation, symptom);
    case "too-slow":
      return `It is right up to n = ${explanation.lastRight}, which took ${formatTime(explanation.milliseconds)}. It does too much for this size.`;
    case "one-diagonal":
      return "These are the counts of a search that checks only one of the two diagonals.";
    case "middle-doubled":
      return `Too high ${MIDDLE}`;
    case "middle-dropped":
      return `Too low ${MIDDLE}`;
    case "beyond-leetcode":
      return `It passes n = 1 to ${LEETCODE_MAX_N}, which is all that LeetCode asks. If it looks its answers up, or has arrays of a fixed size, this is where they end.`;
  }
}

function wordLeak({ demoLines, earlierSizes, alsoWrongAt }: Leak, { n }: Outcome): string {
  const earlier = [
    ...demoLines.map((line) => `the call on line ${line}`),
    ...earlierSizes.map((size) => `n = ${size}`),
  ];
  const contrast = `On a fresh load n = ${n} is right. It fails after ${earlier.join(", ")}.`;
  if (alsoWrongAt !== null) {
    return `${contrast} But leaked state is not the whole story: n = ${alsoWrongAt} fails on a fresh load too.`;
  }
  return `${contrast} Something outside the function keeps its value from call to call. LeetCode runs all its cases on one loaded copy, which is why such code "passes Run, fails Submit".`;
}
