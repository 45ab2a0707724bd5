// Where an attempt stands in the course.
import { ignoreFailure } from "../kata/errors";
import { COURSE, type Rung, type Sign } from "../kata/ladder";
import { expectedNodes, type Problem } from "../kata/problems";
import { countNodes } from "../runner/count-nodes";
import { withProcess } from "../runner/solution-process";
import { matcherFor } from "../source/patterns";
import type { Program } from "../source/program";
import { descendants } from "../source/syntax";

/** The size at which an attempt's tree is set against the whole tree. */
const TREE_N = 8;

/** The last rung of the course whose sign the file has. The first needs none. */
export async function nearestRung(program: Program, problem: Problem): Promise<Rung> {
  for (const rung of COURSE.toReversed()) {
    const hasItsSign = rung.sign && (await hasSign(program, problem, rung.sign));
    if (hasItsSign) return rung;
  }
  return COURSE[0];
}

async function hasSign(program: Program, problem: Problem, sign: Sign): Promise<boolean> {
  const nodes = descendants(program.tree);
  const hasShape = sign.patterns.map(matcherFor).some((match) => nodes.some(match));
  if (!hasShape || sign.shareOfNodes === undefined) return hasShape;

  const counting = withProcess((solution) => countNodes(solution, program, problem, TREE_N));
  const visited = await counting.catch(ignoreFailure);
  return !!visited && visited <= sign.shareOfNodes * expectedNodes(TREE_N);
}

/** The stem of a page in solutions/lessons. */
export function lessonAfter(rung: Rung): string {
  return COURSE[COURSE.indexOf(rung) + 1]?.stem ?? "interview";
}
