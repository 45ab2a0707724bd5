// The course: the tutor at every save, a question after each step, and the way on to the next.
import { clamp, compact, upperFirst } from "lodash";
import { TRACE } from "../kata/limits";
import { listCourse, toVariant, type Variant } from "../kata/variants";
import type { Program } from "../source/program";
import { paragraphs, wrap } from "../terminal/format";
import type { Frame } from "../terminal/layout";
import { withProgress } from "../terminal/output";
import { showTrace } from "../trace/show-trace";
import type { Wishes } from "./attempts";
import { diffAgainst, nodesAgainst } from "./beside-rung";
import type { Step } from "./course";
import { oncePerHold } from "./keys";
import { formatList, formatProgress, nameStep, wordWayOn } from "./map";
import { formatPlace } from "./mend";
import { type Question, questionsOn, taskOn } from "./pages";
import { completes, Progress, standingOf } from "./progress";
import { Sitting } from "./sitting";
import { formatReview, needsRepair, reviewFile } from "./tutor";
import { OFFER, wordAnswer, wordQuestion, wordReadNext } from "./wording";

const TRACE_N = 4;
const ALWAYS = ["l list", "t trace", "r judge again", "q quit"];
const IN_THE_LIST = ["1-9 open that step", "↑↓ and Enter pick one", "l closes"];

/** Opens a step, by default the first without a right answer. */
export async function practise(wishes: Wishes, chosen?: Step): Promise<void> {
  const progress = new Progress();
  const step = chosen ?? (await withProgress("Finding your step", () => progress.findStart()));
  await new Practice(progress, { ...wishes, fresh: false }).start(step, wishes);
}

class Practice extends Sitting {
  /** While the list of steps is shown, the index of the one that Enter opens. */
  private cursor: number | null = null;
  private readonly trace = oncePerHold(() => this.enqueue(() => this.showTrace()));

  constructor(
    private readonly progress: Progress,
    /** For the steps that are opened later. */
    private readonly wishes: Wishes,
  ) {
    super();
  }

  /** The other files are read while the learner works. */
  override async start(step: Step, wishes: Wishes): Promise<void> {
    await super.start(step, wishes);
    await this.progress.survey();
    await this.enqueue(() => {
      this.progress.isSurveyed = true;
      return this.tellWayOn();
    });
  }

  protected frame(): Frame {
    const { step, progress, cursor } = this;
    const keys = [
      progress.mayLeave(step) && progress.after(step) && "n next",
      this.isComplete ? "a answer" : "h hint",
      this.rung && "d diff",
    ];
    const number = progress.numberOf(step);
    return {
      header: this.header(upperFirst(nameStep(step, progress))),
      brief: number ? `Step ${number}: ${this.file}` : this.file,
      status: formatProgress(step, progress),
      keys: cursor === null ? [...compact(keys), ...ALWAYS] : IN_THE_LIST,
      cover: cursor === null ? undefined : formatList(progress, cursor),
    };
  }

  private get isComplete(): boolean {
    return completes(standingOf(this.review?.ideas));
  }

  /** What to set beside the latest save, if that is complete. */
  private get rung(): Variant | undefined {
    if (!this.isComplete) return undefined;
    const { wanted, reached } = this.review!.ideas!;
    return listCourse(this.step.problem).find(({ rung }) => rung === (wanted ?? reached));
  }

  private get question(): Question {
    const { pages, problem } = this.step;
    return questionsOn(pages.at(-1)!, [problem.id])[0];
  }

  protected async judge(program: Program, signal: AbortSignal): Promise<void> {
    const { step, screen } = this;
    this.cursor = null;
    const review = await reviewFile(program, { problem: step.problem, signal });
    this.review = review;
    this.progress.note(step, this.file, standingOf(review.ideas));
    if (review.judgement.explanation?.kind === "untouched") {
      return screen.say(`Nothing to judge yet.\n${taskOn(step.pages.at(-1)!, [step.problem.id])}`);
    }

    const { rung } = this;
    const nodes = rung && (await nodesAgainst(rung, program, signal));
    await screen.say(compact([formatReview(review, OFFER), nodes && wrap(nodes)]).join("\n"));
    if (this.isComplete) await screen.say(wordQuestion("Question", this.question));
    await this.tellWayOn();
    const search = needsRepair(review) ? await this.findRepair(review) : undefined;
    if (search?.repair) await screen.show(formatPlace(review, search, OFFER));
  }

  /** It depends on the other files, and so waits for their survey. */
  private async tellWayOn(): Promise<void> {
    if (!this.review?.ideas || !this.progress.isSurveyed) return;
    const isOffCourse = this.progress.numberOf(this.step) === 0;
    const way = paragraphs(
      isOffCourse && wordReadNext(this.review.ideas),
      wordWayOn(this.step, this.progress),
    );
    if (way) await this.screen.say(way);
  }

  protected override press(key: string): void {
    super.press(key);
    if (key === "t") void this.trace();
  }

  protected async act(key: string): Promise<void> {
    const { screen, review, rung, cursor } = this;
    if (cursor !== null) return this.actInList(key, cursor);
    if (key === "n") await this.goOn();
    if (key === "l") this.cursor = Math.max(0, this.progress.numberOf(this.step) - 1);
    if (!review) return;
    if (key === "h" && !this.isComplete) await this.showHint(review);
    if (key === "h" && this.isComplete) await screen.show("This file is done, and needs no hint.");
    if (key === "a" && this.isComplete) await screen.show(wordAnswer(this.question));
    if (key === "d" && rung) await screen.show(await diffAgainst(rung, review.program));
    if (key === "d" && !rung) await screen.show("The diff comes when this file has a rung's idea.");
  }

  private async actInList(key: string, cursor: number): Promise<void> {
    const { steps } = this.progress;
    if (key === "up" || key === "down") {
      this.cursor = clamp(key === "up" ? cursor - 1 : cursor + 1, 0, steps.length - 1);
      return;
    }
    this.cursor = null;
    const chosen = key === "enter" ? steps[cursor] : steps[Number(key) - 1];
    if (chosen) await this.goTo(chosen);
    else if (key !== "l") await this.act(key);
  }

  private async goOn(): Promise<void> {
    const { step, progress, screen } = this;
    const next = progress.after(step);
    if (!progress.mayLeave(step)) {
      await screen.show(
        wrap("This step has no right answer yet. Press h for a hint, or l to jump."),
      );
    } else if (next) {
      await this.goTo(next);
    } else {
      await screen.show(wrap("That was the last step. Press l to visit one again."));
    }
  }

  private async goTo(step: Step): Promise<void> {
    await this.open(step, this.wishes);
    await this.judgeTheSave();
  }

  private async showTrace(): Promise<void> {
    const tell = (page: string): Promise<void> =>
      this.screen.show(
        wrap(`Open this page to step through your search at n = ${TRACE_N}:\n${page}`),
      );
    await showTrace(toVariant(this.step.problem, this.file), TRACE_N, TRACE.file, tell);
  }
}
