// What we hand to a learner: a rung with gaps in it.
import path from "node:path";
import { UsageError } from "../kata/errors";
import { COURSE, type Gap, type Rung } from "../kata/ladder";
import type { Locale } from "../kata/locales";
import { ALL_PROBLEMS } from "../kata/problems";
import { listCourse, shortLabelOf, taskPageOf, type Variant } from "../kata/variants";
import { wrapAt } from "../kata/wrap";
import { readProgram } from "./program";
import { todosOn } from "./sections";

/** With its margin and its slashes, a TODO then fits the 100 columns of the code around it. */
const TODO_WIDTH = 86;

/** The files of the course's last step start blank, and are held to the idea of this rung. */
export const FAST_SERIES = "52-fast";
const FAST_RUNG = "05-bitmask";

/** The rung itself, with a TODO in the place of each gap. */
export function exerciseFor(variant: Variant, locale: Locale = "en"): string {
  const { problem, stem, file, rung } = variant;
  const gaps = rung?.exercise?.[problem.id] ?? [];
  const todos = todosOn(taskPageOf(variant), [problem.id], locale);
  if (todos.length !== gaps.length) {
    throw new UsageError(
      `the ${locale} lesson for ${stem} no longer has one TODO for each gap. Restore it to get its exercise.`,
    );
  }

  const lines = readProgram(file).text.split("\n");
  for (const [number, gap] of gaps.entries()) {
    const { from, to = from } = gap;
    const first = lines.findIndex((line) => line.includes(from));
    const last = lines.findIndex((line, index) => index >= first && line.includes(to));
    if (first === -1 || last === -1) {
      const gone = first === -1 ? from : to;
      throw new UsageError(`${stem} no longer has "${gone}". Restore it to get its exercise.`);
    }
    const margin = " ".repeat(lines[first].length - lines[first].trimStart().length);
    const filler = fillerFor(gap, todos[number].text).map((line) => margin + line);
    lines.splice(first, last - first + 1, ...filler);
  }
  return lines.join("\n");
}

function fillerFor({ stub }: Gap, task: string): string[] {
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

/** The rung whose idea a file is to have, by its name. */
export function rungWantedOf(file: string): Rung | undefined {
  const isFast = path.basename(file).startsWith(`${FAST_SERIES}-`);
  return isFast ? COURSE.find(({ stem }) => stem === FAST_RUNG) : exerciseNamedBy(file)?.rung;
}
