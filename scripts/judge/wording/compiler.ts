// The compiler's errors that beginners meet on this problem, in our own words.
import ts from "typescript";
import type { Position, SolutionFailure } from "../../kata/errors";
import type { Program } from "../../source/program";
import { descendants, isComparison, lineOf, operatorOf } from "../../source/syntax";
import { findUnknownNames, type UnknownName } from "../../source/unknown-names";

const BIT_OPERATORS = ["&", "|", "^"];
/** An operand of an arithmetic or a bit operator is no number. */
const NO_NUMBER = [2362, 2363, 2447];

const EXPLANATIONS: [codes: number[], words: string][] = [
  [
    NO_NUMBER,
    "This operator works on numbers, and is given something else. To repeat a string use `repeat`, and to join two tests use `&&` or `||`.",
  ],
  [
    [2355, 2366],
    "The function's type promises a value, but it can reach its end without a `return` that gives one.",
  ],
  [
    [2542],
    "A string cannot be changed in place. Keep a row as an array of characters, and `join` it when the board is full.",
  ],
  [[2588], "A `const` cannot be given a new value. Declare it with `let` if it has to change."],
  [[2448], "A `let` or a `const` exists only from its own line on. Declare it before this use."],
  [
    [2554],
    "The call and the function disagree about the number of arguments. Go through them one by one.",
  ],
  [
    [2322, 2345],
    "The value has another shape than this place expects. A row is a `string`, a board is a `string[]`, and all the boards are a `string[][]`.",
  ],
  [
    [2367],
    "These two can never be equal, since they are of different kinds. Is one a whole row where a square was meant, or a test where a number was?",
  ],
  [[1345], "The function that is called here returns nothing, so there is no answer to test."],
];

/** How the compiler says it, and how the engine does. */
const ENDS_EARLY = ["'}' expected", "Unexpected end of input"];
const UNCLOSED_BRACE =
  "A bracket further up is never closed, which shows only here. Let your editor format the file, and look where the margins go wrong.";

function explainPrecedence({ tree }: Program, line: number | undefined): string | null {
  for (const node of descendants(tree).filter(ts.isBinaryExpression)) {
    const { left, right } = node;
    const isMixed = BIT_OPERATORS.includes(operatorOf(node)) && isComparison(right);
    if (!isMixed || lineOf(right) !== line) continue;
    const [bits, comparison] = [operatorOf(node), operatorOf(right)];
    return `\`${comparison}\` is applied before \`${bits}\`, so this reads as \`${left.getText()} ${bits} (${right.getText()})\`: bits, and a true or false. Brackets decide what comes first.`;
  }
  return null;
}

/** What a Chinese input method types for these has no plain form in Unicode's own table. */
const TWINS: Record<string, string> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "。": ".",
  "、": ",",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
};

function explainLookalike({ text }: Program, { line, column }: Position): string | null {
  const twinOf = (character: string): string => TWINS[character] ?? character.normalize("NFKC");
  const fromError = [...text.split("\n")[line - 1].slice(column - 1)];
  const character = fromError.find((each) => !/[\p{L}\p{N}_$]/u.test(each));
  if (!character || twinOf(character) === character) return null;
  return `\`${character}\` is a full-width or curly character. Code needs its ASCII twin, \`${twinOf(character)}\`.`;
}

/** For the unknown name on a line, if one that exists is close to it. */
export function suggestName(program: Program, line: number | null): string | null {
  const isOnLine = ({ uses }: UnknownName): boolean => uses.some((use) => lineOf(use) === line);
  const { text, nearest } = findUnknownNames(program).find(isOnLine) ?? {};
  return nearest ? `The nearest name to \`${text}\` that exists is \`${nearest}\`.` : null;
}

export function explainCompileError(
  program: Program,
  { code = 0, position, message, isAboutTypes, verdict }: SolutionFailure,
): string | null {
  if (verdict !== "compile-error" || !position) return null;
  if (ENDS_EARLY.some((words) => message.includes(words))) return UNCLOSED_BRACE;
  if (!isAboutTypes) return explainLookalike(program, position);
  const precedence = NO_NUMBER.includes(code) ? explainPrecedence(program, position.line) : null;
  const words =
    EXPLANATIONS.find(([codes]) => codes.includes(code))?.[1] ??
    (message.includes("Did you mean") ? null : suggestName(program, position.line));
  const isAboutOtherTypes = words?.includes("string[][]") && !message.includes("string[]");
  return precedence ?? (isAboutOtherTypes ? null : words);
}
