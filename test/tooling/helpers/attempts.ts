// Right solutions, which are valid as TypeScript and as JavaScript, and the means to spoil them.
import { searchForRepair } from "../../../scripts/judge/hint";
import { judge } from "../../../scripts/judge/judge";
import { findNextStep } from "../../../scripts/judge/next-step";
import { wordDiagnosis } from "../../../scripts/judge/wording/diagnosis";
import { wordNote } from "../../../scripts/judge/wording/notes";
import { toProgram } from "../../../scripts/source/program";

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

export const SETS = `function totalNQueens(n) {
  const cols = new Set(), sums = new Set(), gaps = new Set();
  let ways = 0;
  function go(r) {
    if (r === n) {
      ways++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || sums.has(r + c) || gaps.has(r - c)) continue;
      cols.add(c);
      sums.add(r + c);
      gaps.add(r - c);
      go(r + 1);
      cols.delete(c);
      sums.delete(r + c);
      gaps.delete(r - c);
    }
  }
  go(0);
  return ways;
}
`;

export const GRID = `function solveNQueens(n) {
  const found = [];
  const grid = Array.from({ length: n }, () => Array(n).fill("."));
  function isFree(r, c) {
    for (let i = 0; i < r; i++) {
      if (grid[i][c] === "Q" || grid[i][c - r + i] === "Q" || grid[i][c + r - i] === "Q") return false;
    }
    return true;
  }
  function go(r) {
    if (r === n) {
      found.push(grid.map((cells) => cells.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!isFree(r, c)) continue;
      grid[r][c] = "Q";
      go(r + 1);
      grid[r][c] = ".";
    }
  }
  go(0);
  return found;
}
`;

export const STACK = `function totalNQueens(n) {
  const path = [], lines = new Set();
  const linesOf = (r, c) => ["c" + c, "s" + (r + c), "g" + (r - c)];
  let ways = 0, c = 0;
  while (path.length > 0 || c < n) {
    if (c >= n) {
      c = path.pop();
      for (const line of linesOf(path.length, c)) lines.delete(line);
    } else if (!linesOf(path.length, c).some((line) => lines.has(line))) {
      linesOf(path.length, c).forEach((line) => lines.add(line));
      path.push(c);
      c = -1;
      if (path.length === n) ways++;
    }
    c++;
  }
  return ways;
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

/** All that follows a verdict. */
export async function coach(fileName, text, hearing = {}) {
  const program = toProgram(fileName, text);
  const judgement = await judge(program, { seconds: 2, ...hearing });
  const next = await findNextStep(program, judgement);
  return {
    program,
    judgement,
    next,
    finding: next?.finding,
    words: wordDiagnosis(program, judgement, next),
    findRepair: (wishes) => searchForRepair(program, judgement, next, wishes),
  };
}
