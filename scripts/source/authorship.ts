// Which lines of a file are still as we handed them out, and which are the learner's.
import { diffArrays } from "diff";
import { intersection, maxBy } from "lodash";
import ts from "typescript";
import type { Gap } from "../kata/ladder";
import { LOCALES } from "../kata/locales";
import type { Variant } from "../kata/variants";
import { entriesIn } from "./calls";
import { exerciseFor, exerciseNamedBy } from "./exercise";
import { type Program, toProgram } from "./program";
import { descendants, isFunction } from "./syntax";
import { toJavaScript } from "./to-javascript";

export interface Authorship {
  /** What the file still is, if the learner has written nothing in it. */
  untouched: "starter" | "exercise" | null;
  /** The lines that an exercise supplied, and that the learner has left as they were. */
  supplied: Set<number>;
  /** The lines of the TODOs for which nothing is written. */
  openTodos: number[];
  /** The index of the gap that a line fills, or is the TODO of. */
  gaps: Map<number, number>;
}

/** An editor may change the margins and the semicolons, and the line is still ours. */
function linesOf(text: string): string[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => line.replace(/[\s;]/g, ""));
}

const isComment = (line: string): boolean => line.startsWith("//");
const isTodo = (line: string): boolean => line.startsWith("//TODO");
const isCode = (line: string): boolean => line !== "" && line !== "}" && !isComment(line);

/** Without each TODO, and the comment lines that carry it on. */
export function withoutTodos(text: string): string {
  const bare = linesOf(text);
  let isInTodo = false;
  const kept = text.split("\n").filter((_, index) => {
    const line = bare[index] ?? "";
    isInTodo = isTodo(line) || (isInTodo && isComment(line));
    return !isInTodo;
  });
  return kept.join("\n");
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

/** The stretch from a TODO to the next, or to the next line of ours. */
interface Slot {
  /** Missing where the learner has deleted the comment. */
  todo?: number;
  /** Missing for a TODO that today's exercise does not have. */
  gap?: number;
  /** The learner's lines of code. */
  lines: number[];
}

function align(
  given: string[],
  saved: string[],
  gaps: Gap[],
): { supplied: number[]; slots: Slot[] } {
  // A stub only stands in for what the learner is to write.
  const stubs = gaps.flatMap(({ stub }) => (stub ? linesOf(stub) : []));
  const ours = given.filter((line) => !stubs.includes(line));
  const merged = diffArrays(ours, saved).flatMap(({ value, added, removed }) =>
    value.map((text) => ({ text, isOurs: !added, isSaved: !removed })),
  );

  const gapsAhead = [...gaps.keys()];
  const supplied: number[] = [];
  const slots: Slot[] = [];
  let slot: Slot = { lines: [] };
  let line = 0;
  for (const { text, isOurs, isSaved } of merged) {
    if (isSaved) line++;
    if (isTodo(text)) {
      // Code that stands just above a TODO, and under no other, was written for it.
      const lines = slots.includes(slot) ? [] : slot.lines;
      slot = {
        todo: isSaved ? line : undefined,
        gap: isOurs ? gapsAhead.shift() : undefined,
        lines,
      };
      slots.push(slot);
    } else if (isOurs && isSaved) {
      supplied.push(line);
      if (isCode(text)) slot = { lines: [] };
    } else if (isSaved && isCode(text) && !stubs.includes(text)) {
      slot.lines.push(line);
    }
  }
  return { supplied, slots };
}

/** In the language of the TODOs that the file has, whatever language the course is now taken in. */
function exerciseBehind(saved: string[], variant: Variant): string {
  const exercises = LOCALES.map((locale) => exerciseFor(variant, locale));
  return maxBy(exercises, (exercise) => intersection(linesOf(exercise), saved).length)!;
}

async function readExercise(program: Program, variant: Variant): Promise<Authorship> {
  const saved = linesOf(program.text);
  const exercise = toProgram("exercise.ts", exerciseBehind(saved, variant));
  const given = linesOf(program.language === "js" ? await toJavaScript(exercise) : exercise.text);
  const { supplied, slots } = align(given, saved, variant.rung!.exercise![variant.problem.id]!);

  const gaps = new Map<number, number>();
  for (const { todo, gap, lines } of slots) {
    for (const line of [todo, ...lines]) if (line && gap !== undefined) gaps.set(line, gap);
  }
  const written = slots.flatMap(({ lines }) => lines);
  function isOpen({ todo, gap, lines }: Slot): boolean {
    if (!todo || lines.length > 0) return false;
    // The diff may give what stands right below to the next gap. Under a TODO of an earlier
    // release, it may also take that for ours.
    const below = saved.findIndex((line, index) => index >= todo && !isComment(line));
    return gap === undefined ? !isCode(saved[below] ?? "") : !written.includes(below + 1);
  }

  return {
    untouched: given.join("") === saved.join("") ? "exercise" : null,
    supplied: new Set(supplied),
    openTodos: slots.filter(isOpen).map(({ todo }) => todo!),
    gaps,
  };
}

export async function readAuthorship(program: Program): Promise<Authorship> {
  const variant = exerciseNamedBy(program.file);
  const untouched = isBlankStarter(program) ? "starter" : null;
  if (variant && !untouched) return readExercise(program, variant);
  return { untouched, supplied: new Set(), openTodos: [], gaps: new Map() };
}
