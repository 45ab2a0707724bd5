import { inspect, types } from "node:util";
import { MAX_MESSAGE_LENGTH, type Position } from "../kata/errors";
import { SOLUTION_FILE_NAME } from "./realm";

export type Thrown = { error: string; position: Position | null; unknownName?: string };

/** The engine tells the place and the missing name only in the words of its stack and message. */
export function describeThrown(thrown: unknown): Thrown {
  if (!types.isNativeError(thrown)) {
    return { error: `Threw ${inspect(thrown).slice(0, MAX_MESSAGE_LENGTH)}`, position: null };
  }
  const [text] = `${thrown.name}: ${thrown.message}`.split("\nRequire stack:");
  // The innermost frame in the solution. The others are ours or a library's.
  const frame = RegExp(`^ +at .*${SOLUTION_FILE_NAME}:(\\d+):(\\d+)`, "m").exec(`${thrown.stack}`);
  return {
    error: text.slice(0, MAX_MESSAGE_LENGTH),
    position: frame && { line: Number(frame[1]), column: Number(frame[2]) },
    unknownName: /^ReferenceError: (\S+) is not defined$/.exec(text)?.[1],
  };
}
