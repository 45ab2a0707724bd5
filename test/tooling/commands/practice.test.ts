import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { COUNTER, counterThat, edit, SETS } from "../helpers/attempts";
import {
  inProject,
  rungText,
  save,
  savedAttempts,
  startPractice as start,
} from "../helpers/practising";

let attempt;

beforeEach(() => {
  attempt = inProject("attempts", "52-attempt-1.ts");
});

function startPractice(...flags) {
  return start(["52", ...flags]);
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Saves an attempt that never returns, and waits until it runs. Returns its process id. */
async function saveHang() {
  const pidFile = inProject("pid");
  const announce = `require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));`;
  writeFileSync(pidFile, "");
  writeFileSync(attempt, counterThat(`${announce} while (true);`));
  await until(() => readFileSync(pidFile, "utf8") !== "");
  return Number(readFileSync(pidFile, "utf8"));
}

async function until(condition) {
  while (!condition()) await sleep(20);
}

describe("practice", () => {
  it("judges every save, whether by writing or by renaming", async () => {
    const practice = startPractice();
    expect(await practice.waitFor("Nothing to judge yet")).toMatch(
      /README\.md[^]*52-attempt-1\.ts/,
    );

    writeFileSync(attempt, counterThat("const size: string = 8;"));
    await practice.waitFor("Compile error");

    rmSync(attempt);
    await practice.waitFor("Waiting for the next save");

    for (const [text, verdict] of [
      [counterThat("throw new Error();"), "Runtime error"],
      [COUNTER, "Accepted"],
    ]) {
      writeFileSync(`${attempt}.new`, text);
      renameSync(`${attempt}.new`, attempt);
      await practice.waitFor(verdict);
    }
  });

  it("searches for a repair where it has no line to name, until a key stops that", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    // No small change starts this search rightly, so the search for one would take all its work.
    writeFileSync(
      attempt,
      edit(SETS, { "go(0);": "", "r + 1": "r * r + 5", "return ways": "return (ways * ways) % 7" }),
    );
    await practice.waitFor("Wrong answer");
    expect(await practice.press("h", "Hint 1 of")).not.toContain("No repair");
  });

  it("starts no such search while a key is waiting", async () => {
    save(
      "52-attempt-1.ts",
      edit(SETS, { "go(0);": "", "return ways": "return (ways * ways) % 7" }),
    );
    const practice = startPractice();
    await practice.waitFor("──");
    await practice.press("h", "Hint 1 of");
    expect((await practice.stop()).stderr).not.toContain("Searching");
  });

  it("recovers when its folder is deleted and restored", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    rmSync(path.dirname(attempt), { recursive: true });
    await practice.waitFor("Waiting for the next save");
    mkdirSync(path.dirname(attempt));
    writeFileSync(attempt, counterThat("const size: string = 8;"));
    await practice.waitFor("Compile error");
    writeFileSync(attempt, COUNTER);
    expect(await practice.waitFor("02-set-based.md")).toMatch(/✓ Accepted[^]*as far as rung 01/);
  });

  it("reveals on h, traces on t, judges again on r and ends on q", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    const wrong = edit(COUNTER, { "x < n": "x <= n" });
    writeFileSync(attempt, wrong);
    expect(await practice.waitFor("Press h")).not.toContain("x < n");
    for (const [key, words] of [
      ["hhhh", "x < n"],
      ["t", "n-queens-trace.html"],
      ["r", "Wrong answer"],
    ]) {
      practice.child.stdin.write(key);
      await practice.waitFor(words);
    }
    practice.child.stdin.write("q");
    expect((await practice.finished).code).toBe(0);
    expect(readFileSync(attempt, "utf8")).toBe(wrong);
  });

  it("takes no letter from another key's code", async () => {
    const practice = startPractice();
    await practice.waitFor("Keys:");
    const [f2, f3, home, altQ, ctrlT] = ["\x1bOQ", "\x1bOR", "\x1b[H", "\x1bq", "\x14"];
    const printed = await practice.press(`${f2}${f3}${home}${altQ}${ctrlT}L`, "l closes");
    expect(printed).not.toMatch(/Hint|Nothing to judge|\.html/);
  });

  it("writes one page while t is held", async () => {
    const practice = startPractice();
    await practice.waitFor("Keys:");
    writeFileSync(attempt, COUNTER);
    await practice.waitFor("d diff");
    for (let repeat = 0; repeat < 60; repeat++) {
      practice.child.stdin.write("t");
      await sleep(30);
    }
    const printed = await practice.press("l", "l closes");
    expect(printed.match(/n-queens-trace\.html/g)).toHaveLength(1);
  });

  it.each([
    ["gone", () => renameSync(attempt, `${attempt}~`)],
    ["empty", () => writeFileSync(attempt, "")],
  ])("prints no error while a save leaves the file %s", async (_, beginSave) => {
    const practice = startPractice();
    await practice.waitFor("steps done\nKeys:");
    await practice.waitFor("q quit\n");
    beginSave();
    await sleep(200);
    writeFileSync(attempt, COUNTER);
    expect(await practice.waitFor("Accepted")).toMatch(/^\s*── .*\n✓ Accepted$/);
  });

  it("keeps a hint through a save that changes nothing", async () => {
    const wrong = edit(COUNTER, { "x < n": "x <= n" });
    save("52-attempt-1.ts", wrong);
    const practice = startPractice();
    await practice.press("h", "Hint 1");
    writeFileSync(attempt, wrong);
    await sleep(500);
    expect(await practice.press("h", "Hint 2")).not.toContain("Wrong answer");
  });

  it("gives its verdict, wherever a save that changes nothing breaks in", async () => {
    const practice = startPractice();
    await practice.waitFor("Keys:");
    for (let pause = 100; pause <= 900; pause += 100) {
      writeFileSync(attempt, COUNTER);
      await sleep(pause);
    }
    expect(await practice.waitFor("Read next")).toContain("Accepted");
  });

  it("tells how to start a deleted file again, and does so on r", async () => {
    const practice = startPractice();
    await practice.waitFor("Keys:");
    const starter = readFileSync(attempt, "utf8");
    rmSync(attempt);
    expect(await practice.waitFor("again.")).toMatch(/is gone[^]*press\sr\sto\sstart/);
    await practice.press("r", "Nothing to judge yet");
    expect(readFileSync(attempt, "utf8")).toBe(starter);
  });

  it("quits on Ctrl-D", async () => {
    const practice = startPractice();
    await practice.waitFor("Keys:");
    practice.child.stdin.write("\x04");
    expect((await practice.finished).code).toBe(0);
  });

  it("ends on Ctrl-C as an interrupted program does, and not as a failure", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    practice.child.stdin.write("\x03");
    expect((await practice.finished).code).toBe(130);
  });

  it("opens a rung's exercise, names the next step, and leaves the attempts alone", async () => {
    const practice = startPractice("5");
    await practice.waitFor("Nothing to judge yet");
    save("52-rung-05-1.ts", rungText(52, 5));
    await practice.waitFor("Press n for step 8");
    expect(await startPractice().waitFor("Each save")).toContain("52-attempt-1.ts (new)");
  });

  it("replaces a hung run with the next save", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    const pid = await saveHang();

    writeFileSync(attempt, COUNTER);
    expect(await practice.waitFor("Accepted")).not.toContain("Time limit");
    expect(isRunning(pid)).toBe(false);
  });

  it("resumes the latest attempt, starts others on request, and overwrites none", async () => {
    async function opening(...flags) {
      const practice = startPractice(...flags);
      const header = await practice.waitFor("Each save");
      await practice.stop();
      return header;
    }

    await opening();
    writeFileSync(attempt, COUNTER);
    expect(await opening()).toContain("attempt-1.ts (resumed)");
    expect(await opening("--fresh")).toContain("attempt-2.ts (new)");
    expect(await opening("--js")).toContain("attempt-3.js (new)");
    expect(await opening()).toContain("attempt-3.js (resumed)");
    expect(await opening("--fresh")).toContain("attempt-4.js (new)");
    expect(await opening("--ts")).toContain("attempt-2.ts (resumed)");
    expect(await opening("--ts", "--fresh")).toContain("attempt-5.ts (new)");

    expect(savedAttempts()).toHaveLength(5);
    expect(readFileSync(attempt, "utf8")).toBe(COUNTER);
  });
});
