import { mkdirSync, readFileSync } from "node:fs";
import { COUNTER, edit, LISTER } from "../helpers/attempts";
import { inProject, rungText, save, startInWindow, startPractice } from "../helpers/practising";

const RECORD = "rehearsals.jsonl";
const EARLIER = {
  date: "2026-03-04T12:00:00.000Z",
  problem: 51,
  isAccepted: true,
  seconds: 754,
  failedSaves: 3,
  hints: 2,
  broke: ["rejects", "undoes", "undoes"],
};

const readRecord = () => readFileSync(inProject("attempts", RECORD), "utf8");
const startInterview = (...args) => startPractice(args, { command: "interview" });

/** Gets to Accepted at the first save, and returns all that follows. */
async function rehearse(name, text, ...args) {
  const interview = startInterview(...args);
  await interview.waitFor("The clock is running");
  save(name, text);
  await interview.waitFor("Accepted");
  return interview.press("nnn", "npm run interview");
}

describe("interview", () => {
  it("says what LeetCode would, counts the tutor, asks three questions, and keeps a record", async () => {
    save(RECORD, `${JSON.stringify(EARLIER)}\n`);
    const interview = startInterview();
    expect(await interview.waitFor("Keys:")).toMatch(/51-interview-1.ts \(new\)[^]*0 failed saves/);

    save("51-interview-1.ts", edit(rungText(51, 2), { "queens.pop()": "quens.pop()" }));
    expect(await interview.waitFor("1 failed save")).toMatch(/Compile error\nLine 33: .*quens/);

    save("51-interview-1.ts", edit(rungText(51, 2), { "      columns.delete(column);\n": "" }));
    const verdict = await interview.waitFor("2 failed saves");
    expect(verdict).toMatch(/Wrong answer at n = 4\nOutput: +\[\]\nExpected: \[\[".Q..",/);
    expect(verdict).not.toMatch(/Replayed|line \d/);
    expect(await interview.press("h", "1 hint")).toMatch(/line 28 \| columns\.add/);
    expect(await interview.press("h", "2 hints")).toContain("Hint 1");
    await interview.press("r", "2 failed saves, 2 hints");

    save("51-interview-1.ts", rungText(51, 2));
    expect(await interview.waitFor("Keys: a answer")).toMatch(/Follow-up 1 of 3.*\n.*\?\n\n/);
    expect(await interview.press("a", "first full board")).toContain("Answer");
    const ending = await interview.press("nnn", "--fresh");
    expect(ending).toMatch(/Follow-up 2 of 3[^]*Follow-up 3 of 3/);
    expect(ending).toMatch(
      /now +\d:\d\d +2 +2 +names, undoes\n\d Mar 2026 +12:34 +3 +2 +rejects, undoes/,
    );
    expect(ending).toMatch(
      /"undoes" broke in 3 saves[^]*The rule: [^]*npm run practice 52 2 -- --fresh$/,
    );

    interview.child.stdin.write("q");
    expect((await interview.finished).code).toBe(0);
    const now = { isAccepted: true, failedSaves: 2, hints: 2, broke: ["names", "undoes"] };
    expect(readRecord().trim().split("\n").map(JSON.parse)).toMatchObject([EARLIER, now]);
  });

  it("starts a new file each time, and compares one problem's rehearsals", async () => {
    save("52-interview-1.js", "// mine");
    save(RECORD, `${JSON.stringify(EARLIER)}\n`);
    const ending = await rehearse("52-interview-2.js", COUNTER, "52");
    expect(ending).not.toMatch(/12:34|only the number of boards/);
    expect(readFileSync(inProject("attempts", "52-interview-1.js"), "utf8")).toBe("// mine");
  });

  it("adds to a damaged record, and reads what is whole in it", async () => {
    const odd = JSON.stringify({ ...EARLIER, broke: ["\x1b[2J"] });
    const damaged = `\ufeff${JSON.stringify(EARLIER)}\r\nnull\n${odd}\n\0\0\n{"date":"2026-0`;
    save(RECORD, damaged);
    expect((await rehearse("51-interview-1.ts", LISTER)).match(/12:34/g)).toHaveLength(1);
    expect(readRecord().startsWith(`${damaged}\n`)).toBe(true);
    expect(JSON.parse(readRecord().slice(damaged.length)).isAccepted).toBe(true);
  });

  it("goes on where the record cannot be written, and says so", async () => {
    mkdirSync(inProject("attempts", RECORD), { recursive: true });
    expect(await rehearse("51-interview-1.ts", LISTER)).toContain("This rehearsal is not kept");
  });

  it("keeps one that is given up", async () => {
    const interview = startInterview();
    await interview.press("h", "1 hint");
    interview.child.stdin.write("q");
    await interview.finished;
    expect(JSON.parse(readRecord())).toMatchObject({ isAccepted: false, hints: 1 });
  });

  it("has a clock that runs by itself, in view of a low window", async () => {
    const interview = startInWindow("50x11", [], "interview");
    const [first] = await interview.rowsWith("The clock is running");
    await interview.waitFor("\x1b[J");
    let later = first;
    while (later === first) [later] = await interview.rowsWith("51-interview-1.ts");
    expect(later).toMatch(/^\d:\d\d +attempts.51-interview-1\.ts$/);
  });
});
