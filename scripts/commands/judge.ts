import { markParts } from "../judge/checklist";
import { lineToName } from "../judge/hint";
import type { Hearing } from "../judge/judge";
import { wordDiagnosis } from "../judge/wording/diagnosis";
import { wordPlace } from "../judge/wording/hint";
import { wordSighting } from "../judge/wording/idea";
import { wordNote } from "../judge/wording/notes";
import { formatRepair } from "../judge/wording/report";
import { UsageError } from "../kata/errors";
import { LEETCODE_MAX_N, type Problem, PROBLEMS } from "../kata/problems";
import { formatPlace, mend } from "../practice/mend";
import { formatReview, needsRepair, reviewFile } from "../practice/tutor";
import { wordReadNext } from "../practice/wording";
import { PARTS } from "../replay/finding";
import { identifyProblems, UnnamedExport } from "../source/entry";
import { rungWantedOf } from "../source/exercise";
import { type Program, readProgram } from "../source/program";
import { parseProblem, parseSize } from "../terminal/arguments";
import { commandLine } from "../terminal/command-line";
import { paragraphs } from "../terminal/format";
import { print } from "../terminal/output";

interface Options {
  problem?: string;
  maxN: string;
  reveal?: boolean;
  json?: boolean;
}

const HOW_TO_STOP = "Ctrl-C stops it";

export async function run(file: string, options: Options): Promise<void> {
  const problem = options.problem === undefined ? undefined : parseProblem(options.problem);
  const program = readProgram(file);
  const maxN = parseSize(problem ?? likelyProblem(program), options.maxN, "--max-n");
  const hearing = { problem, maxN };
  if (options.json) await printJson(program, hearing);
  else await printReport(program, hearing, options.reveal);
}

function likelyProblem(program: Program): Problem {
  try {
    return identifyProblems(program).at(-1) ?? PROBLEMS[52];
  } catch (error) {
    if (!(error instanceof UnnamedExport)) throw error;
    const command = commandLine("judge", [program.file], ["--problem", "52"]);
    throw new UsageError(`the function has no name, so say which problem it is for:\n${command}`);
  }
}

function commandToReveal({ file }: Program, { problem, maxN }: Hearing): string {
  const flags = ["--reveal"];
  if (problem) flags.push("--problem", String(problem.id));
  if (maxN !== LEETCODE_MAX_N) flags.push("--max-n", String(maxN));
  return commandLine("judge", [file], flags);
}

async function printReport(program: Program, hearing: Hearing, reveal = false): Promise<void> {
  const offer = reveal ? "" : `For a repair: ${commandToReveal(program, hearing)}`;
  const review = await reviewFile(program, hearing);
  await print(formatReview(review, offer));
  const readNext = review.ideas && wordReadNext(review.ideas);
  if (readNext) await print(readNext);
  if (review.judgement.verdict === "accepted") return;
  process.exitCode = 1;
  if (!reveal && !needsRepair(review)) return;
  const search = await mend(review, hearing, HOW_TO_STOP);
  await print(`\n${reveal ? formatRepair(program, search) : formatPlace(review, search, offer)}`);
}

async function printJson(program: Program, hearing: Hearing): Promise<void> {
  const isExercise = rungWantedOf(program.file) !== undefined;
  const review = await reviewFile(program, hearing, isExercise);
  const { judgement, next, ideas } = review;
  const { problem, verdict, n, cause, notes, logs } = judgement;
  if (verdict !== "accepted") process.exitCode = 1;

  const checklist = await markParts(program, judgement, next);
  const search = await mend(review, hearing, HOW_TO_STOP);
  const { repair } = search;
  const line = ideas?.sighting?.line ?? lineToName(judgement, next, search);
  const fields = {
    problem: problem?.id ?? null,
    verdict,
    n,
    cause,
    message: paragraphs(
      wordDiagnosis(program, judgement, next),
      repair && wordPlace(program, repair, line),
      ideas?.sighting && wordSighting(ideas.sighting),
    ),
    line,
    idea: ideas?.hasIdea ?? null,
    checklist: Object.fromEntries(PARTS.map((part) => [part, checklist[part]?.works ?? null])),
    evidence: Object.fromEntries(PARTS.map((part) => [part, checklist[part]?.evidence ?? null])),
    repair: repair && { lines: repair.lines, source: repair.source },
    search: search.outcome,
    notes: notes.map((note) => wordNote(note, program.file)),
    output: logs.map(({ text }) => text).join(""),
  };
  await print(JSON.stringify(fields, null, 2));
}
