// What we hand to a learner, and how much of a file is still that.
import path from "node:path";
import { diffArrays } from "diff";
import { range } from "lodash";
import ts from "typescript";
import { wrapAt } from "../kata/describe";
import { UsageError } from "../kata/errors";
import { COURSE, type Gap } from "../kata/ladder";
import { ALL_PROBLEMS } from "../kata/problems";
import { listCourse, shortLabelOf, type Variant } from "../kata/variants";
import { entriesIn } from "./calls";
import { type Program, readProgram, toProgram } from "./program";
import { descendants, isFunction } from "./syntax";
import { toJavaScript } from "./to-javascript";

/** With its margin and its slashes, a TODO then fits the 100 columns of the code around it. */
const TODO_WIDTH = 86;

/** The rung itself, with the lines of its one idea left to write. */
export function exerciseFor({ problem, stem, file, rung }: Variant): string {
  const lines = readProgram(file).text.split("\n");
  for (const gap of rung?.exercise?.[problem.id] ?? []) {
    const { from, to = from } = gap;
    const first = lines.findIndex((line) => line.includes(from));
    const last = lines.findIndex((line, index) => index >= first && line.includes(to));
    if (first === -1 || last === -1) {
      const gone = first === -1 ? from : to;
      throw new UsageError(`${stem} no longer has "${gone}". Restore it to get its exercise.`);
    }
    const margin = " ".repeat(lines[first].length - lines[first].trimStart().length);
    const filler = fillerFor(gap).map((line) => margin + line);
    lines.splice(first, last - first + 1, ...filler);
  }
  return lines.join("\n");
}

function fillerFor({ task, stub }: Gap): string[] {
  const todo = wrapAt(`TODO: ${task}`, TODO_WIDTH).split("\n");
  return [...todo.map((words) => `// ${words}`), ...(stub?.split("\n") ?? [])];
}

/** What the files of a rung's exercise are called, before their number: `52-rung-05`. */
export function seriesOf(variant: Variant): string {
  return `${variant.problem.id}-rung-${shortLabelOf(variant)}`;
}

/** The rung whose exercise a file is, by its name. */
export function exerciseNamedBy(file: string): Variant | undefined {
  if (!file.includes("-rung-")) return undefined;
  const isItsRung = (variant: Variant): boolean =>
    path.basename(file).startsWith(`${seriesOf(variant)}-`);
  return ALL_PROBLEMS.flatMap(listCourse).find(isItsRung);
}

/** The text that a file started from, if its name is that of an exercise. */
async function givenText({ file, language }: Program): Promise<string | null> {
  const variant = exerciseNamedBy(file);
  if (!variant) return null;
  const exercise = toProgram("exercise.ts", exerciseFor(variant));
  return language === "js" ? toJavaScript(exercise) : exercise.text;
}

/** An editor may change the margins and the semicolons, and the line is still ours. */
function linesOf(text: string): string[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => line.replace(/[\s;]/g, ""));
}

/** The lines that an exercise supplied, and that the learner has left as they were. */
export async function suppliedLines(program: Program): Promise<Set<number>> {
  const given = await givenText(program);
  const supplied = new Set<number>();
  if (given === null) return supplied;
  // A stub only stands in for what the learner is to write.
  const gaps = COURSE.flatMap(({ exercise }) => Object.values(exercise!).flat());
  const stubs = gaps.flatMap(({ stub }) => (stub ? linesOf(stub) : []));
  const ours = linesOf(given).filter((line) => !stubs.includes(line));
  let linesPassed = 0;
  for (const { added, removed, count } of diffArrays(ours, linesOf(program.text))) {
    if (removed) continue;
    const lines = added ? [] : range(linesPassed + 1, linesPassed + 1 + count);
    for (const line of lines) supplied.add(line);
    linesPassed += count;
  }
  return supplied;
}

/** A starter, ours or LeetCode's, whose function is empty or returns only a placeholder. */
function isBlankStarter({ tree }: Program): boolean {
  const [entry] = entriesIn(tree);
  const statements = tree.statements.filter((statement) => !ts.isEmptyStatement(statement));
  if (!entry || statements.length > 1 || descendants(tree).filter(isFunction).length > 1) {
    return false;
  }
  const isPlaceholder = (statement: ts.Statement): boolean =>
    ts.isReturnStatement(statement) && ["0", "[]"].includes(statement.expression?.getText() ?? "");
  return ts.isBlock(entry.body) && entry.body.statements.every(isPlaceholder);
}

/** What the file still is, if the learner has written nothing in it. */
export async function untouchedKind(program: Program): Promise<"starter" | "exercise" | null> {
  if (isBlankStarter(program)) return "starter";
  const given = await givenText(program);
  const isAsGiven = given !== null && linesOf(given).join("") === linesOf(program.text).join("");
  return isAsGiven ? "exercise" : null;
}
