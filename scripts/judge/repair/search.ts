// Looks for the smallest change after which the judge accepts a file: first for one slip, then for
// more. Many copies are screened on small boards, and the few that pass get the judge's own trial.
import { chunk, difference, isEqual, maxBy, sortBy, uniqBy } from "lodash";
import type { Checklist } from "../../checklist/checklist";
import { ignoreFailure } from "../../kata/errors";
import { SECONDS } from "../../kata/limits";
import { LEETCODE_MAX_N, type Problem, sizesInLeetCodeOrder } from "../../kata/problems";
import type { SolutionProcess } from "../../runner/solution-process";
import { failed, trial } from "../../runner/trial";
import { compile, compileUnchecked } from "../../source/compile";
import { applyEdits, type Edit } from "../../source/edits";
import { withinLimits } from "../../source/limits";
import { isImport } from "../../source/pasting";
import { edited, parse, type Program } from "../../source/program";
import { descendants } from "../../source/syntax";
import { respell, type UnknownName } from "../../source/unknown-names";
import { type Change, listChanges } from "./changes";
import { type Copier, copierFor } from "./copies";
import type { Family } from "./family";
import { nearness, SIZES_FOR_NEARNESS } from "./nearness";
import { asSaved, changedLines, rewrittenLines } from "./patch";
import type { Sample } from "./screen";
import { Screener } from "./screener";
import { checklistOf, progressOf } from "./steering";
import { type Subject, toSubject } from "./subject";
import { findTwin } from "./twin";

export interface Repair {
  /** The lines of the learner's file that change. An added line counts as the one above it. */
  lines: number[];
  /** Those of them that stay as they are, and only get a new line below. */
  addedAfter: number[];
  /** The whole file, with only those lines changed. */
  source: string;
  /** One for each slip that it mends. */
  families: Reason[];
}

type Reason = Pick<Family, "name" | "question" | "reason">;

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
  /** The lines on which something was seen to go wrong. */
  suspects: number[];
  /** The lines that an exercise supplied, which a repair leaves alone. */
  supplied: Set<number>;
  /** Unknown names. The search starts from the file with the nearest known ones in their place. */
  respelt: UnknownName[];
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
/** How many of those the checklist looks at, and how many changes it may lead to. */
const MAX_LEADS_CHECKED = 8;
const MAX_SLIPS = 3;
/** On the scale of nearness.ts. */
const PROMISE_OF_SUSPECT = 1;

const RESPELLING: Reason = {
  name: "a misspelt name",
  question: "Is each name spelt as it is declared?",
  reason: "A name was not the one that the file declares.",
};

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

/** Changes that are made at once. */
type Candidate = Change[];

interface Lead {
  lead: Candidate;
  after: Checklist;
  progress: number;
}

class Search {
  private readonly written: Subject;
  private readonly compiled: Subject;
  private readonly copyWith: Copier;
  private readonly screener: Screener;
  /** The learner's file, with its names respelt. */
  private readonly start: Program;
  /** What each candidate that has been screened did. */
  private readonly samples = new Map<Candidate, Sample[]>();

  constructor(
    private readonly solution: SolutionProcess,
    private readonly slip: Case,
  ) {
    const { program, problem, n, respelt, deadline } = slip;
    this.start = respelt.length > 0 ? edited(program, respell(respelt)) : program;
    const runnable = compileUnchecked(this.start, problem);
    this.written = toSubject(this.start.tree, problem);
    this.compiled = toSubject(parse(runnable.code, "js"), problem, runnable);
    this.copyWith = copierFor(this.compiled);
    this.screener = new Screener(solution, runnable, n, deadline);
  }

  async run(): Promise<SearchResult> {
    const changes = withinLimits(() => listChanges(this.compiled, this.slip.suspects));
    const singles = changes.map((change) => [change]);
    const nothingMore = this.slip.respelt.length > 0 ? [[]] : [];
    let repair = await this.tryInOrder(chunk([...nothingMore, ...singles], SINGLES_PER_BATCH));
    if (!repair && !this.screener.limitReached) {
      const leads = await this.findLeads([], singles);
      repair = await this.followChecklist(await this.checklistOf([]), leads, changes);
      repair ??= await this.tryInOrder(chunk(pairsOf(leads, changes), PAIRS_PER_BATCH));
    }
    if (repair) return { outcome: "mended", repair };
    return { outcome: this.screener.limitReached ?? "not-found", repair: null };
  }

  /** Keeps the lead that does most for the parts, and looks for the next slip from there. */
  private async followChecklist(
    before: Checklist,
    leads: Candidate[],
    changes: Change[],
  ): Promise<Repair | null> {
    const best = await this.bestLead(before, leads);
    if (!best) return null;

    const longer = changes.map((change) => [...best.lead, change]);
    const repair = await this.tryInOrder(chunk(longer, PAIRS_PER_BATCH));
    if (repair || best.lead.length + 1 >= MAX_SLIPS || this.screener.limitReached) return repair;
    return this.followChecklist(best.after, await this.findLeads(best.lead, longer), changes);
  }

  private async bestLead(before: Checklist, leads: Candidate[]): Promise<Lead | undefined> {
    const checked: Lead[] = [];
    for (const lead of leads.slice(0, MAX_LEADS_CHECKED)) {
      if (this.screener.limitReached) return undefined;
      const after = await this.checklistOf(lead);
      checked.push({ lead, after, progress: progressOf(before, after) });
    }
    return maxBy(
      checked.filter(({ progress }) => progress > 0),
      "progress",
    );
  }

  private checklistOf(candidate: Candidate): Promise<Checklist> {
    const code = applyEdits(
      this.compiled.tree.text,
      candidate.flatMap(({ edits }) => edits),
    );
    return checklistOf(this.solution, code, this.slip.problem);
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
        this.samples.set(candidate, results[index]);
        if (!this.screener.passes(results[index])) continue;
        const repair = await this.toRepair(candidate);
        if (repair) return repair;
      }
    }
    return null;
  }

  /** Of the candidates that add a change to `base`, the nearest: the cheapest for each new way of being wrong. */
  private async findLeads(base: Candidate, tried: Candidate[]): Promise<Candidate[]> {
    const [unchanged] = await this.screen([base]);
    const distinct = uniqBy(tried, (candidate) => JSON.stringify(this.samples.get(candidate)));
    const novel = distinct.filter((candidate) => !isEqual(this.samples.get(candidate), unchanged));

    const results = await this.screen(novel, SIZES_FOR_NEARNESS);
    const leads = novel.map((candidate, index) => {
      const { cost, isSuspect } = candidate.at(-1)!;
      return {
        candidate,
        promise: nearness(results[index]) - cost + (isSuspect ? PROMISE_OF_SUSPECT : 0),
      };
    });
    const best = sortBy(leads, ({ promise }) => -promise).slice(0, MAX_LEADS);
    return best.map(({ candidate }) => candidate);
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
    const changed = edited(this.start, edits);
    const families: Reason[] = candidate.map(({ family }) => family);
    if (this.start !== program) families.unshift(RESPELLING);
    const lines = changedLines(program, changed);
    const addedAfter = difference(lines, rewrittenLines(program, changed));
    return { lines, addedAfter, source: asSaved(program, changed), families };
  }

  /** The judge's own trial, type check included, but with no way out to the disk. */
  private async isAccepted(edits: Edit[]): Promise<boolean> {
    const { program, problem, maxN, supplied } = this.slip;
    const changed = edited(this.start, edits);
    if (rewrittenLines(program, changed).some((line) => supplied.has(line))) return false;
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
function pairsOf(leads: Candidate[], changes: Change[]): Candidate[] {
  const pairs = leads.flatMap((lead, rank) => {
    // A lead that is four times as far down the list costs a point more.
    const costOfLead = Math.log(1 + rank) / Math.log(4);
    return changes.map((change) => ({
      candidate: [...lead, change],
      cost: costOfLead + change.cost,
    }));
  });
  return sortBy(pairs, "cost").map(({ candidate }) => candidate);
}
