// Records a run, and holds it to the rules. The judge and the trace page both start here.
import type { Camera } from "../recording/record";
import type { Watch } from "../recording/watch";
import { failed, isOverLimit, trial } from "../runner/trial";
import { compileUnchecked } from "../source/compile";
import { withoutDemos } from "../source/instrument";
import type { SearchEvent } from "./events";
import { isUnstarted, plainFacts } from "./facts";
import type { Finding } from "./finding";
import { comesBack, staysANumber } from "./rules/answer";
import { everyFull, onlyFull } from "./rules/boards";
import { ends, throwsNothing } from "./rules/ending";
import {
  keepsGiven,
  oneAtATime,
  onlyOnce,
  onNextLine,
  onTheBoard,
  unattacked,
} from "./rules/queens";
import { everyFreeSquare } from "./rules/squares";
import { Search } from "./search";

export interface Replay {
  run: Watch;
  /** Null where no variable is seen to hold a queen. */
  search: Search | null;
  outcome: "right" | "wrong" | "endless";
}

type Rule = (search: Search, event: SearchEvent) => Finding | undefined;

/** A queen may be placed only to be tested, so most rules wait until the search builds on her. */
const RULES: Partial<Record<SearchEvent["kind"], Rule[]>> = {
  place: [oneAtATime, onNextLine],
  "go-on": [onTheBoard, unattacked, onlyOnce],
  take: [onTheBoard, unattacked, onlyOnce, onlyFull],
  "take-back": [keepsGiven],
};

/** For a run that was too long to record. The page's caption quotes it. */
const SECONDS_UNWATCHED = 1;

/** A right file can be too long to record, so one that was cut short runs again, unwatched. */
async function outcomeOf(
  { solution, program, problem }: Camera,
  { timeline, n }: Watch,
): Promise<Replay["outcome"]> {
  const { stop } = timeline.recording;
  if (!stop || stop.kind === "error") return timeline.isRight ? "right" : "wrong";
  const runnable = compileUnchecked(withoutDemos(program, problem), problem);
  const [outcome] = await trial(solution, runnable, [n], { seconds: () => SECONDS_UNWATCHED });
  const fillsStack = outcome.failure?.message.startsWith("RangeError");
  if (isOverLimit(outcome.verdict) || fillsStack) return "endless";
  return failed(outcome) ? "wrong" : "right";
}

export async function replay(camera: Camera, n: number, maxSteps?: number): Promise<Replay> {
  const run = await camera.record(n, maxSteps);
  const search = run.board?.queens.length ? new Search(run, run.board) : null;
  return { run, search, outcome: await outcomeOf(camera, run) };
}

/** The first event that breaks a rule. */
function breachOfEvents(search: Search): Finding | undefined {
  for (const event of search.events) {
    for (const rule of RULES[event.kind] ?? []) {
      const finding = rule(search, event);
      if (finding) return { ...finding, noticedAt: event.step };
    }
  }
  return undefined;
}

/** The first in time. What follows a breach may be its effect, and so proves little. */
export function firstBreachIn(search: Search): Finding | undefined {
  const timeOf = (finding?: Finding): number => finding?.noticedAt ?? finding?.step ?? Infinity;
  let first = breachOfEvents(search);
  // What a board never gets is no event, and shows only beside the whole run.
  for (const visit of search.visits) {
    if (visit.steps.length === 0 || visit.steps[0] > timeOf(first)) continue;
    const finding = everyFull(search, visit) ?? everyFreeSquare(search, visit);
    if (timeOf(finding) < timeOf(first)) first = finding;
  }
  return first;
}

/** Only for a run that gives no right answer: a right one may go about it as it likes. */
export function firstFinding({ run, search, outcome }: Replay): Finding {
  const breach =
    (search && firstBreachIn(search)) ??
    throwsNothing(run) ??
    (outcome === "endless" ? ends(run) : undefined) ??
    staysANumber(run);
  if (breach) return breach;

  const facts = plainFacts(run);
  const result = comesBack(run, search);
  // Where no queen is seen at work, what never ran may say more than the answer does.
  const isIdle = !search && (facts.line !== null || run.board !== null || isUnstarted(run));
  return result && !isIdle ? result : facts;
}
