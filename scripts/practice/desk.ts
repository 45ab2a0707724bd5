// One step while it is open: its file, what was found in the latest save, and the help for it.
import { setTimeout } from "node:timers/promises";
import { TRACE } from "../kata/limits";
import { listCourse, toVariant, type Variant } from "../kata/variants";
import { type Program, readProgram } from "../source/program";
import { withProgress } from "../terminal/output";
import { showTrace } from "../trace/show-trace";
import { openAttempt, readIfReadable, type Wishes } from "./attempts";
import { diffAgainst, raceAgainst } from "./beside-rung";
import { startingText, type Step } from "./course";
import { Hints } from "./hints";
import { type Lesson, type Review, tutor } from "./tutor";
import { HOW_TO_REVEAL } from "./wording";

const TRACE_N = 4;
/** While an editor saves, the file can be gone or empty for a moment. */
const MILLISECONDS_OF_A_SAVE = 1000;

export class Desk {
  /** Of the latest save, once it has been judged. */
  review: Review | undefined;
  private readonly hints: Hints;
  private readonly memory = {};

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
    const { step, file, memory, say } = this;
    this.review = undefined;
    const program = saved ?? readProgram(file); // throws what is wrong with the file
    const lesson = { problem: step.problem, signal, memory, say, howToReveal: HOW_TO_REVEAL };
    this.review = await tutor(program, lesson);
  }

  async showFigures(signal: AbortSignal): Promise<void> {
    const { rung, review } = this;
    if (!rung) return;
    const race = await withProgress("Timing", () => raceAgainst(rung, review!.program, signal));
    await this.say(`\n${race}`);
  }

  async showHint(): Promise<void> {
    await this.say(`\n${this.hints.next(this.review)}`);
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
