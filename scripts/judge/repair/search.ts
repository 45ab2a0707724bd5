// Looks for the smallest change after which the judge accepts a file: first for one slip, then for
// two. Many copies are screened on small boards, and the few that pass get the judge's own trial.
import { chunk, isEqual, sortBy, uniqBy } from "lodash";
import { ignoreFailure } from "../../kata/errors";
import { SECONDS } from "../../kata/limits";
import { LEETCODE_MAX_N, type Problem, sizesInLeetCodeOrder } from "../../kata/problems";
import type { SolutionProcess } from "../../runner/solution-process";
import { failed, trial } from "../../runner/trial";
import { compile, compileUnchecked } from "../../source/compile";
import type { Edit } from "../../source/edits";
import { withinLimits } from "../../source/limits";
import { isImport } from "../../source/pasting";
import { edited, parse, type Program } from "../../source/program";
import { descendants } from "../../source/syntax";
import { type Change, listChanges } from "./changes";
import { type Copier, copierFor } from "./copies";
import type { Family } from "./family";
import { nearness, SIZES_FOR_NEARNESS } from "./nearness";
import { asSaved, changedLines } from "./patch";
import type { Sample } from "./screen";
import { Screener } from "./screener";
import { type Subject, toSubject } from "./subject";
import { findTwin } from "./twin";

export interface Repair {
  /** The lines of the learner's file that change. An added line counts as the one above it. */
  lines: number[];
  /** The whole file, with only those lines changed. */
  source: string;
  /** One for each slip that it mends. */
  families: Family[];
}

type Skipped = "no-slip" | "too-large" | "too-intricate" | "has-imports";
type CutShort = "out-of-time" | "out-of-work";

export interface SearchResult {
  outcome: "mended" | "not-found" | Skipped | CutShort;
  repair: Repair | null;
}

export interface Case {
  program: Program;
  problem: Problem;
  /** The size at which it failed. */
  n: number;
  /** A repair must pass up to here, and in any case all of LeetCode's sizes. */
  maxN: number;
  /** The line at which the run seemed to go wrong. */
  suspect: number | null;
  /** By `performance.now()`. With Infinity, a limit of work ends the search instead. */
  deadline: number;
}

/** The number of changes grows with the square of a file's size. */
export const MAX_SYNTAX_NODES = 3000;
/** More would be a new solution, and no longer the learner's. */
const MAX_LINES = 5;
// A batch is screened whole. A small one stops sooner after a hit, which tends to come early among
// single changes, and a large one saves round trips to the other process.
const SINGLES_PER_BATCH = 25;
const PAIRS_PER_BATCH = 200;
/** How many of the single changes are tried again with a second one. */
const MAX_LEADS = 20;

export async function findRepair(solution: SolutionProcess, slip: Case): Promise<SearchResult> {
  const nodes = descendants(slip.program.tree);
  if (nodes.length > MAX_SYNTAX_NODES) return { outcome: "too-large", repair: null };
  // Changed copies run without modules, so that a change cannot turn one against the user's files.
  if (nodes.some(isImport)) return { outcome: "has-imports", repair: null };
  try {
    return await new Search(solution, slip).run();
  } catch (error) {
    // The file has compiled once, so what can still fail is our own limit on working with its text.
    return { outcome: "too-intricate", repair: ignoreFailure(error) };
  }
}

/** One change, or two at once. */
type Candidate = Change[];

class Search {
  private readonly written: Subject;
  private readonly compiled: Subject;
  private readonly copyWith: Copier;
  private readonly screener: Screener;
  /** What each candidate that has been screened did, cheapest first. */
  private readonly tried: { candidate: Candidate; samples: Sample[] }[] = [];

  constructor(
    private readonly solution: SolutionProcess,
    private readonly slip: Case,
  ) {
    const { program, problem, n, deadline } = slip;
    const runnable = compileUnchecked(program, problem);
    this.written = toSubject(program.tree, problem);
    this.compiled = toSubject(parse(runnable.code, "js"), problem, runnable);
    this.copyWith = copierFor(this.compiled);
    this.screener = new Screener(solution, runnable, n, deadline);
  }

  async run(): Promise<SearchResult> {
    const changes = withinLimits(() => listChanges(this.compiled, this.slip.suspect));
    const singles = changes.map((change) => [change]);
    let repair = await this.tryInOrder(chunk(singles, SINGLES_PER_BATCH));
    if (!repair && !this.screener.limitReached) {
      const pairs = pairsOf(await this.findLeads(), changes);
      repair = await this.tryInOrder(chunk(pairs, PAIRS_PER_BATCH));
    }
    if (repair) return { outcome: "mended", repair };
    return { outcome: this.screener.limitReached ?? "not-found", repair: null };
  }

  private screen(candidates: Candidate[], minSizes?: number): Promise<Sample[][]> {
    const copies = candidates.map((changes) =>
      this.copyWith(changes.flatMap(({ edits }) => edits)),
    );
    return this.screener.screen(copies, minSizes);
  }

  private async tryInOrder(batches: Candidate[][]): Promise<Repair | null> {
    for (const batch of batches) {
      if (this.screener.limitReached) return null;
      const results = await this.screen(batch);
      for (const [index, candidate] of batch.entries()) {
        this.tried.push({ candidate, samples: results[index] });
        if (!this.screener.passes(results[index])) continue;
        const repair = await this.toRepair(candidate);
        if (repair) return repair;
      }
    }
    return null;
  }

  /** The single changes that came nearest: the cheapest for each new way of being wrong. */
  private async findLeads(): Promise<Change[]> {
    const [unchanged] = await this.screen([[]]);
    const distinct = uniqBy(this.tried, ({ samples }) => JSON.stringify(samples));
    const novel = distinct.filter(({ samples }) => !isEqual(samples, unchanged));
    const candidates = novel.map(({ candidate }) => candidate);

    const results = await this.screen(candidates, SIZES_FOR_NEARNESS);
    const leads = candidates.map(([change], index) => {
      return { change, promise: nearness(results[index]) - change.cost };
    });
    const best = sortBy(leads, ({ promise }) => -promise).slice(0, MAX_LEADS);
    return best.map(({ change }) => change);
  }

  private async toRepair(candidate: Candidate): Promise<Repair | null> {
    const twins = candidate.map((change) => findTwin(change, this.compiled, this.written));
    if (!twins.every((twin) => twin !== undefined)) return null;
    let edits = twins.flat();
    if (!(await this.isAccepted(edits))) return null;

    // Perhaps a part of it is enough.
    for (const edit of twins.flat()) {
      const fewer = edits.filter((other) => other !== edit);
      if (fewer.length > 0 && (await this.isAccepted(fewer))) edits = fewer;
    }
    const { program } = this.slip;
    const changed = edited(program, edits);
    const families = candidate.map(({ family }) => family);
    return { lines: changedLines(program, changed), source: asSaved(program, changed), families };
  }

  /** The judge's own trial, type check included, but with no way out to the disk. */
  private async isAccepted(edits: Edit[]): Promise<boolean> {
    const { program, problem, maxN } = this.slip;
    const changed = edited(program, edits);
    if (changedLines(program, changed).length > MAX_LINES) return false;
    try {
      // Screened first, since its ticks stop a runaway long before the trial's clock would.
      if (!(await this.passesScreening(changed))) return false;
      const sizes = sizesInLeetCodeOrder(Math.max(maxN, LEETCODE_MAX_N));
      const outcomes = await trial(this.solution, compile(changed, problem), sizes, {
        seconds: (_, hasFailed) => (hasFailed ? 0 : Math.min(SECONDS, this.screener.secondsLeft)),
        isSandboxed: true,
      });
      return outcomes.length === sizes.length && !outcomes.some(failed);
    } catch (error) {
      ignoreFailure(error); // it does not compile
      return false;
    }
  }

  private async passesScreening(changed: Program): Promise<boolean> {
    if (this.screener.secondsLeft <= 0) return false;
    const { problem } = this.slip;
    const { code } = compileUnchecked(changed, problem);
    const copy = copierFor(toSubject(parse(code, "js"), problem))([]);
    const [samples] = await this.screener.screen([copy]);
    return this.screener.passes(samples);
  }
}

/** Each lead with each change, likeliest first. */
function pairsOf(leads: Change[], changes: Change[]): Candidate[] {
  const pairs = leads.flatMap((lead, rank) => {
    // A lead that is four times as far down the list costs a point more.
    const costOfLead = Math.log(1 + rank) / Math.log(4);
    return changes.map((change) => ({ candidate: [lead, change], cost: costOfLead + change.cost }));
  });
  return sortBy(pairs, "cost").map(({ candidate }) => candidate);
}
