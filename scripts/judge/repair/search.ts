// Looks for a small change after which the judge accepts a file: first for one slip, then for two
// or three. Many copies are screened on small boards, and the few that pass get the judge's own trial.
import { chunk, difference, sortBy } from "lodash";
import { ignoreFailure } from "../../kata/errors";
import { LEETCODE_MAX_N, type Problem, sizesOfATrial } from "../../kata/problems";
import { type SolutionProcess, withProcess } from "../../runner/solution-process";
import { failed, trial } from "../../runner/trial";
import { compile, compileUnchecked } from "../../source/compile";
import type { Edit } from "../../source/edits";
import { withinLimits } from "../../source/limits";
import { isImport } from "../../source/pasting";
import { edited, parse, type Program } from "../../source/program";
import { descendants } from "../../source/syntax";
import { respell, type UnknownName } from "../../source/unknown-names";
import { type Change, likeliestOf, listChanges } from "./changes";
import { type Copier, copierFor } from "./copies";
import type { Family } from "./family";
import { Frontier } from "./frontier";
import { bestOf, type Candidate, type Lead, pickNovel, toLead } from "./leads";
import { nearness, SIZES_FOR_NEARNESS } from "./nearness";
import { asSaved, changedLines, rewrittenLines, sizeOfChange } from "./patch";
import type { Sample } from "./screen";
import { Screener } from "./screener";
import { type Subject, toSubject } from "./subject";
import { findTwin } from "./twin";

export interface Repair {
  /** The lines of the learner's file that change. An added line counts as the one above it. */
  lines: number[];
  /** Those of them that stay as they are, and only get a new line below. */
  addedAfter: number[];
  /** How many lines are changed, added or removed. */
  size: number;
  /** The whole file, with only those lines changed. */
  source: string;
  /** One for each slip that it mends, from the top of the file down. */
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
  /** For an exercise: a file that passes without its rung's idea is no repair. */
  keepsIdea: (changed: Program) => Promise<boolean>;
  /** Hears which share of the search's work is done. */
  onProgress?: (share: number) => void;
}

/** The number of changes grows with the square of a file's size. */
export const MAX_SYNTAX_NODES = 3000;
/** More would be a new solution, and no longer the learner's. */
const MAX_LINES = 5;
/** A small batch stops sooner after a hit, and a large one saves round trips to the processes. */
const COPIES_PER_BATCH = 100;
/** Between two looks for new leads, so many combinations are tried, and so many unlikely changes. */
const COMBINATIONS_PER_ROUND = 800;
const UNLIKELY_PER_ROUND = 800;

const RESPELLING: Reason = {
  name: "a misspelt name",
  question: "Is each name spelt as it is declared?",
  reason: "A name must be spelt exactly as it is declared.",
};

export async function findRepair(slip: Case, signal?: AbortSignal): Promise<SearchResult> {
  const nodes = descendants(slip.program.tree);
  if (nodes.length > MAX_SYNTAX_NODES) return { outcome: "too-large", repair: null };
  // Changed copies run without modules, so that a change cannot turn one against the user's files.
  if (nodes.some(isImport)) return { outcome: "has-imports", repair: null };
  // Two processes screen at once, which nearly doubles what is tried in the time.
  const inTwo = (first: SolutionProcess): Promise<SearchResult> =>
    withProcess((second) => searchIn([first, second], slip), { signal });
  return withProcess(inTwo, { signal });
}

async function searchIn(processes: SolutionProcess[], slip: Case): Promise<SearchResult> {
  try {
    return await new Search(processes, slip).run();
  } catch (error) {
    // The file has compiled once, so what can still fail is our own limit on working with its text.
    return { outcome: "too-intricate", repair: ignoreFailure(error) };
  }
}

class Search {
  private readonly solution: SolutionProcess;
  private readonly written: Subject;
  private readonly compiled: Subject;
  private readonly copyWith: Copier;
  private readonly screener: Screener;
  /** The learner's file, with its names respelt. */
  private readonly start: Program;
  /** What each candidate did, of those that have been screened since leads were last picked. */
  private readonly samples = new Map<Candidate, Sample[]>();

  constructor(
    processes: SolutionProcess[],
    private readonly slip: Case,
  ) {
    const { program, problem, n, respelt, onProgress } = slip;
    this.start = respelt.length > 0 ? edited(program, respell(respelt)) : program;
    const runnable = compileUnchecked(this.start, problem);
    this.written = toSubject(this.start.tree, problem);
    this.compiled = toSubject(parse(runnable.code, "js"), problem, runnable);
    this.copyWith = copierFor(this.compiled);
    [this.solution] = processes;
    this.screener = new Screener(processes, runnable, n, onProgress);
  }

  async run(): Promise<SearchResult> {
    const changes = withinLimits(() => listChanges(this.compiled, this.slip.suspects));
    for await (const candidates of this.rounds(changes)) {
      const repair = await this.tryInOrder(candidates);
      if (repair) return { outcome: "mended", repair };
      if (this.screener.limitReached) break;
    }
    return { outcome: this.screener.limitReached ?? "not-found", repair: null };
  }

  /** What to try, likeliest first. Later rounds build on what the earlier ones have shown. */
  private async *rounds(changes: Change[]): AsyncGenerator<Candidate[]> {
    const alone = (some: Change[]): Candidate[] => some.map((change) => [change]);
    const likely = likeliestOf(changes);
    if (this.slip.respelt.length > 0) yield [[]];
    yield alone(likely);

    const frontier = new Frontier(changes);
    const unlikely = chunk(alone(difference(changes, likely)), UNLIKELY_PER_ROUND);
    while (true) {
      frontier.extend(await this.findLeads());
      const round = [...frontier.take(COMBINATIONS_PER_ROUND), ...(unlikely.shift() ?? [])];
      if (round.length === 0) return;
      yield round;
    }
  }

  /** Among the candidates that were last tried, those that come nearest to being right. */
  private async findLeads(): Promise<Lead[]> {
    const novel = pickNovel(this.samples, await this.screen([[]]));
    this.samples.clear();
    const results = await this.screen(novel, SIZES_FOR_NEARNESS);
    return bestOf(novel.map((candidate, i) => toLead(candidate, nearness(results[i]))));
  }

  private screen(candidates: Candidate[], minSizes?: number): Promise<Sample[][]> {
    const copies = candidates.map((changes) =>
      this.copyWith(changes.flatMap(({ edits }) => edits)),
    );
    return this.screener.screen(copies, minSizes);
  }

  private async tryInOrder(candidates: Candidate[]): Promise<Repair | null> {
    for (const batch of chunk(candidates, COPIES_PER_BATCH)) {
      if (this.screener.limitReached) return null;
      const results = await this.screen(batch);
      for (const [index, candidate] of batch.entries()) {
        this.samples.set(candidate, results[index]);
        if (this.screener.limitReached) return null;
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
    const mended = candidate.map(({ family }, index): [Reason, Edit[]] => [family, twins[index]]);
    if (this.start !== program) mended.push([RESPELLING, respell(this.slip.respelt)]);
    const families = sortBy(mended, ([, [edit]]) => edit.start).map(([family]) => family);
    const lines = changedLines(program, changed);
    const addedAfter = difference(lines, rewrittenLines(program, changed));
    const size = sizeOfChange(program, changed);
    return { lines, addedAfter, size, source: asSaved(program, changed), families };
  }

  /** The judge's own trial, type check included, but with no way out to the disk. */
  private async isAccepted(edits: Edit[]): Promise<boolean> {
    const { program, problem, maxN, supplied, keepsIdea } = this.slip;
    const changed = edited(this.start, edits);
    if (rewrittenLines(program, changed).some((line) => supplied.has(line))) return false;
    if (sizeOfChange(program, changed) > MAX_LINES) return false;
    try {
      // Screened first, since its ticks stop a runaway long before the trial's clock would.
      if (!(await this.passesScreening(changed))) return false;
      this.screener.countTrial();
      const sizes = sizesOfATrial(Math.max(maxN, LEETCODE_MAX_N));
      const outcomes = await trial(this.solution, compile(changed, problem), sizes, {
        isSandboxed: true,
      });
      if (outcomes.length < sizes.length || outcomes.some(failed)) return false;
      return await keepsIdea(changed);
    } catch (error) {
      ignoreFailure(error); // it does not compile
      return false;
    }
  }

  private async passesScreening(changed: Program): Promise<boolean> {
    const { problem } = this.slip;
    const { code } = compileUnchecked(changed, problem);
    const copy = copierFor(toSubject(parse(code, "js"), problem))([]);
    const [samples] = await this.screener.screen([copy]);
    return this.screener.passes(samples);
  }
}
