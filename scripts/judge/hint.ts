import type { Repair } from "./repair";
export interface Hint {
  line: number | null;
  text: string;
  repair: Repair | null;
}
export async function findHint(..._: unknown[]): Promise<Hint | null> {
  return null;
}
