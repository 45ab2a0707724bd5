import type { Wishes } from "../practice/attempts";
import { rehearse } from "../practice/interview";
import { parseProblem } from "../terminal/arguments";

export function run(problemText: string, wishes: Wishes): Promise<void> {
  return rehearse(parseProblem(problemText), wishes);
}
