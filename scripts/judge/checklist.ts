// The eight parts, for `judge --json`. What follows a breach may be its effect, so few are marked.
import { listOf } from "../kata/describe";
import { expectedCount } from "../kata/problems";
import type { Camera } from "../recording/record";
import { type Part, PARTS } from "../replay/finding";
import { firstBreachIn, replay } from "../replay/replay";
import { wordFinding } from "../replay/sentences";
import { namesIn } from "../source/names";
import type { Program } from "../source/program";
import { lineOf } from "../source/syntax";
import { findUnknownNames } from "../source/unknown-names";
import { isExplainedAway } from "./diagnose";
import type { Judgement } from "./findings";
import { MAX_STEPS, type NextStep, withCamera } from "./next-step";

type Mark = { works: boolean; evidence: string };
/** A part that was not seen is left out. */
export type Checklist = Partial<Record<Part, Mark>>;

const SIZES = [4, 5, 6];
const PARTS_OF_THE_SEARCH = PARTS.filter((part) => part !== "names" && part !== "returns");

async function keepsEveryRule(camera: Camera): Promise<boolean> {
  for (const n of SIZES) {
    const { search } = await replay(camera, n, MAX_STEPS);
    if (!search || firstBreachIn(search)) return false;
    if (search.takes.size !== expectedCount(n) || !search.takesOnlySolutions) return false;
  }
  return true;
}

function markNames(program: Program, { verdict, symptom }: Judgement): Mark | undefined {
  const { failure } = symptom ?? {};
  if (verdict === "compile-error" && !failure!.isAboutTypes) {
    return { works: false, evidence: failure!.message };
  }
  const unknown = findUnknownNames(program).map(
    ({ text, uses }) => `\`${text}\` on line ${lineOf(uses[0])}`,
  );
  if (unknown.length > 0) {
    return verdict === "accepted"
      ? undefined
      : { works: false, evidence: `The compiler does not know ${listOf(unknown)}.` };
  }
  const isDoubtful =
    verdict === "compile-error" || namesIn(program.tree).implicitGlobals.length > 0;
  return isDoubtful
    ? undefined
    : { works: true, evidence: "The file compiles, and the compiler knows every name in it." };
}

export async function markParts(
  program: Program,
  judgement: Judgement,
  next: NextStep | null,
): Promise<Checklist> {
  if (isExplainedAway(judgement)) return {};
  const checklist: Checklist = { names: markNames(program, judgement) };
  const { verdict, symptom } = judgement;
  const part = next?.finding.part;

  const maySearchWell = verdict === "accepted" || part === "returns";
  if (maySearchWell && (await withCamera(program, judgement, undefined, keepsEveryRule))) {
    const evidence = `At n = ${listOf(SIZES.map(String))} the search breaks no rule, and takes exactly the solutions.`;
    for (const each of PARTS_OF_THE_SEARCH) checklist[each] = { works: true, evidence };
  }
  if (verdict === "accepted") {
    checklist.returns = { works: true, evidence: "Every answer is right." };
  }
  if (symptom?.fault?.cause === "wrong-type") {
    checklist.returns = { works: false, evidence: `The function returns ${symptom.fault.got}.` };
  }
  if (next && part) {
    checklist[part] = { works: false, evidence: wordFinding(next.replay, next.finding).fact };
  }
  return checklist;
}
