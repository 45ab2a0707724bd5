// From the outcomes at all sizes to one verdict. A cause is named only where they support it.
import type ts from "typescript";
import type { Fault } from "../kata/check-answer";
import { expectedBoards, expectedCount, LEETCODE_MAX_N, oneDiagonalCount } from "../kata/problems";
import type { Program } from "../runner/program";
import type { Log } from "../runner/solution-process";
import { lineOf, positionAt } from "../runner/syntax";
import { failed, type Outcome, type Verdict } from "../runner/trial";
import { formatTable, formatTime, indent, quoteLine } from "../terminal/format";
import { blameSurroundings } from "./notes";

export interface Evidence {
  /** In the order of the calls. The first that fails gives the verdict. */
  outcomes: Outcome[];
  /** The sizes with that verdict again, smallest first, each on a fresh load, until one fails. */
  fresh: Outcome[];
  demos: ts.Statement[];
  /** The demo call without which the file would load. */
  demoLine?: number;
  logs: Log[];
}

export interface Diagnosis {
  verdict: Verdict;
  /** The smallest size that shows the verdict. */
  n: number | null;
  cause: Fault["cause"] | "leaked-state" | "unchecked-diagonal" | "middle-column";
  message: string;
  line: number | null;
  /** Whether there may be a slip in the search. Not so if it is only slow, or never got to run. */
  mayBeSlip: boolean;
}

const LEAK =
  "Something outside the function keeps its value from call to call. LeetCode runs all its cases " +
  'on one loaded copy, which is why such code "passes Run, fails Submit".';
const BEYOND_LEETCODE =
  `It passes n = 1 to ${LEETCODE_MAX_N}, which is all that LeetCode asks. If it looks its answers ` +
  "up, or has arrays of a fixed size, this is where they end.";

type Pattern = [cause: Diagnosis["cause"], predict: (n: number) => number, text: string];
const fromMiddle = (n: number): number =>
  (expectedBoards(n) ?? []).filter(([top]) => 2 * top.indexOf("Q") === n - 1).length;
const ONE_DIAGONAL = "These are the counts of a search that checks only one of the two diagonals.";
const MIDDLE = "at each odd n, by the boards whose first queen is in the middle column.";
const PATTERNS: Pattern[] = [
  ["unchecked-diagonal", oneDiagonalCount, ONE_DIAGONAL],
  ["middle-column", (n): number => expectedCount(n) + fromMiddle(n), `Too high ${MIDDLE}`],
  ["middle-column", (n): number => expectedCount(n) - fromMiddle(n), `Too low ${MIDDLE}`],
];

/** The known mistake that predicts the count at every size, if there is one. */
function findPattern(outcomes: Outcome[]): Pattern | undefined {
  // Fewer than seven sizes hold only one telling odd n, and that could match by chance.
  if (outcomes.length < 7 || outcomes.length > LEETCODE_MAX_N) return undefined;
  // Many solutions answer n = 1, 2 and 3 without searching, and so get them right anyway.
  return PATTERNS.find(([, predict]) =>
    outcomes.every((each) => each.count === predict(each.n!) || (each.n! <= 3 && !failed(each))),
  );
}

/** The outcomes that show the verdict, smallest size first. Empty if all passed. */
export function failuresBySize(outcomes: Outcome[]): Outcome[] {
  const verdict = outcomes.find(failed)?.verdict;
  return outcomes.filter((outcome) => outcome.verdict === verdict).sort((a, b) => a.n! - b.n!);
}

function countsBySize(outcomes: Outcome[]): string {
  const sorted = outcomes.toSorted((a, b) => a.n! - b.n!);
  const rows = [
    ["n", ...sorted.map(({ n }) => String(n))],
    ["expected", ...sorted.map(({ n }) => String(expectedCount(n!)))],
    ["got", ...sorted.map(({ count }) => String(count ?? "-"))],
  ];
  return indent(formatTable(rows));
}

export function diagnose(program: Program, evidence: Evidence): Diagnosis {
  const { outcomes, fresh, demos } = evidence;
  const [smallest] = failuresBySize(outcomes);
  if (!smallest) {
    const message = `Right for n = 1 to ${outcomes.length}, all on one loaded copy.`;
    return { verdict: "accepted", n: null, cause: null, message, line: null, mayBeSlip: false };
  }

  const { n, verdict, count, fault, failure } = smallest;
  let { line = null, column }: { line?: number | null; column?: number } = failure?.position ?? {};
  const isHere = (demo: ts.Statement): boolean =>
    lineOf(demo) <= line! && line! <= positionAt(program.tree, demo.end).line;
  const demoLine = evidence.demoLine ?? demos.filter(isHere).map(lineOf)[0];
  if (demoLine && !line) [line, column] = [demoLine, undefined];

  const symptom = [(failure ?? fault)!.message, line && quoteLine(program.text, line, column)];
  const conclude = (cause: Diagnosis["cause"], parts: unknown[], mayBeSlip = true): Diagnosis => {
    const message = parts.filter(Boolean).join("\n\n");
    return { verdict, n, cause, message, line, mayBeSlip };
  };

  const outsideCause = failure && blameSurroundings(program, failure.message);
  if (outsideCause) return conclude(null, [...symptom, outsideCause], false);
  if (demoLine) {
    const blame = `This comes from line ${demoLine}, which tries the solution out as the file loads. LeetCode makes its own calls, so remove it.`;
    return conclude(null, [...symptom, blame], verdict === "runtime-error" && line !== demoLine);
  }
  if (n === null) return conclude(null, symptom, verdict !== "compile-error");

  if (fresh.length > 0 && !failed(fresh[0])) {
    const earlier = outcomes.slice(0, outcomes.indexOf(smallest)).map((each) => `n = ${each.n}`);
    earlier.unshift(...demos.map((demo) => `the call on line ${lineOf(demo)}`));
    const contrast = `On a fresh load n = ${n} is right. It fails after ${earlier.join(", ")}.`;
    // The boards themselves are fine here, so a drawing of one would point the wrong way.
    const isMiscount = count !== null && count !== expectedCount(n);
    const brief = isMiscount ? [`Expected ${expectedCount(n)}, got ${count}.`] : symptom;
    const alsoWrong = fresh.find(failed);
    if (!alsoWrong) return conclude("leaked-state", [...brief, `${contrast} ${LEAK}`]);
    const more = `But leaked state is not the whole story: n = ${alsoWrong.n} fails on a fresh load too.`;
    return conclude(null, [...brief, `${contrast} ${more}`]);
  }

  if (verdict.endsWith("limit")) {
    const { n: firstN, failure: first } = outcomes.find(failed)!;
    if (firstN !== n) symptom[0] = `n = ${firstN}: ${first!.message}\nn = ${n}: ${symptom[0]}`;
    const before = outcomes.find((each) => each.n === n - 1 && !failed(each))?.milliseconds ?? 0;
    const growth = `It is right up to n = ${n - 1}, which took ${formatTime(before)}. So the search works, but does too much for this size. Could it give up on a board sooner?`;
    return before > 20 ? conclude(null, [...symptom, growth], false) : conclude(null, symptom);
  }

  const [patternCause = null, , pattern] = findPattern(outcomes) ?? [];
  const table = fault && (pattern || !fault.cause) && countsBySize(outcomes);
  const remarks = [table, pattern, n > LEETCODE_MAX_N && BEYOND_LEETCODE];
  return conclude(fault?.cause ?? patternCause, [...symptom, ...remarks], n <= LEETCODE_MAX_N);
}
