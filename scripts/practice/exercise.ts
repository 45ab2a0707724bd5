import { UsageError } from "../kata/errors";
import type { Gap } from "../kata/ladder";
import type { Variant } from "../kata/variants";
import { readProgram } from "../source/program";
import { wrap } from "../terminal/format";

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
  const todo = wrap(`TODO: ${task}`, TODO_WIDTH).split("\n");
  return [...todo.map((words) => `// ${words}`), ...(stub?.split("\n") ?? [])];
}
