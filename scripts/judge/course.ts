// Where an attempt stands in the course, and each rung's exercise.
import { readFileSync } from "node:fs";
import { expectedNodes, type Problem, problemFile, PROBLEMS } from "../kata/problems";
import { LAST_COURSE_RUNG, listRungs, type Variant } from "../kata/variants";
import { ignoreFailure, UsageError } from "../runner/errors";
import { countNodes } from "../runner/measure";
import { type Program, readProgram } from "../runner/program";
import { withProcess } from "../runner/solution-process";

/** What shows the ideas of rungs 01 to 05, in code without comments and spaces. */
const SIGNS = [/^/, /new(Set|Map)\b/, /]=(true|1)\b/, /<</, /(\w+)&=?\(?([-~]\1\b|\1-1)/];

export async function nearestRung(program: Program, problem: Problem): Promise<number> {
  const code = program.text.replace(/\/\/.*|\/\*[^]*?\*\/| /g, "");
  const rung = SIGNS.findLastIndex((sign) => sign.test(code)) + 1;
  if (rung < SIGNS.length) return rung;
  // Only symmetry makes the tree much smaller.
  const counting = withProcess((solution) => countNodes(solution, program, problem, 8));
  const nodes = await counting.catch(ignoreFailure);
  return nodes && nodes < 0.6 * expectedNodes(8) ? LAST_COURSE_RUNG : rung;
}

export function lessonAfter(rung: number): string {
  return rung < LAST_COURSE_RUNG ? listRungs(PROBLEMS[52])[rung].stem : "interview";
}

/** The lines from the one that has `from` to the next that has `to`, and what they must do. */
interface Gap {
  from: string;
  to?: string;
  task: string;
  /** Stands in for them, where the file would not compile without. */
  stub?: string;
}

/** The rung itself, with the lines of its one idea left to write. */
export function exerciseFor({ problem, stem, file }: Variant): string {
  const exercises = JSON.parse(readFileSync(problemFile(problem, "exercises.json"), "utf8"));
  const lines = readProgram(file).text.split("\n");
  for (const { from, to = from, task, stub } of exercises[stem] as Gap[]) {
    const first = lines.findIndex((line) => line.includes(from));
    const last = lines.findIndex((line, index) => index >= first && line.includes(to));
    const isGone = first === -1 || last === -1;
    if (isGone) throw new UsageError(`${stem} has changed. Restore it to get its exercise.`);
    const margin = /^ */.exec(lines[first])![0];
    const comment = `TODO: ${task}`.match(/\S.{0,85}(?= |$)/g)!.map((words) => `// ${words}`);
    const filler = [...comment, ...(stub?.split("\n") ?? [])].map((line) => margin + line);
    lines.splice(first, last - first + 1, ...filler);
  }
  return lines.join("\n");
}
