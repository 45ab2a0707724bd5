// How far a learner is. Nothing is stored: the files in attempts/ are judged again at each start.
import { judge } from "../judge/judge";
import type { Program } from "../source/program";
import { listAttempts, readIfReadable } from "./attempts";
import { listSteps, type Step } from "./course";
import { findMissingIdea, profileRuns } from "./ideas";

export class Progress {
  readonly steps = listSteps();
  /** The series of the steps that the last survey found done. */
  private done = new Set<string>();
  /** For each file, its text when it was last judged, and whether that completed its step. */
  private readonly known = new Map<string, { saved: string; completes: boolean }>();

  /** Spares the next survey a file that has just been judged. */
  remember({ file, saved }: Program, completes: boolean): void {
    this.known.set(file, { saved, completes });
  }

  /** Judges the files that are new or changed. Side by side, so that hanging ones wait together. */
  async survey(signal?: AbortSignal): Promise<void> {
    const marks = await Promise.all(this.steps.map((step) => this.hasCompleteFile(step, signal)));
    const done = this.steps.filter((_, index) => marks[index]);
    this.done = new Set(done.map(({ series }) => series));
  }

  isDone({ series }: Step): boolean {
    return this.done.has(series);
  }

  get doneCount(): number {
    return this.done.size;
  }

  get isFinished(): boolean {
    return this.doneCount === this.steps.length;
  }

  /** Counts from 1. It is 0 for a step that lies off the course's way. */
  numberOf({ series }: Step): number {
    return this.steps.findIndex((step) => step.series === series) + 1;
  }

  /** A step that lies off the course's way holds nobody back. */
  mayLeave(step: Step): boolean {
    return this.isDone(step) || this.numberOf(step) === 0;
  }

  firstOpen(): Step | undefined {
    return this.steps.find((step) => !this.isDone(step));
  }

  /** The next open step, or else one that was skipped. In a finished course, simply the next. */
  after(step: Step): Step | undefined {
    const ahead = this.steps.slice(this.numberOf(step));
    return ahead.find((each) => !this.isDone(each)) ?? this.firstOpen() ?? ahead[0];
  }

  private async hasCompleteFile(step: Step, signal?: AbortSignal): Promise<boolean> {
    for (const { file } of listAttempts(step.series).toReversed()) {
      const program = readIfReadable(file);
      if (!program) continue;
      if (this.known.get(file)?.saved !== program.saved) {
        this.remember(program, await completes(program, step, signal));
      }
      if (this.known.get(file)!.completes) return true;
    }
    return false;
  }
}

async function completes(program: Program, step: Step, signal?: AbortSignal): Promise<boolean> {
  const { problem, variant } = step;
  const { verdict } = await judge(program, { problem, signal });
  if (verdict !== "accepted") return false;
  return !variant || !findMissingIdea(variant.rung!, await profileRuns(program, problem, signal));
}
