// What the course and a rehearsal share: one open file, judged at every save, and help on a key.
import { existsSync, unwatchFile, watchFile } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { SearchResult } from "../judge/repair/search";
import { SolutionFailure, UsageError } from "../kata/errors";
import { type Program, readProgram } from "../source/program";
import { asPlainText, wrap } from "../terminal/format";
import type { Frame } from "../terminal/layout";
import { paint } from "../terminal/output";
import { Screen } from "../terminal/screen";
import { openAttempt, readIfReadable, startAttempt, type Wishes } from "./attempts";
import type { Step } from "./course";
import { Hints } from "./hints";
import { listenToKeys } from "./keys";
import { mend } from "./mend";
import type { Review } from "./tutor";
import { wordPages } from "./wording";

const MILLISECONDS_BETWEEN_LOOKS = 50;
/** While an editor saves, the file can be gone or empty for a moment. */
const MILLISECONDS_OF_A_SAVE = 1000;

export abstract class Sitting {
  protected readonly screen = new Screen(
    () => this.frame(),
    () => this.judgeAgain(),
  );
  protected step!: Step;
  protected file!: string;
  /** Of the latest save, once it has been judged. */
  protected review: Review | undefined;
  /** The text of the latest save, once all has been said of it. */
  private judged: string | undefined;
  private isNew = false;
  private hints!: Hints;
  private queue: Promise<void> = Promise.resolve();
  private judging = new AbortController();
  private searching = new AbortController();

  protected abstract frame(): Frame;
  /** Tells the verdict on a cleared page, and sets the review. */
  protected abstract judge(program: Program, signal: AbortSignal): Promise<void>;
  protected abstract act(key: string): Promise<void>;

  /** Resolves once the first page is there. The sitting goes on until the learner quits. */
  async start(step: Step, wishes: Wishes): Promise<void> {
    await this.open(step, wishes);
    listenToKeys((key) => this.press(key));
    await this.enqueue(() => this.judgeTheSave());
  }

  /** Polls by the path, which outlives a save by renaming and a folder that is deleted and restored. */
  protected async open(step: Step, wishes: Wishes): Promise<void> {
    const { file, isNew } = await openAttempt(step, wishes);
    if (this.file) unwatchFile(this.file);
    this.step = step;
    this.file = file;
    this.isNew = isNew;
    this.hints = new Hints(step);
    this.judged = undefined;
    this.review = undefined;
    watchFile(file, { interval: MILLISECONDS_BETWEEN_LOOKS }, () => this.hearSave());
  }

  protected header(title: string): string {
    const edit = `Edit: ${paint("bold", this.file)} (${this.isNew ? "new" : "resumed"}).`;
    const read = wordPages("Read: ", this.step.pages);
    return `${paint("bold", title)}\n${read}\n${edit} Each save is judged here.`;
  }

  protected press(key: string): void {
    this.searching.abort();
    if (key === "q") process.exit();
    if (key === "r") this.judgeAgain({ restoresFile: true });
    else void this.enqueue(() => this.scrollOrAct(key));
  }

  private async scrollOrAct(key: string): Promise<void> {
    const isArrow = key === "up" || key === "down";
    if (isArrow && !this.frame().cover) this.screen.scroll(key);
    else await this.act(key);
  }

  /** One thing at a time, so that their output does not mix. */
  protected enqueue(task: () => Promise<void>): Promise<void> {
    const run = async (): Promise<void> => {
      await task().catch((error) => this.tellFileError(error));
      await this.screen.refresh();
    };
    this.queue = this.queue.then(run).catch(ignoreAbort);
    return this.queue;
  }

  private async tellFileError(error: unknown): Promise<void> {
    const isAboutTheFile = error instanceof UsageError || error instanceof SolutionFailure;
    if (!isAboutTheFile) throw error;
    const message = existsSync(this.file)
      ? asPlainText(error.message)
      : `${this.file} is gone. Put it back, or press r to start it again.`;
    await this.screen.show(wrap(`Waiting for the next save: ${message}`));
  }

  private judgeAgain({ restoresFile = false } = {}): void {
    this.hearSave(async () => {
      this.judged = undefined;
      if (restoresFile && !existsSync(this.file)) await startAttempt(this.step, this.file);
    });
  }

  /** Stops the work on the save before. */
  private hearSave(prepare?: () => Promise<void>): void {
    this.judging.abort();
    this.judging = new AbortController();
    const { signal } = this.judging;
    void this.enqueue(async () => {
      await prepare?.();
      await this.judgeTheSave(signal);
    });
  }

  protected async judgeTheSave(signal = this.judging.signal): Promise<void> {
    signal.throwIfAborted();
    const program = readIfReadable(this.file);
    // When the file comes back, that is a new save, and aborts this.
    if (!program) await setTimeout(MILLISECONDS_OF_A_SAVE, null, { signal });
    const changesNothing = program !== null && program.saved === this.judged;
    if (changesNothing) return;
    this.judged = undefined;
    this.review = undefined;
    this.searching = new AbortController();
    await this.screen.clear();
    await this.judge(program ?? readProgram(this.file), signal); // throws what is wrong with it
    this.judged = program?.saved;
  }

  /** Searches once for each save. Undefined if a key or the next save has stopped it. */
  protected async findRepair(review: Review): Promise<SearchResult | undefined> {
    const signal = AbortSignal.any([this.judging.signal, this.searching.signal]);
    try {
      signal.throwIfAborted();
      review.search ??= await mend(review, { signal }, "any key stops it");
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return review.search;
  }

  protected async showHint(review: Review): Promise<void> {
    this.searching = new AbortController();
    await this.screen.show(await this.hints.next(review, () => this.findRepair(review)));
  }
}

/** A newer save has taken over, and its verdict says all. */
function ignoreAbort(error: Error): void {
  if (error.name !== "AbortError") throw error;
}
