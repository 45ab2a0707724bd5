import type { Frame, Story } from "../story";
import { counterpartOf } from "./counterpart";

/** How long each kind of frame stays, beside the one beat of any other. */
const BEATS: Record<string, number> = { reject: 0.4, "dead-end": 3, pass: 8, solution: 12 };
// In seconds. A beat is as long as brings the first solution in time, within these bounds.
const TIME_TO_FIRST_SOLUTION = 10;
const LONGEST_BEAT = 0.7;
const SHORTEST_BEAT = 0.02;
const SHORTEST_BEAT_BY_LINE = 0.2;
const READING_TIME = 1.3;
/** So that coming back from another tab does not skip ahead. */
const LONGEST_JUMP = 0.25;

/** Seconds for each frame. The first to give each reason stays long enough to be read. */
function pace(frames: Frame[], shortestBeat: number): number[] {
  const kinds = frames.map(({ kind }) => kind);
  const beats = kinds.map((kind) => BEATS[kind] ?? 1);
  const opening = beats.slice(0, kinds.indexOf("solution")).reduce((a, b) => a + b, 0);
  const beat = Math.min(LONGEST_BEAT, Math.max(shortestBeat, TIME_TO_FIRST_SOLUTION / opening));
  const reasons = frames.map(({ kind, reason = "" }) => `${kind} ${reason.replace(/\d+/g, "")}`);
  const firsts = [...new Set(reasons)].map((reason) => reasons.indexOf(reason));
  return beats.map((count, i) => Math.max(count * beat, firsts.includes(i) ? READING_TIME : 0));
}

/** Which frame is shown, and whether it is playing. Draws nothing itself. */
export class Player {
  story!: Story;
  /** The frames to step through: all of them, or only the events. */
  frames: Frame[] = [];
  index = 0;
  speed = 1;
  byLine = false;
  pausesOnSolutions = true;
  isPlaying = false;
  /** Says why the last switch could not keep the place. */
  notice = "";
  private animation = 0;
  /** The place that the user last moved to, while only switches of rung have followed. */
  private anchor: { story: Story; frame: Frame } | null = null;

  constructor(private readonly onChange: () => void) {}

  get frame(): Frame {
    return this.frames[this.index];
  }

  /** Goes to a frame of a story or, if that is a line and lines are off, to the event before it. */
  show(frame: Frame, story = this.story, notice = ""): void {
    const hasEvents = story.frames.some(({ kind }) => kind === "place");
    const isShown = ({ kind }: Frame): boolean => this.byLine || kind !== "line" || !hasEvents;
    this.story = story;
    this.frames = story.frames.filter(isShown);
    const upToFrame = story.frames.slice(0, story.frames.indexOf(frame) + 1);
    this.goTo(upToFrame.filter(isShown).length - 1, notice);
  }

  goTo(index: number, notice = ""): void {
    cancelAnimationFrame(this.animation);
    this.isPlaying = false;
    this.notice = notice;
    this.anchor = null;
    this.index = Math.max(0, Math.min(index, this.frames.length - 1));
    this.onChange();
  }

  /** To the nearest frame of a kind, ahead (1) or behind (-1), or else to that end. */
  seek(kind: Frame["kind"], direction: 1 | -1): void {
    let index = this.index + direction;
    while (this.frames[index] && this.frames[index].kind !== kind) index += direction;
    this.goTo(index);
  }

  togglePlay(): void {
    if (this.isPlaying) return this.goTo(this.index);
    this.goTo(this.frame.kind === "end" ? 0 : this.index + 1);
    const durations = pace(this.frames, this.byLine ? SHORTEST_BEAT_BY_LINE : SHORTEST_BEAT);
    const stops = this.pausesOnSolutions ? ["end", "wrong", "solution"] : ["end", "wrong"];

    let lastTime = performance.now();
    let seconds = 0;
    const advance = (): void => {
      const now = performance.now();
      seconds += Math.min(LONGEST_JUMP, (now - lastTime) / 1000) * this.speed;
      lastTime = now;
      const shown = this.index;
      while (!stops.includes(this.frame.kind) && seconds >= durations[this.index]) {
        seconds -= durations[this.index];
        this.index++;
      }
      if (stops.includes(this.frame.kind)) return this.goTo(this.index);
      this.animation = requestAnimationFrame(advance);
      if (this.index !== shown) this.onChange();
    };
    this.isPlaying = true;
    this.onChange();
    advance();
  }

  /** After a change of view, which is no move: the place and its notice stay. */
  refresh(): void {
    const { anchor } = this;
    this.show(this.frame, this.story, this.notice);
    this.anchor = anchor;
  }

  /** Keeps the same queens on the board, so that two rungs can be compared at one node. */
  switchTo(story: Story): void {
    const anchor = this.anchor ?? { story: this.story, frame: this.frame };
    const { frame, notice } = counterpartOf(anchor.frame, anchor.story, story);
    this.show(frame, story, notice);
    this.anchor = anchor;
  }
}
