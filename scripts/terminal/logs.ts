import type { Log } from "../runner/solution-process";
import { asPlainText } from "./format";

/** What one call printed, each line with the size that printed it. */
export function labelledLines({ n, text }: Log): string[] {
  const label = n === null ? "load " : `n = ${n}`;
  const lines = asPlainText(text).trimEnd().split("\n");
  return lines.map((line) => `${label} | ${line}`);
}
