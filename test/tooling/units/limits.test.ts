// A limit counts the time that a program really ran. No test here asks how long anything took.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { timeToCharge } from "../../../scripts/kata/clock";
import { withinLimits } from "../../../scripts/source/limits";
import { counterThat, judgeText } from "../helpers/attempts";
import { temporaryFolder } from "../helpers/folders";
import { itOnUnix } from "../helpers/platform";

const SECONDS = 1;
const PAUSE_MILLISECONDS = 2500;

itOnUnix("accepts right code that is paused for longer than its limit", async () => {
  const file = path.join(temporaryFolder(), "pid");
  writeFileSync(file, "");
  const pause = `require("fs").writeFileSync(${JSON.stringify(file)}, String(process.pid));
    process.kill(process.pid, "SIGSTOP");
    for (let i = 0; i < 1e8; i++);`;
  const text = counterThat(`if (n === 5) { ${pause} }`);
  const judging = judgeText("a.js", text, { seconds: SECONDS });
  while (readFileSync(file, "utf8") === "") await sleep(20);
  await sleep(PAUSE_MILLISECONDS);
  process.kill(Number(readFileSync(file, "utf8")), "SIGCONT");
  expect((await judging).verdict).toBe("accepted");
});

it.each([
  ["sleeps", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"],
  ["naps", "for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);"],
])("still ends a program that %s", async (_, statement) => {
  const { verdict } = await judgeText("a.js", counterThat(statement), { seconds: SECONDS });
  expect(verdict).toBe("time-limit");
});

it("charges a program on a busy machine its share alone", () => {
  expect([0, 20, 100, 180].map((worked) => timeToCharge(worked, 100))).toEqual([100, 20, 100, 100]);
});

it("compiles again where the clock on the wall ran out first", () => {
  const standStill = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  expect(withinLimits(standStill, 30)).toBe("timed-out");
});
