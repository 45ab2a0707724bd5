// names: the file parses, and every name that it uses exists.
import { uniq } from "lodash";
import ts from "typescript";
import { listOf } from "../../kata/describe";
import type { SolutionFailure } from "../../kata/errors";

import { entriesIn, functionsInUse, namedFunctionsIn } from "../../source/calls";
import { namesIn } from "../../source/names";
import type { Program } from "../../source/program";
import { isInside, lineOf, ownerOf } from "../../source/syntax";
import type { UnknownName } from "../../source/unknown-names";
import { describeBreakdown, isAboutName } from "../breakdown";
import { nameOf, sharedLoopStart } from "../code";
import type { Check, Fault, Part } from "../part";

const throwsOverName: Check = (run) => {
  const question = "Where is that declared, and is it spelt the same there?";
  return isAboutName(run) ? { ...describeBreakdown(run), question } : null;
};

const sharesLoopVariable: Check = ({ tree }) => {
  const start = sharedLoopStart(tree);
  if (!start || namesIn(tree).isDeclared(start.left.getText())) return null;
  return {
    seen: `\`${start.left.getText()}\` is never declared, so all the calls share one variable of that name.`,
    question: "When a call comes back, what should its caller's loop variable be?",
    line: lineOf(start),
  };
};

export const names: Part = {
  checks: [throwsOverName, sharesLoopVariable],
  works: ({ tree }) =>
    namesIn(tree).implicitGlobals.length === 0 &&
    "The file parses, and the compiler knows every name in it.",
};

export function cannotRun({ message, position }: SolutionFailure): Fault {
  const question = "Can you get the file to run first, with the unfinished part commented out?";
  return { seen: `Nothing has run yet. ${message}`, question, line: position?.line ?? null };
}

/** JavaScript minds a name only when it gets there, and so never in a function that is not used. */
export function mattersTo({ language, tree }: Program, { uses }: UnknownName): boolean {
  const unused = namedFunctionsIn(tree).filter((each) => !functionsInUse(tree).includes(each));
  return language === "ts" || uses.some((use) => !unused.some((each) => isInside(use, each)));
}

export function namesAreUnknown(unknown: UnknownName[]): Fault {
  const items = unknown.map(({ text, uses, nearest }) => {
    const suggestion = nearest ? `; the nearest that does is \`${nearest}\`` : "";
    return `  \`${text}\` on line ${lineOf(uses[0])} does not exist there${suggestion}.`;
  });
  const heading =
    unknown.length === 1 ? "One name is unknown:" : `${unknown.length} names are unknown:`;
  const question = "Is it misspelt, out of reach from there, or still to be written?";
  return { seen: [heading, ...items].join("\n"), question, line: lineOf(unknown[0].uses[0]) };
}

/** Advice, and no fault: right files have unused helpers too. */
export function describeUnused({ tree }: Program): string | null {
  const [entry] = entriesIn(tree);
  const inUse = functionsInUse(tree);
  const unused = namedFunctionsIn(tree).filter((each) => {
    const isPlain =
      ts.isFunctionDeclaration(each) ||
      ts.isVariableDeclaration(each.parent) ||
      ts.isClassLike(each.parent);
    const owner = ownerOf(each);
    return isPlain && !inUse.includes(each) && (!owner || inUse.includes(owner));
  });
  if (!entry || unused.length === 0) return null;
  const list = listOf(uniq(unused.map(nameOf)), "disjunction");
  return `${nameOf(entry)} never calls ${list}, nor does anything that it calls.`;
}
