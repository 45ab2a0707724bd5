import type { Wishes } from "../practice/attempts";
import { rehearse } from "../practice/interview";
import { parseProblem } from "../terminal/arguments";
import { chooseLocale } from "../terminal/reader";

export function run(problemText: string, wishes: Wishes): Promise<void> {
  chooseLocale(wishes.lang);
  return rehearse(parseProblem(problemText), wishes);
}
