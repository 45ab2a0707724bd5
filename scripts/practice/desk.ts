// One step while it is open: its file, what was found in the latest save, and the help for it.
import { setTimeout } from "node:timers/promises";
import type { SearchResult } from "../judge/repair/search";
import { TRACE } from "../kata/limits";
import { listCourse, toVariant, type Variant } from "../kata/variants";
import { type Program, readProgram } from "../source/program";
import { withProgress } from "../terminal/output";
import { showTrace } from "../trace/show-trace";
import { openAttempt, readIfReadable, type Wishes } from "./attempts";
import { diffAgainst, raceAgainst } from "./beside-rung";
import { startingText, type Step } from "./course";
import { Hints } from "./hints";
import { formatPlace, mend } from "./mend";
import { type Lesson, needsRepair, type Review, tutor } from "./tutor";
import { OFFER } from "./wording";

const TRACE_N = 4;
/** While an editor saves, the file can be gone or empty for a moment. */
const MILLISECONDS_OF_A_SAVE = 1000;

export class Desk {
  /** Of the latest save, once it has been judged. */
  review: Review | undefined;
  private readonly hints: Hints;
  private searching = new AbortController();

  /** Finds the learner's file for the step, or writes a new one. */
  static async open(step: Step, wishes: Wishes, say: Lesson["say"]): Promise<Desk> {
    const { file, isNew } = openAttempt(step.series, await startingText(step, wishes), wishes);
    return new Desk(step, file, isNew, say);
  }

  private constructor(
    readonly step: Step,
    readonly file: string,
    readonly isNew: boolean,
    private readonly say: Lesson["say"],
  ) {
    this.hints = new Hints(step);
  }

  /** Null if the file stays unreadable. When it comes back, that is a new save and aborts this. */
  async awaitSave(signal: AbortSignal): Promise<Program | null> {
    signal.throwIfAborted();
    return readIfReadable(this.file) ?? setTimeout(MILLISECONDS_OF_A_SAVE, null, { signal });
  }

  async judge(saved: Program | null, signal: AbortSignal): Promise<void> {
    const { step, file, say } = this;
    this.review = undefined;
    const program = saved ?? readProgram(file); // throws what is wrong with the file
    const review = await tutor(program, { problem: step.problem, signal, say, offer: OFFER });
    this.review = review;
    if (!needsRepair(review)) return;
    const search = await this.findRepair(signal);
    if (search) await say(`\n${formatPlace(review, search, OFFER)}`);
  }

  stopSearching(): void {
    this.searching.abort();
  }

  /** Searches once for each save. Undefined if a key or the next save has stopped it. */
  private async findRepair(save: AbortSignal): Promise<SearchResult | undefined> {
    const review = this.review!;
    this.searching = new AbortController();
    const signal = AbortSignal.any([save, this.searching.signal]);
    try {
      review.search ??= await mend(review, { signal }, "any key stops it");
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return review.search;
  }

  async showFigures(signal: AbortSignal): Promise<void> {
    const { rung, review } = this;
    if (!rung) return;
    const race = await withProgress("Timing", () => raceAgainst(rung, review!.program, signal));
    await this.say(`\n${race}`);
  }

  async showHint(signal: AbortSignal): Promise<void> {
    await this.say(`\n${await this.hints.next(this.review, () => this.findRepair(signal))}`);
  }

  async showDiff(): Promise<void> {
    const { rung, review } = this;
    if (rung) await this.say(`\n${await diffAgainst(rung, review!.program)}`);
    else await this.say("\nThe diff with the rung comes when this file is done. h gives a hint.");
  }

  async showTrace(): Promise<void> {
    await this.say(`\nA page that steps through your search at n = ${TRACE_N}:`);
    await showTrace(toVariant(this.step.problem, this.file), TRACE_N, TRACE.file);
  }

  /** What to set beside the latest save, if that is complete. */
  private get rung(): Variant | undefined {
    return listCourse(this.step.problem).find(({ rung }) => rung === this.review?.rung);
  }
}
