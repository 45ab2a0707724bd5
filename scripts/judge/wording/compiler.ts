// The compiler's errors that beginners meet on this problem, in our own words.
import ts from "typescript";
import type { SolutionFailure } from "../../kata/errors";
import type { Program } from "../../source/program";
import { descendants, isComparison, lineOf, operatorOf } from "../../source/syntax";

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

export function explainCompileError(
  program: Program,
  { code, position, message }: SolutionFailure,
): string | null {
  if (code === undefined) return null;
  const precedence = NO_NUMBER.includes(code) ? explainPrecedence(program, position?.line) : null;
  const words = EXPLANATIONS.find(([codes]) => codes.includes(code))?.[1] ?? null;
  const isAboutOtherTypes = words?.includes("string[][]") && !message.includes("string[]");
  return precedence ?? (isAboutOtherTypes ? null : words);
}
