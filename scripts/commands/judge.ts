import { mapValues } from "lodash";
import { examineParts, findHint } from "../judge/hint";
import { type Hearing, judge } from "../judge/judge";
import { wordChecklist } from "../judge/wording/checklist";
import { wordDiagnosis } from "../judge/wording/diagnosis";
import { isWordedInHint, wordHint } from "../judge/wording/hint";
import { wordNote } from "../judge/wording/notes";
import { formatRepair } from "../judge/wording/report";
import { UsageError } from "../kata/errors";
import { LEETCODE_MAX_N, type Problem, PROBLEMS } from "../kata/problems";
import { pagesAfter } from "../practice/course";
import { tutor } from "../practice/tutor";
import { wordReadNext } from "../practice/wording";
import { identifyProblems, UnnamedExport } from "../source/entry";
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
  const howToReveal = reveal ? undefined : `run:\n  ${commandToReveal(program, hearing)}`;
  const { hint, isComplete, rung } = await tutor(program, { ...hearing, howToReveal, say: print });
  if (isComplete) await print(wordReadNext(pagesAfter(rung)));
  if (!hint) return;
  process.exitCode = 1;
  if (reveal && !isWordedInHint(hint.outcome)) await print(`\n${formatRepair(program, hint)}`);
}

async function printJson(program: Program, hearing: Hearing): Promise<void> {
  const judgement = await judge(program, hearing);
  const { problem, verdict, n, cause, notes, logs } = judgement;
  if (verdict !== "accepted") process.exitCode = 1;

  const examination = await examineParts(program, judgement, hearing);
  const hint = await findHint(program, judgement, examination, hearing);
  const { checklist } = examination;
  const { repair } = hint;
  const fields = {
    problem: problem?.id ?? null,
    verdict,
    n,
    cause,
    message: paragraphs(
      wordDiagnosis(program, judgement),
      verdict !== "accepted" && wordChecklist(program, examination),
      wordHint(program, judgement, examination, hint),
    ),
    line: hint.line,
    checklist: mapValues(checklist, (mark) => mark?.works ?? null),
    evidence: mapValues(checklist, (mark) => mark?.seen ?? null),
    repair: repair && { lines: repair.lines, source: repair.source },
    search: hint.outcome,
    notes: notes.map((note) => wordNote(note, program.file)),
    output: logs.map(({ text }) => text).join(""),
  };
  await print(JSON.stringify(fields, null, 2));
}
