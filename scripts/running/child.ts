// The far end of a SolutionProcess: answers one request at a time.
import path from "node:path";
import { inspect } from "node:util";
import { Worker } from "node:worker_threads";
import type { Position } from "../loading/solution-failure";
import { prepareGlobals } from "./environment";
import { SOLUTION_FILE_NAME } from "./evaluate";
import { operations, type Operations } from "./operations";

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

async function answer({ operation, parameters }: Request): Promise<Reply> {
  try {
    return { result: await Reflect.apply(operations[operation], undefined, parameters) };
  } catch (thrown) {
    return describe(thrown);
  }
}

// Bound now, because a solution can replace any global.
const send = process.send!.bind(process);

const workerData = { megabytes: Number(process.argv[2]), parent: process.ppid };
new Worker(path.join(__dirname, "watchdog.ts"), { workerData }).unref();

prepareGlobals();
process.on("message", async (request: Request) => send(await answer(request)));
send({ result: "ready" });
