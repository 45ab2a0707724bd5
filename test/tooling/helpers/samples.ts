import path from "node:path";
import { SAMPLES } from "../../../scripts/authoring/labels";

const ONE_IN = 6;

/** A folder or a file under samples/. */
export function inSamples(...names) {
  return path.join(SAMPLES, ...names);
}

/** Chosen by place alone, and not by how the judge does on them. */
export function sampleOf(all) {
  return all.filter((_, index) => index % ONE_IN === 0);
}
