// The far end of a SolutionProcess: answers one request at a time.
import { inspect } from "node:util";
import type { Position } from "../loading/solution-failure";
import { prepareGlobals } from "./environment";
import { SOLUTION_FILE_NAME } from "./evaluate";
import { operations, type Operations } from "./operations";
import { startWatchdog } from "./watchdog";

export interface Request {
  operation: keyof Operations;
  parameters: unknown[];
}

export type Reply = { result: unknown } | { error: string; position: Position | null };

function describe(thrown: unknown): Reply {
  if (!(thrown instanceof Error)) {
    return { error: `Threw ${inspect(thrown).slice(0, 500)}`, position: null };
  }
  // The innermost frame in the solution. The others are ours or a library's.
  const frame = new RegExp(`^ +at .*${SOLUTION_FILE_NAME}:(\\d+):(\\d+)`, "m").exec(
    String(thrown.stack),
  );
  return {
    error: `${thrown.name}: ${thrown.message}`.split("\nRequire stack:")[0].slice(0, 500),
    position: frame && { line: Number(frame[1]), column: Number(frame[2]) },
  };
}

function answer({ operation, parameters }: Request): Reply {
  try {
    return { result: Reflect.apply(operations[operation], undefined, parameters) };
  } catch (thrown) {
    return describe(thrown);
  }
}

// Bound now, because a solution can replace any global.
const send = process.send!.bind(process);

void startWatchdog(Number(process.argv[2])).then(() => {
  prepareGlobals();
  process.on("message", (request: Request) => send(answer(request)));
  send({ result: "ready" });
});
