// A right file beside the rung that it stands for: their nodes, and their diff.
import { formatCount } from "../kata/describe";
import { ignoreFailure } from "../kata/errors";
import { LEETCODE_MAX_N } from "../kata/problems";
import { labelOf, type Variant } from "../kata/variants";
import { countNodes } from "../runner/count-nodes";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { withoutTodos } from "../source/authorship";
import { type Program, readProgram } from "../source/program";
import { toJavaScript } from "../source/to-javascript";
import { formatDiff } from "../terminal/format";
import { paint } from "../terminal/output";

const LINES_AROUND_A_CHANGE = 2;

/** Null for a file that has no recursive search to count. */
export function nodesAgainst(
  rung: Variant,
  program: Program,
  signal: AbortSignal,
): Promise<string | null> {
  async function count(solution: SolutionProcess): Promise<string | null> {
    const yours = await countNodes(solution, program, rung.problem, LEETCODE_MAX_N);
    const ours = await countNodes(solution, readProgram(rung.file), rung.problem, LEETCODE_MAX_N);
    if (!yours || !ours) return null;
    return `Nodes at n = ${LEETCODE_MAX_N}: yours ${formatCount(yours)}, rung ${labelOf(rung)} ${formatCount(ours)}.`;
  }
  return withProcess(count, { signal }).catch(ignoreFailure);
}

export async function diffAgainst(rung: Variant, { language, text }: Program): Promise<string> {
  const ours = readProgram(rung.file);
  const inTheirLanguage = language === "js" ? await toJavaScript(ours) : ours.text;
  const diff = formatDiff(withoutTodos(text), inTheirLanguage, LINES_AROUND_A_CHANGE);
  if (!diff) return `Yours is the same as rung ${labelOf(rung)}, line for line.`;
  return `${paint("bold", `Lines with - are yours, and with + rung ${labelOf(rung)}'s.`)}\n${diff}`;
}
