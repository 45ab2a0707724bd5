// Looks for the smallest change after which the judge accepts a file: first for one slip, then for
// more. Many copies are screened on small boards, and the few that pass get the judge's own trial.
import { chunk, difference } from "lodash";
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
import { bestOf, type Candidate, extend, type Lead, pickNovel, toLead } from "./leads";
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
const COMBINATIONS_PER_BATCH = 200;
/** So many pairs are tried before the nearest of them get a third change, and so many of those. */
const COMBINATIONS_PER_ROUND = 3000;
/** How many leads the checklist looks at, and what each step of progress adds to one's promise. */
const MAX_LEADS_CHECKED = 8;
const PROMISE_OF_PROGRESS = 1;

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

class Search {
  private readonly written: Subject;
  private readonly compiled: Subject;
  private readonly copyWith: Copier;
  private readonly screener: Screener;
  /** The learner's file, with its names respelt. */
  private readonly start: Program;
  /** What each candidate did, of those that have been screened since leads were last picked. */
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
    const repair =
      (await this.tryInOrder([...nothingMore, ...singles], SINGLES_PER_BATCH)) ??
      (await this.tryCombinations(changes));
    if (repair) return { outcome: "mended", repair };
    return { outcome: this.screener.limitReached ?? "not-found", repair: null };
  }

  /** The likeliest pairs, then the likeliest triples, and then the other pairs. */
  private async tryCombinations(changes: Change[]): Promise<Repair | null> {
    const pairs = extend(await this.findLeads(), changes);
    const byPair = await this.tryInOrder(pairs.slice(0, COMBINATIONS_PER_ROUND));
    if (byPair) return byPair;

    const triples = extend(await this.findLeads(), changes).slice(0, COMBINATIONS_PER_ROUND);
    return this.tryInOrder([...triples, ...pairs.slice(COMBINATIONS_PER_ROUND)]);
  }

  /** Among the candidates that were last tried, those that come nearest to being right. */
  private async findLeads(): Promise<Lead[]> {
    if (this.screener.limitReached) return [];
    const novel = pickNovel(this.samples, await this.screen([[]]));
    this.samples.clear();
    const results = await this.screen(novel, SIZES_FOR_NEARNESS);
    const leads = bestOf(novel.map((candidate, i) => toLead(candidate, nearness(results[i]))));

    const before = await this.checklistOf([]);
    for (const lead of leads.slice(0, MAX_LEADS_CHECKED)) {
      if (this.screener.limitReached) break;
      const after = await this.checklistOf(lead.candidate);
      lead.promise += PROMISE_OF_PROGRESS * progressOf(before, after);
    }
    return leads;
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

  private async tryInOrder(
    candidates: Candidate[],
    perBatch = COMBINATIONS_PER_BATCH,
  ): Promise<Repair | null> {
    for (const batch of chunk(candidates, perBatch)) {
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
