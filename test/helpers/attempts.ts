// Two right solutions, which are valid as TypeScript and as JavaScript, and the means to spoil them.
import { judge } from "../../scripts/judge/judge";
import { wordDiagnosis } from "../../scripts/judge/wording/diagnosis";
import { wordNote } from "../../scripts/judge/wording/notes";
import { toProgram } from "../../scripts/source/program";

export const COUNTER = `function totalNQueens(n) {
  function place(queens) {
    if (queens.length === n) return 1;
    let total = 0;
    for (let x = 0; x < n; x++) {
      const clash = queens.some((q, y) => q === x || Math.abs(q - x) === queens.length - y);
      if (!clash) total += place([...queens, x]);
    }
    return total;
  }
  return place([]);
}
`;

export const LISTER = `function solveNQueens(n) {
  const found = [];
  const draw = (x) => ".".repeat(x) + "Q" + ".".repeat(n - x - 1);
  function place(queens) {
    if (queens.length === n) found.push(queens.map(draw));
    for (let x = 0; x < n; x++) {
      const clash = queens.some((q, y) => q === x || Math.abs(q - x) === queens.length - y);
      if (!clash) place([...queens, x]);
    }
  }
  place([]);
  return found;
}
`;

/** Replaces each key by its value, and refuses an edit that would change nothing. */
export function edit(text, replacements) {
  return Object.entries(replacements).reduce((edited, [from, to]) => {
    if (!edited.includes(from)) throw new Error(`No "${from}" to replace.`);
    return edited.replace(from, () => to);
  }, text);
}

/** COUNTER, with a statement that runs first at every call. */
export function counterThat(statement) {
  return edit(COUNTER, { "(n) {": `(n) {\n  ${statement}` });
}

/** The judge's findings, with the words that a learner reads. */
export async function judgeText(fileName, text, hearing) {
  const program = toProgram(fileName, text);
  const judgement = await judge(program, hearing);
  return {
    ...judgement,
    message: wordDiagnosis(program, judgement),
    wordedNotes: judgement.notes.map((note) => wordNote(note, fileName)),
  };
}
