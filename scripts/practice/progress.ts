// How far a learner is. Nothing is stored: the files in attempts/ are judged again at each start.
import { type Ideas, readIdeas } from "../judge/idea/ideas";
import { submit } from "../judge/submit";
import { ignoreFailure } from "../kata/errors";
import { SECONDS } from "../kata/limits";
import { compile } from "../source/compile";
import type { Program } from "../source/program";
import { listAttempts, readIfReadable } from "./attempts";
import { listParts, type Step } from "./course";

/** From the best to the worst. All but the last are right answers. */
const STANDINGS = ["done", "right but unchecked", "lacks its idea", "open"] as const;
export type Standing = (typeof STANDINGS)[number];

/** To find where to start, only this many files of a step are run, and briefly. */
const GLANCE = { files: 3, seconds: 0.5 };

export function standingOf(ideas: Ideas | undefined): Standing {
  if (!ideas) return "open";
  if (ideas.hasIdea === null) return "right but unchecked";
  return ideas.hasIdea ? "done" : "lacks its idea";
}

export function completes(standing: Standing): boolean {
  return standing === "done" || standing === "right but unchecked";
}

export class Progress {
  readonly parts = listParts();
  readonly steps = this.parts.flatMap(({ steps }) => steps);
  /** Set once the survey is over, and its result may be told. */
  isSurveyed = false;
  private readonly files = new Map<string, { series: string; standing: Standing }>();

  note({ series }: Step, file: string, standing: Standing): void {
    this.files.set(file, { series, standing });
  }

  /** That of its best file. */
  of(step: Step): Standing {
    const own = [...this.files.values()].filter(({ series }) => series === step.series);
    return STANDINGS.find((best) => own.some(({ standing }) => standing === best)) ?? "open";
  }

  get doneCount(): number {
    return this.steps.filter((step) => completes(this.of(step))).length;
  }

  /** Counts from 1. It is 0 for a step that lies off the course's way. */
  numberOf({ series }: Step): number {
    return this.steps.findIndex((step) => step.series === series) + 1;
  }

  /** Any right answer lets a learner go on, and so does a step off the course's way. */
  mayLeave(step: Step): boolean {
    return this.of(step) !== "open" || this.numberOf(step) === 0;
  }

  /** The next step that is not done, or else one that was passed over. Or else simply the next. */
  after(step: Step): Step | undefined {
    const number = this.numberOf(step);
    const ahead = this.steps.slice(number);
    const behind = this.steps.slice(0, Math.max(0, number - 1));
    return [...ahead, ...behind].find((each) => !completes(this.of(each))) ?? ahead[0];
  }

  /** The first step without a right answer among its newest files, or else the last step. */
  async findStart(): Promise<Step> {
    for (const step of this.steps) {
      const isPassed = await hasRightFile(step);
      if (!isPassed) return step;
    }
    return this.steps.at(-1)!;
  }

  /** One file at a time, and in each step only until one is done. */
  async survey(): Promise<void> {
    for (const step of this.steps) {
      for (const { file } of listAttempts(step)) {
        if (this.of(step) === "done") break;
        if (this.files.has(file)) continue;
        const standing = await judgeStanding(step, file);
        // The learner may have opened and changed it meanwhile.
        if (!this.files.has(file)) this.note(step, file, standing);
      }
    }
  }
}

/** Null unless the file is accepted. */
async function readIfRight(
  { problem }: Step,
  file: string,
  seconds: number,
): Promise<Program | null> {
  const program = readIfReadable(file);
  if (!program) return null;
  // The type check is most of the work, and a file with a wrong answer is spared it.
  const rejection = await submit(program, problem, { seconds, skipTypeCheck: true });
  if (rejection) return null;
  try {
    compile(program, problem);
    return program;
  } catch (error) {
    return ignoreFailure(error);
  }
}

async function hasRightFile(step: Step): Promise<boolean> {
  for (const { file } of listAttempts(step).slice(0, GLANCE.files)) {
    const program = await readIfRight(step, file, GLANCE.seconds);
    if (program) return true;
  }
  return false;
}

async function judgeStanding(step: Step, file: string): Promise<Standing> {
  const program = await readIfRight(step, file, SECONDS);
  return program ? standingOf(await readIdeas(program, step.problem)) : "open";
}
