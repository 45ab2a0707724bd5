// Looks for the smallest change after which the judge accepts a file.
import { diffArrays } from "diff";
import * as kata from "../../kata/problems";
import { compile } from "../../runner/compile";
import { ignoreFailure } from "../../runner/errors";
import { findDemos } from "../../runner/instrument";
import { withinLimits } from "../../runner/limits";
import { edited, type Program, splitLines } from "../../runner/program";
import type { Sample } from "../../runner/screen";
import type { SolutionProcess } from "../../runner/solution-process";
import { descendants, positionAt } from "../../runner/syntax";
import { failed, trial } from "../../runner/trial";
import { isImport } from "../notes";
import { type Change, listChanges } from "./changes";
import { copier } from "./copies";

export interface Repair {
  /** The lines of the learner's file that change. An added line counts as the one above it. */
  lines: number[];
  /** The whole file, with only those lines changed. */
  source: string;
  ask: string;
  why: string;
}

interface Case {
  program: Program;
  problem: kata.Problem;
  /** The size at which it failed, the largest to be tried, and the line that looks suspect. */
  n: number;
  maxN: number;
  suspect: number | null;
  /** By `performance.now()`. */
  deadline: number;
}

const MAX_NODES = 3000;
const MAX_LINES = 5;
const BATCH = 100;
const LEADS = 20;

export async function findRepair(
  solution: SolutionProcess,
  { program, problem, n, maxN, suspect, deadline }: Case,
): Promise<Repair | null> {
  const nodes = descendants(program.tree);
  if (nodes.length > MAX_NODES || nodes.some(isImport)) return null;

  const secondsLeft = (): number => (deadline - performance.now()) / 1000;
  const demos = findDemos(program, problem);
  const copyWith = await copier(program, demos);
  const runnable = compile(program, problem, false);
  const sizes = [...new Set([4, n > 4 ? n : 5, 1, 5, 2, 3, 6])];

  /** The judge's own trial, type check included, but with no way out to the disk. */
  async function confirm({ edits, families }: Change): Promise<Repair | null> {
    const changed = edited(program, edits);
    const lines = changedLines(program.text, changed.text);
    if (lines.length > MAX_LINES) return null;
    const allSizes = kata.sizesInLeetCodeOrder(Math.max(maxN, kata.LEETCODE_MAX_N));
    const outcomes = await trial(solution, compile(changed, problem), allSizes, {
      seconds: (_, hasFailed) => (hasFailed ? 0 : secondsLeft()),
      isSandboxed: true,
    });
    if (outcomes.length < allSizes.length || outcomes.some(failed)) return null;
    const why = [...new Set(families.map(({ why }) => why))].join(" ");
    return { lines, source: asSaved(program, changed), ask: families[0].ask, why };
  }

  /** A copy that takes the process down costs its batch, and no more. */
  async function screen(changes: Change[], atLeast: number): Promise<Sample[][]> {
    const copies = changes.map(({ edits }) => copyWith(edits));
    const screening = solution.request(secondsLeft(), "screen", copies, runnable, sizes, atLeast);
    return (await screening.catch(ignoreFailure)) ?? [];
  }

  /** Tries the cheapest first, and notes in `misses` one change for each way of being wrong. */
  async function tryAll(changes: Change[], misses?: Map<string, Change>): Promise<Repair | null> {
    changes.sort((a, b) => a.cost - b.cost);
    for (let first = 0; first < changes.length && secondsLeft() > 0; first += BATCH) {
      const batch = changes.slice(first, first + BATCH);
      for (const [index, samples] of (await screen(batch, 1)).entries()) {
        const change = batch[index];
        if (!misses?.has(JSON.stringify(samples))) misses?.set(JSON.stringify(samples), change);
        const passes = samples[sizes.length - 1]?.result === "right" && change.edits.length > 0;
        const repair = passes && secondsLeft() > 0 && (await confirm(change).catch(ignoreFailure));
        if (!repair) continue;
        const { edits } = change;
        const parts = edits.map((_, i) => ({ ...change, edits: edits.toSpliced(i, 1) }));
        return (await tryAll(parts)) ?? repair; // perhaps a part of it is enough
      }
    }
    return null;
  }

  const changes = withinLimits(() => listChanges(program, demos));
  for (const change of changes) {
    const { line } = positionAt(program.tree, change.edits[0].start);
    if (suspect && Math.abs(line - suspect) <= 2) change.cost -= 0.3;
  }
  const misses = new Map<string, Change>();
  const single = await tryAll([{ families: [], cost: 0, edits: [] }, ...changes], misses);
  if (single || secondsLeft() <= 0) return single;

  // For two slips at once, build on the changes that came nearest. The first miss is no change.
  const leads = [...misses.values()].slice(1);
  const nearest = (await screen(leads, 3))
    .map((samples, i) => ({ lead: leads[i], promise: nearness(samples) - leads[i].cost }))
    .sort((a, b) => b.promise - a.promise);
  const pairs = nearest.slice(0, LEADS).flatMap(({ lead }, rank) =>
    changes.map(({ families, edits, cost }) => ({
      families: [...lead.families, ...families],
      edits: [...lead.edits, ...edits],
      cost: cost + Math.log2(1 + rank) / 2,
    })),
  );
  return tryAll(pairs);
}

/** How much a wrong behaviour looks like that of a solution with one slip left. */
function nearness(samples: Sample[]): number {
  const ratio = (a: number, b: number): number => Math.min(a + 1, b + 1) / Math.max(a + 1, b + 1);
  let score = 0;
  for (const { n, result, count, nodes } of samples.slice(0, 3)) {
    const [boards, tree] = [kata.expectedCount(n), kata.expectedNodes(n)];
    if (!["failed", "wrong-type", "malformed-board"].includes(result!)) score++;
    if (result === "right") score++;
    if (count === boards || count === kata.oneDiagonalCount(n) || nodes === tree) score += 2;
    score += ratio(nodes, tree) + (count === null ? 0 : ratio(Math.abs(count), boards));
  }
  return score;
}

function changedLines(before: string, after: string): number[] {
  const lines = new Set<number>();
  let line = 0;
  for (const { added, removed, count } of diffArrays(before.split("\n"), after.split("\n"))) {
    if (added) lines.add(Math.max(1, line));
    else for (let i = 0; i < count; i++) if (++line && removed) lines.add(line);
  }
  return [...lines];
}

/** Puts back what lies outside a plug-in's markers, and the file's own line ends. */
function asSaved({ saved, text }: Program, changed: Program): string {
  const [whole, submitted] = [splitLines(saved), splitLines(text)];
  const start = submitted.findIndex(Boolean);
  const lines = whole.toSpliced(
    start,
    submitted.length - start,
    ...splitLines(changed.text).slice(start),
  );
  return lines.join(saved.includes("\r\n") ? "\r\n" : "\n");
}
