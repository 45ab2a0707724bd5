// What the judge finds out, as data. The files in wording/ turn it into sentences.
import type { Fault } from "../kata/check-answer";
import type { Position } from "../kata/errors";
import type { Problem } from "../kata/problems";
import type { Log } from "../runner/solution-process";
import type { Outcome, Verdict } from "../runner/trial";
import type { Authorship } from "../source/authorship";
import type { PastingChange } from "../source/pasting";

/** The error comes from around the solution, and not from its search. */
export type Surroundings =
  | { kind: "preloaded-library" | "older-node" | "not-utf-8" }
  | { kind: "outside-markers"; name: string; line: number };

/** A size is right on a fresh load, and wrong after these calls. */
export interface Leak {
  kind: "leak";
  demoLines: number[];
  earlierSizes: number[];
  /** A size that is wrong on a fresh load too, so that the leak is not the only fault. */
  alsoWrongAt: number | null;
}

/** A mistake that predicts the count at every size. */
export type KnownMistake = { kind: "one-diagonal" | "middle-doubled" | "middle-dropped" };

/** Why a file fails, where the evidence shows it. */
export type Explanation =
  | Surroundings
  | Leak
  | KnownMistake
  | { kind: "untouched"; what: "starter" | "exercise" }
  | { kind: "unfinished"; todos: number[] }
  | { kind: "demo"; line: number }
  | { kind: "too-slow"; lastRight: number; milliseconds: number }
  | { kind: "beyond-leetcode" };

export type Note = PastingChange | { kind: "both-problems" | "flood-of-logs" | "garbled" };

export interface Diagnosis {
  verdict: Verdict;
  /** The smallest size that shows the verdict. */
  n: number | null;
  /** What happened at that size. Null for a file that is accepted. */
  symptom: Outcome | null;
  explanation: Explanation | null;
  cause: Fault["cause"] | "leaked-state" | "unchecked-diagonal" | "middle-column";
  /** Where it failed, if an error, a demo call or an open TODO tells. */
  line: number | null;
  column?: Position["column"];
}

/** No line that an exercise supplied is ever named. */
export interface Judgement extends Diagnosis, Authorship {
  problem: Problem | null;
  /** In the order of the calls. */
  outcomes: Outcome[];
  notes: Note[];
  logs: Log[];
}
