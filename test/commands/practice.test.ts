import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { COUNTER, counterThat, edit } from "../helpers/attempts";
import { startKata } from "../helpers/cli";
import { copyOfProject } from "../helpers/folders";

let root, attempt;
const started = [];

beforeEach(() => {
  root = copyOfProject();
  attempt = path.join(root, "attempts", "52-attempt-1.ts");
});
afterEach(() => Promise.all(started.splice(0).map((practice) => practice.stop())));

function startPractice(...flags) {
  started.push(startKata(["practice", "52", ...flags], { root }));
  return started.at(-1);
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
  const pidFile = path.join(root, "pid");
  const announce = `require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));`;
  writeFileSync(pidFile, "");
  writeFileSync(attempt, counterThat(`${announce} while (true);`));
  await until(() => readFileSync(pidFile, "utf8") !== "");
  return Number(readFileSync(pidFile, "utf8"));
}

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

describe("practice", () => {
  it("judges every save, whether by writing or by renaming", async () => {
    const practice = startPractice();
    expect(await practice.waitFor("Nothing to judge yet")).toMatch(
      /52-attempt-1\.ts[^]*README\.md/,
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

  it("says when a save mends a part, though the verdict is still red", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    const oneSlip = edit(COUNTER, { "total +=": "total =" });
    writeFileSync(attempt, edit(oneSlip, { "x < n": "x <= n" }));
    await practice.waitFor("Next: tries");
    writeFileSync(attempt, oneSlip);
    expect(await practice.waitFor("Next: returns")).toMatch(
      /✗ Wrong answer[^]*This save mends tries/,
    );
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
    expect(await practice.waitFor(".md\n")).toMatch(/✓ Accepted.*\n.*\n.*Read next: .*\n$/);
  });

  it("reveals on h, traces on t, judges again on r and ends on q", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    const wrong = edit(COUNTER, { "x < n": "x <= n" });
    writeFileSync(attempt, wrong);
    expect(await practice.waitFor("press h")).not.toContain("x < n");
    for (const [key, words] of [
      ["h", "x < n"],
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

  it("ends on Ctrl-C as an interrupted program does, and not as a failure", async () => {
    const practice = startPractice();
    await practice.waitFor("Nothing to judge yet");
    practice.child.stdin.write("\x03");
    expect((await practice.finished).code).toBe(130);
  });

  it("opens a rung's exercise, names the next lesson, and leaves the attempts alone", async () => {
    const practice = startPractice("5");
    await practice.waitFor("TODO");
    const rung = readFileSync(path.join(root, "solutions/0052-n-queens-ii/05-bitmask.ts"));
    writeFileSync(path.join(root, "attempts", "52-rung-05-1.ts"), rung);
    await practice.waitFor("06-bitmask-symmetry.md");
    expect(await startPractice().waitFor("\n")).toMatch(/New.*52-attempt-1\.ts/);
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
    async function firstLine(...flags) {
      const practice = startPractice(...flags);
      const line = await practice.waitFor("\n");
      await practice.stop();
      return line;
    }

    await firstLine();
    writeFileSync(attempt, COUNTER);
    expect(await firstLine()).toMatch(/Resuming.*attempt-1\.ts/);
    expect(await firstLine("--fresh")).toMatch(/New.*attempt-2\.ts/);
    expect(await firstLine("--js")).toMatch(/New.*attempt-3\.js/);
    expect(await firstLine()).toMatch(/Resuming.*attempt-3\.js/);

    expect(readdirSync(path.dirname(attempt))).toHaveLength(3);
    expect(readFileSync(attempt, "utf8")).toBe(COUNTER);
  });
});
