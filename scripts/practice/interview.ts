// A rehearsal: a blank page, a clock, LeetCode's verdicts, and then an interviewer's questions.
import { range } from "lodash";
import { submit } from "../judge/submit";
import { formatRejection } from "../judge/wording/rejection";
import { formatVerdict } from "../judge/wording/report";
import { plural } from "../kata/describe";
import { SECONDS } from "../kata/limits";
import type { Problem } from "../kata/problems";
import { lessonFile } from "../kata/variants";
import { readAuthorship } from "../source/authorship";
import type { Program } from "../source/program";
import { paragraphs, wrap } from "../terminal/format";
import type { Frame } from "../terminal/layout";
import { note, withProgress } from "../terminal/output";
import type { Wishes } from "./attempts";
import { starterStep } from "./course";
import { type Question, questionsOn } from "./pages";
import {
  addToRecord,
  formatClock,
  formatRehearsals,
  readRecord,
  type Rehearsal,
} from "./rehearsals";
import { Sitting } from "./sitting";
import { formatReview, type Review, reviewFile } from "./tutor";
import { OFFER, wordAnswer, wordQuestion } from "./wording";

const FOLLOW_UPS = 3;
const MILLISECONDS_OF_A_TICK = 1000;

export async function rehearse(problem: Problem, wishes: Wishes): Promise<void> {
  const step = { ...starterStep(problem), series: `${problem.id}-interview` };
  await new Interview(problem).start(step, { ...wishes, fresh: true });
}

/** Each rehearsal goes on where the one before it stopped. */
function pickFollowUps({ id }: Problem, earlier: Rehearsal[]): Question[] {
  const asked = FOLLOW_UPS * earlier.filter(({ isAccepted }) => isAccepted).length;
  const all = questionsOn(lessonFile("interview"), [id], "Likely follow-ups");
  return range(FOLLOW_UPS).map((index) => all[(asked + index) % all.length]);
}

class Interview extends Sitting {
  private readonly earlier: Rehearsal[];
  private readonly own: Rehearsal;
  private readonly followUps: Question[];
  /** Which follow-up is asked. Past the last, the rehearsals are compared. */
  private turn = 0;
  /** The latest save that was counted as failed, and the latest that the tutor has spoken of. */
  private failed = "";
  private explained?: Review;
  private trouble = "";

  constructor(problem: Problem) {
    super();
    const date = new Date().toISOString();
    const nothingYet = { isAccepted: false, seconds: 0, failedSaves: 0, hints: 0, broke: [] };
    this.own = { date, problem: problem.id, ...nothingYet };
    this.earlier = readRecord(problem);
    this.followUps = pickFollowUps(problem, this.earlier);
  }

  override async start(...opening: Parameters<Sitting["start"]>): Promise<void> {
    await super.start(...opening);
    setInterval(() => !this.own.isAccepted && this.screen.draw(), MILLISECONDS_OF_A_TICK);
    process.on("exit", () => {
      const { isAccepted, failedSaves, hints } = this.own;
      if (!isAccepted && failedSaves + hints > 0) this.record(this.seconds, false);
      if (!isAccepted && this.trouble) note(this.trouble);
    });
  }

  private get seconds(): number {
    const { isAccepted, seconds, date } = this.own;
    return isAccepted ? seconds : Math.round((Date.now() - Date.parse(date)) / 1000);
  }

  private record(seconds: number, isAccepted: boolean): void {
    this.own.seconds = seconds;
    this.own.isAccepted = isAccepted;
    try {
      addToRecord(this.own);
    } catch (error) {
      this.trouble = wrap(`This rehearsal is not kept: ${(error as Error).message}`);
    }
  }

  protected frame(): Frame {
    const { problem, isAccepted, failedSaves, hints } = this.own;
    const clock = formatClock(this.seconds);
    const asking = this.turn < FOLLOW_UPS ? ["a answer", "n next"] : [];
    const keys = isAccepted ? asking : ["h hint (counted)"];
    return {
      header: this.header(`Rehearsal: problem ${problem}, from memory`),
      brief: `${clock}  ${this.file}`,
      status: `${clock}   ${plural(failedSaves, "failed save")}, ${plural(hints, "hint")}`,
      keys: [...keys, "q quit"],
    };
  }

  protected async judge(program: Program, signal: AbortSignal): Promise<void> {
    const { screen, own, seconds } = this;
    const { problem } = this.step;
    const { untouched } = await readAuthorship(program);
    const rules = { seconds: SECONDS, signal };
    const rejection = await withProgress("Judging", () => submit(program, problem, rules));
    const isNewFailure =
      rejection && !untouched && !own.isAccepted && program.saved !== this.failed;
    if (isNewFailure) {
      own.failedSaves++;
      this.failed = program.saved;
    }
    if (!rejection && !own.isAccepted) this.record(seconds, true);

    if (untouched) {
      await screen.say(
        wrap(
          `The clock is running. Write ${problem.entry}. Each save is a submission, and gets what LeetCode would say.`,
        ),
      );
    } else {
      await screen.say(
        rejection ? formatRejection(rejection, problem) : formatVerdict("accepted", null),
      );
    }
    if (own.isAccepted) return screen.say(this.card);

    // The tutor looks on in silence, so that the record has the rule.
    this.review = await reviewFile(program, { problem, signal });
    const part =
      rejection?.outcome.verdict === "compile-error" ? "names" : this.review.next?.finding.part;
    if (isNewFailure && part) own.broke.push(part);
  }

  private get card(): string {
    const { turn, own, earlier, followUps } = this;
    if (turn >= FOLLOW_UPS) return paragraphs(this.trouble, formatRehearsals([own, ...earlier]));
    return wordQuestion(`Follow-up ${turn + 1} of ${FOLLOW_UPS}`, followUps[turn]);
  }

  protected async act(key: string): Promise<void> {
    const { screen, review, own } = this;
    if (!own.isAccepted) {
      if (key === "h" && review) await this.bringInTutor(review);
      return;
    }
    if (this.turn >= FOLLOW_UPS) return;
    if (key === "a") await screen.show(wordAnswer(this.followUps[this.turn]));
    if (key !== "n") return;
    this.turn++;
    await screen.clear();
    await screen.say(this.card);
  }

  /** First what `practice` would have said of this save, and then its hints. */
  private async bringInTutor(review: Review): Promise<void> {
    this.own.hints++;
    const isUntouched = review.judgement.explanation?.kind === "untouched";
    if (isUntouched || this.explained === review) return this.showHint(review);
    this.explained = review;
    await this.screen.clear();
    await this.screen.say(formatReview(review, OFFER));
  }
}
