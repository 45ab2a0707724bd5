import { expectedCount } from "../catalog/expected";
import { LEETCODE_MAX_N } from "../catalog/problems";
import { explainFault } from "../checking/explain-fault";
import type { Fault } from "../checking/faults";
import type { Source } from "../loading/read-source";
import { formatTable, indent } from "../terminal/format";
import { type CountPattern, findCountPattern } from "./count-patterns";
import { type Evidence, failed, failuresBySize, type Outcome, type Verdict } from "./evidence";
import { explainFailure } from "./explain-failure";

export type Cause = Exclude<Fault["kind"], "wrong-count"> | CountPattern["cause"] | "leaked-state";

export interface Diagnosis {
  verdict: Verdict;
  /** The smallest size that shows the verdict. */
  n: number | null;
  cause: Cause | null;
  message: string;
  line: number | null;
}

const LEAK =
  "Something outside the function keeps its value from call to call. LeetCode runs all its cases " +
  'on one loaded copy, which is why such code "passes Run, fails Submit". Declare all state ' +
  "inside the function.";

const BEYOND_LEETCODE =
  `It passes n = 1 to ${LEETCODE_MAX_N}, which is all that LeetCode asks. If it looks its answers ` +
  "up, or has arrays of a fixed size, this is where they end.";

function countsBySize(outcomes: Outcome[]): string {
  const sorted = outcomes.toSorted((a, b) => a.n - b.n);
  const rows = [
    ["n", ...sorted.map(({ n }) => String(n))],
    ["expected", ...sorted.map(({ n }) => String(expectedCount(n)))],
    ["got", ...sorted.map(({ count }) => String(count ?? "-"))],
  ];
  return indent(formatTable(rows, ["left", ...sorted.map(() => "right" as const)]));
}

function describe(source: Source, { n, count, fault, failure }: Outcome): string {
  if (failure) return explainFailure(source, failure);
  // The hints are for first mistakes, which a solution that passes LeetCode's sizes has not made.
  const pastHints = n > LEETCODE_MAX_N && "hint" in fault!;
  return explainFault(n, pastHints ? { ...fault, hint: undefined } : fault!, count);
}

/** Names a cause only where the evidence over all the sizes supports it. */
export function diagnose(source: Source, { outcomes, fresh }: Evidence): Diagnosis {
  if (!outcomes.some(failed)) {
    const message = `Right for n = 1 to ${outcomes.length}, all on one loaded copy.`;
    return { verdict: "accepted", n: null, cause: null, message, line: null };
  }

  const [smallest] = failuresBySize(outcomes);
  const { n, verdict, count, fault, failure } = smallest;
  const symptom = describe(source, smallest);
  const conclude = (cause: Cause | null, ...paragraphs: string[]): Diagnosis => ({
    verdict,
    n,
    cause,
    message: paragraphs.join("\n\n"),
    line: failure?.position?.line ?? null,
  });

  if (fresh.length > 0 && !failed(fresh[0])) {
    const earlier = outcomes.slice(
      0,
      outcomes.findIndex((outcome) => outcome.n === n),
    );
    const contrast = `On a fresh load n = ${n} is right. It fails after n = ${earlier.map((each) => each.n).join(", ")}.`;
    // The boards themselves are fine here, so a drawing of one would point the wrong way.
    const brief =
      count === null || count === expectedCount(n)
        ? symptom
        : explainFault(n, { kind: "wrong-count" }, count);
    const alsoWrong = fresh.find(failed);
    return alsoWrong
      ? conclude(
          null,
          brief,
          `${contrast} But leaked state is not the whole story: n = ${alsoWrong.n} fails on a fresh load too.`,
        )
      : conclude("leaked-state", brief, `${contrast} ${LEAK}`);
  }

  const first = outcomes.find(failed)!;
  if (verdict === "time-limit" && first !== smallest) {
    const cutShort = `At n = ${first.n}, the first case: ${first.failure!.message}`;
    return conclude(null, `${cutShort}\nEven at n = ${n}: ${symptom}`);
  }
  if (!fault) {
    return conclude(
      null,
      symptom,
      ...(n > LEETCODE_MAX_N && verdict === "runtime-error" ? [BEYOND_LEETCODE] : []),
    );
  }

  const pattern = findCountPattern(outcomes);
  const remarks = [];
  if (pattern) remarks.push(pattern.explanation);
  if (n > LEETCODE_MAX_N) remarks.push(BEYOND_LEETCODE);
  if (fault.kind === "wrong-count") {
    return conclude(pattern?.cause ?? null, symptom, countsBySize(outcomes), ...remarks);
  }
  return conclude(fault.kind, symptom, ...(pattern ? [countsBySize(outcomes)] : []), ...remarks);
}
