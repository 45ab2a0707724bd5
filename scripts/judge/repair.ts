export interface Repair {
  lines: number[];
  before: string;
  source: string;
  why: string;
}
