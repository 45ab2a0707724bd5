// From the outcomes at all sizes to one verdict. A cause is named only where they support it.
import type ts from "typescript";
import { expectedBoards, expectedCount, LEETCODE_MAX_N, oneDiagonalCount } from "../kata/problems";
import { failed, isOverLimit, type Outcome } from "../runner/trial";
import type { Authorship } from "../source/authorship";
import type { Program } from "../source/program";
import { lineOf } from "../source/syntax";
import { type Evidence, failuresBySize } from "./evidence";
import type { Diagnosis, Explanation, KnownMistake } from "./findings";
import { blameSurroundings } from "./surroundings";

interface Facts extends Evidence {
  program: Program;
  demos: ts.Statement[];
  authorship: Authorship;
}

/** Returns null unless the facts show that its explanation is the one for the symptom. */
type Explainer = (symptom: Outcome, facts: Facts) => Explanation | null;

/** The first that has an explanation is believed. */
const EXPLAINERS: Explainer[] = [
  blameGaps,
  ({ failure }, { program }): Explanation | null =>
    failure ? blameSurroundings(failure, program) : null,
  blameDemo,
  blameLeak,
  blameSlowness,
  blameKnownMistake,
  blameSize,
];

export function diagnose(facts: Facts): Diagnosis {
  const [symptom] = failuresBySize(facts.outcomes);
  if (!symptom) {
    const nothing = { n: null, symptom: null, explanation: null, cause: null, line: null };
    return { verdict: "accepted", ...nothing };
  }

  const explanations = EXPLAINERS.map((explain) => explain(symptom, facts));
  const explanation = explanations.find((each) => each !== null) ?? null;
  const position = positionOf(symptom, explanation);
  const { verdict, n } = symptom;
  return { verdict, n, symptom, explanation, cause: causeOf(symptom, explanation), ...position };
}

function positionOf(
  { failure }: Outcome,
  explanation: Explanation | null,
): Pick<Diagnosis, "line" | "column"> {
  if (explanation?.kind === "unfinished") return { line: explanation.todos[0] };
  return failure?.position ?? { line: explanation?.kind === "demo" ? explanation.line : null };
}

function causeOf({ fault }: Outcome, explanation: Explanation | null): Diagnosis["cause"] {
  if (explanation?.kind === "leak") return explanation.alsoWrongAt === null ? "leaked-state" : null;
  if (fault?.cause) return fault.cause;
  switch (explanation?.kind) {
    case "one-diagonal":
      return "unchecked-diagonal";
    case "middle-doubled":
    case "middle-dropped":
      return "middle-column";
    default:
      return null;
  }
}

/** Does the explanation lie outside the search, so that there is no use in looking at its parts? */
export function isExplainedAway({ explanation }: Diagnosis): boolean {
  const kinds: Explanation["kind"][] = [
    "untouched",
    "unfinished",
    "demo",
    "preloaded-library",
    "older-node",
    "not-utf-8",
    "outside-markers",
    "beyond-leetcode",
  ];
  return explanation !== null && kinds.includes(explanation.kind);
}

/** Is a search for a repair worth its time? Not if the file is only slow, or never got to run. */
export function mayBeSlip(diagnosis: Diagnosis): boolean {
  const { verdict, explanation, symptom } = diagnosis;
  if (verdict === "accepted" || isExplainedAway(diagnosis) || explanation?.kind === "too-slow") {
    return false;
  }
  return verdict !== "compile-error" || symptom!.failure!.isAboutTypes;
}

/** While a gap is open, only the compiler can tell whether the other answers are any good. */
function blameGaps({ verdict, failure }: Outcome, { authorship }: Facts): Explanation | null {
  const { untouched, openTodos, supplied } = authorship;
  if (untouched) return { kind: "untouched", what: untouched };
  const isOwnError = verdict === "compile-error" && !supplied.has(failure!.position?.line ?? 0);
  return openTodos.length > 0 && !isOwnError ? { kind: "unfinished", todos: openTodos } : null;
}

function blameDemo(_: Outcome, { fatalDemo }: Facts): Explanation | null {
  return fatalDemo ? { kind: "demo", line: lineOf(fatalDemo) } : null;
}

function blameLeak(symptom: Outcome, facts: Facts): Explanation | null {
  const { outcomes, onFreshLoads = [], demos } = facts;
  const isRightOnFreshLoad = onFreshLoads.length > 0 && !failed(onFreshLoads[0]);
  if (!isRightOnFreshLoad) return null;
  return {
    kind: "leak",
    demoLines: demos.map(lineOf),
    earlierSizes: outcomes.slice(0, outcomes.indexOf(symptom)).map(({ n }) => n!),
    alsoWrongAt: onFreshLoads.find(failed)?.n ?? null,
  };
}

/** One size cannot take a search from less than this to the limit. That would be an endless loop. */
const SLOW_MILLISECONDS = 20;

function blameSlowness({ verdict, n }: Outcome, { outcomes }: Facts): Explanation | null {
  if (!isOverLimit(verdict) || n === null) return null;
  const lastRight = n - 1;
  const before = outcomes.find((outcome) => outcome.n === lastRight && !failed(outcome));
  const milliseconds = before?.milliseconds ?? 0;
  return milliseconds > SLOW_MILLISECONDS ? { kind: "too-slow", lastRight, milliseconds } : null;
}

function boardsFromMiddle(n: number): number {
  const middle = (n - 1) / 2;
  return expectedBoards(n)!.filter(([topRow]) => topRow.indexOf("Q") === middle).length;
}

const KNOWN_MISTAKES: (KnownMistake & { countAt: (n: number) => number })[] = [
  { kind: "one-diagonal", countAt: oneDiagonalCount },
  { kind: "middle-doubled", countAt: (n) => expectedCount(n) + boardsFromMiddle(n) },
  { kind: "middle-dropped", countAt: (n) => expectedCount(n) - boardsFromMiddle(n) },
];

/** Fewer sizes hold only one telling odd n, and that could match by chance. */
const SIZES_FOR_A_PATTERN = 7;
/** Many solutions answer up to this size without searching, and so get it right anyway. */
const LARGEST_SPECIAL_CASE = 3;

function blameKnownMistake(_: Outcome, { outcomes }: Facts): Explanation | null {
  if (outcomes.length < SIZES_FOR_A_PATTERN || outcomes.length > LEETCODE_MAX_N) return null;
  const telling = outcomes.filter((each) => each.n! > LARGEST_SPECIAL_CASE || failed(each));
  const mistake = KNOWN_MISTAKES.find(({ countAt }) =>
    telling.every(({ n, count }) => count === countAt(n!)),
  );
  return mistake ? { kind: mistake.kind } : null;
}

function blameSize({ verdict, n }: Outcome): Explanation | null {
  const isBeyond = n !== null && n > LEETCODE_MAX_N;
  return isBeyond && !isOverLimit(verdict) ? { kind: "beyond-leetcode" } : null;
}
