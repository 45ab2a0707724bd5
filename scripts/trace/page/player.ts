import type { TraceData } from "../trace-data";
import { Timeline } from "./timeline";

/** Which variant is shown, at which step, and whether it is playing. Draws nothing itself. */
export class Player {
  timeline: Timeline;
  step = 0;
  stepsPerSecond = 1;
  /** The pending animation frame, while playing. */
  private frame: number | null = null;

  constructor(
    private readonly data: TraceData,
    private readonly onChange: () => void,
  ) {
    this.timeline = new Timeline(
      data.variants.find(({ stem }) => stem === data.first)!,
      data.n,
    );
  }

  get isPlaying(): boolean {
    return this.frame !== null;
  }

  /** Pauses there. */
  goTo(step: number): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
    this.show(step);
  }

  togglePlay(): void {
    if (this.isPlaying) return this.goTo(this.step);

    let before = performance.now();
    let due = 0;
    const advance = (now: number): void => {
      // Capped, so that coming back from another tab does not skip ahead.
      due += (Math.max(0, Math.min(now - before, 250)) / 1000) * this.stepsPerSecond;
      before = now;
      this.frame = requestAnimationFrame(advance);
      const target = this.step + Math.floor(due);
      due %= 1;
      if (target >= this.timeline.lastStep) this.goTo(target);
      else if (target > this.step) this.show(target);
    };
    this.frame = requestAnimationFrame(advance);
    this.show(this.step === this.timeline.lastStep ? 0 : this.step);
  }

  /** Keeps the same queens on the board, so that two variants can be compared at one node. */
  switchTo(index: number): void {
    const variant = this.data.variants[index];
    if (!variant || variant === this.timeline.trace) return;
    const wasAtEnd = this.step === this.timeline.lastStep;
    const queens = this.timeline.at(this.step).call?.queens ?? [];
    this.timeline = new Timeline(variant, this.data.n);
    this.show(wasAtEnd ? this.timeline.lastStep : this.timeline.stepWith(queens));
  }

  private show(step: number): void {
    this.step = Math.max(0, Math.min(step, this.timeline.lastStep));
    this.onChange();
  }
}
