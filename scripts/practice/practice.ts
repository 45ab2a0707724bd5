// The practice loop: a verdict at every save, help on a key, and the way on to the next step.
import { unwatchFile, watchFile } from "node:fs";
import { clamp } from "lodash";
import { SolutionFailure, UsageError } from "../kata/errors";
import { asPlainText } from "../terminal/format";
import { print, withProgress } from "../terminal/output";
import type { Wishes } from "./attempts";
import type { Step } from "./course";
import { Desk } from "./desk";
import { formatFooter, formatList } from "./footer";
import { listenToKeys, oncePerHold } from "./keys";
import { Progress } from "./progress";
import { Screen } from "./screen";
import { ruleWithTime, wordHeader, wordWayOn } from "./wording";

const MILLISECONDS_BETWEEN_LOOKS = 50;

/** Opens a step, by default the first that is not done, and runs until the learner quits. */
export async function practise({ js, fresh }: Wishes, chosen?: Step): Promise<void> {
  const progress = new Progress();
  if (!chosen) await survey(progress);
  const step = chosen ?? progress.firstOpen() ?? progress.steps.at(-1)!;
  const screen = new Screen();
  const desk = await Desk.open(step, { js, fresh }, screen.say);
  new Practice(screen, desk, progress, js).start();
}

function survey(progress: Progress, signal?: AbortSignal): Promise<void> {
  return withProgress("Reading your attempts", () => progress.survey(signal));
}

class Practice {
  /** While the list of steps is shown, the index of the one that Enter opens. */
  private cursor: number | null = null;
  private queue: Promise<void> = Promise.resolve();
  private judging = new AbortController();
  private readonly trace = oncePerHold(() => this.enqueue(() => this.desk.showTrace()));

  constructor(
    private readonly screen: Screen,
    private desk: Desk,
    private readonly progress: Progress,
    private readonly js?: boolean,
  ) {}

  start(): void {
    listenToKeys((key) => this.press(key));
    this.watch();
    this.judgeAgain();
  }

  /** Polls by the path, which outlives a save by renaming and a folder that is deleted and restored. */
  private watch(): void {
    watchFile(this.desk.file, { interval: MILLISECONDS_BETWEEN_LOOKS }, () => this.judgeAgain());
  }

  private press(key: string): void {
    this.desk.stopSearching();
    if (key === "q") process.exit();
    else if (key === "r") this.judgeAgain();
    else if (key === "t") void this.trace();
    else void this.enqueue(() => (this.cursor === null ? this.act(key) : this.actInList(key)));
  }

  /** One thing at a time, so that their output does not mix. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(() => this.runAboveFooter(task)).catch(ignoreAbort);
    return this.queue;
  }

  private async runAboveFooter(task: () => Promise<void>): Promise<void> {
    this.screen.hideFooter();
    await task().catch(tellFileError);
    const { desk, progress, cursor } = this;
    const footer =
      cursor === null
        ? formatFooter(desk.step, progress, desk.review)
        : formatList(progress, cursor);
    await this.screen.showFooter(footer);
  }

  private stopJudging(): AbortSignal {
    this.judging.abort();
    this.judging = new AbortController();
    return this.judging.signal;
  }

  private judgeAgain(): void {
    const signal = this.stopJudging();
    void this.enqueue(() => this.judgeTheSave(signal));
  }

  private async judgeTheSave(signal: AbortSignal): Promise<void> {
    const { desk, progress } = this;
    const saved = await desk.awaitSave(signal);
    this.cursor = null;
    await this.screen.startPage(wordHeader(desk, progress), ruleWithTime());
    await desk.judge(saved, signal).catch(tellFileError);

    const { review } = desk;
    if (review) progress.remember(review.program, review.isComplete);
    await survey(progress, signal);
    if (!review?.isComplete) return;
    await desk.showFigures(signal);
    await this.screen.say(`\n${wordWayOn(desk.step, progress, review.rung)}`);
  }

  private async act(key: string): Promise<void> {
    const { desk, progress } = this;
    if (key === "h") await desk.showHint(this.judging.signal);
    if (key === "d") await desk.showDiff();
    if (key === "n") await this.goOn();
    if (key === "l") this.cursor = Math.max(0, progress.numberOf(desk.step) - 1);
  }

  private async actInList(key: string): Promise<void> {
    const { steps } = this.progress;
    const cursor = this.cursor!;
    if (key === "up" || key === "down") {
      this.cursor = clamp(key === "up" ? cursor - 1 : cursor + 1, 0, steps.length - 1);
      return;
    }
    this.cursor = null;
    const isEnter = key === "return" || key === "enter";
    const chosen = isEnter ? steps[cursor] : steps[Number(key) - 1];
    if (chosen) await this.open(chosen);
    else if (key !== "l") await this.act(key);
  }

  private async goOn(): Promise<void> {
    const { desk, progress } = this;
    const next = progress.after(desk.step);
    if (!progress.mayLeave(desk.step)) {
      await this.screen.say(
        "\nThis step is not done yet. Press h for a hint, or l to jump to another.",
      );
    } else if (next) {
      await this.open(next);
    } else {
      await this.screen.say("\nThat was the last step. Press l to visit one again.");
    }
  }

  private async open(step: Step): Promise<void> {
    const desk = await Desk.open(step, { js: this.js }, this.screen.say);
    unwatchFile(this.desk.file);
    this.desk = desk;
    this.watch();
    await this.judgeTheSave(this.stopJudging());
  }
}

async function tellFileError(error: unknown): Promise<void> {
  const isAboutTheFile = error instanceof UsageError || error instanceof SolutionFailure;
  if (!isAboutTheFile) throw error;
  await print(`Waiting for the next save: ${asPlainText(error.message)}`);
}

/** A newer save has taken over, and its verdict says all. */
function ignoreAbort(error: Error): void {
  if (error.name !== "AbortError") throw error;
}
