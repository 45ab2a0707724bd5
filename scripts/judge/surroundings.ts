// Errors that come from around the solution, and not from its search.
import type { SolutionFailure } from "../kata/errors";
import { namesIn } from "../source/names";
import { PRELOADED } from "../source/preloaded";
import { isGarbled, parse, type Program, splitLines } from "../source/program";
import { lineOf, ownerOf } from "../source/syntax";
import type { Surroundings } from "./findings";

const LEETCODE_NODE = 22;
// prettier-ignore
const NEW_IN_NODE_22 = [
  "union", "intersection", "difference", "symmetricDifference",
  "isSubsetOf", "isSupersetOf", "isDisjointFrom",
  "groupBy", "fromAsync", "withResolvers", "toArray", "take", "drop",
];
const ITERATORS = ["keys()", "values()", "entries()"];

export function blameSurroundings(failure: SolutionFailure, program: Program): Surroundings | null {
  if (needsPreloadedLibrary(failure)) return { kind: "preloaded-library" };
  if (needsNewerNode(failure)) return { kind: "older-node" };
  if (stumblesOnEncoding(failure, program)) return { kind: "not-utf-8" };
  return failure.unknownName ? findOutsideMarkers(failure.unknownName, program) : null;
}

function needsPreloadedLibrary({ unknownName = "", message }: SolutionFailure): boolean {
  return PRELOADED.includes(unknownName) || message.includes("@datastructures-js");
}

function needsNewerNode({ unknownName, message }: SolutionFailure): boolean {
  if (parseInt(process.versions.node) >= LEETCODE_NODE) return false;
  if (unknownName === "Iterator") return true;

  // The engine's words are "TypeError: a.values(...).map is not a function".
  const [callee, ...rest] = message.split(" is not a function");
  if (rest.length === 0) return false;
  const [method, holder] = callee.replaceAll("(...)", "()").split(".").reverse();
  return NEW_IN_NODE_22.includes(method) || ITERATORS.includes(holder);
}

function stumblesOnEncoding({ verdict, message }: SolutionFailure, program: Program): boolean {
  const complaints = ["Invalid or unexpected token", "Invalid character", "appears to be binary"];
  const isUnreadable = verdict === "compile-error" && complaints.some((it) => message.includes(it));
  return isUnreadable && isGarbled(program);
}

function findOutsideMarkers(name: string, { saved, text, language }: Program): Surroundings | null {
  const submitted = splitLines(text);
  const outside = splitLines(saved).map((line, index) => (submitted[index] ? "" : line));
  const names = namesIn(parse(outside.join("\n"), language));
  const declaration = names.get(name)?.declarations.find((each) => !ownerOf(each.parent));
  return declaration ? { kind: "outside-markers", name, line: lineOf(declaration) } : null;
}
