// `practice` as the course: its way, its progress and its hints.
import { readFileSync } from "node:fs";
import { rung } from "../../../scripts/authoring/rungs";
import { expectedBoards } from "../../../scripts/kata/problems";
import { exerciseFor } from "../../../scripts/source/exercise";
import { COUNTER, counterThat, edit, LISTER, SETS } from "../helpers/attempts";
import { kataHere, kataJson } from "../helpers/cli";
import { inProject, rungText, save, savedAttempts, startPractice } from "../helpers/practising";
import { inSamples } from "../helpers/samples";

const exercise = (problem, number) => [`${problem}-rung-0${number}-1`, rungText(problem, number)];
const WAY = [
  ...[exercise(52, 1), exercise(52, 2), exercise(51, 2), ["51-attempt-1", LISTER]],
  ...[3, 4, 5, 6].map((number) => exercise(52, number)),
  ["52-fast-1", rungText(52, 5)],
];

describe("the course", () => {
  it("leads through nine steps on n, asks each one's question, and ends at the interview", async () => {
    const practice = startPractice();
    for (const [index, [name, answer]] of WAY.entries()) {
      const page = await practice.waitFor("Nothing to judge yet");
      expect(page).toMatch(RegExp(`Step ${index + 1} of 9.*\nRead: [^]*\nEdit: .*${name}.ts`));
      await practice.waitFor(`${index} of 9 steps done`);
      save(`${name}.ts`, answer);
      const done = await practice.waitFor(`${index + 1} of 9 steps done`);
      expect(done).toMatch(/Nodes at n = 9: yours [\d,]+, rung[^]*\nQuestion[^]*\?/);
      expect(done.includes("Press n")).toBe(index < 8);
      expect(done.includes("npm run interview")).toBe([3, 8].includes(index));
      expect(done).not.toContain("Answer");
      await practice.press("a", "\nAnswer\n");
      practice.child.stdin.write("n");
    }
    await practice.waitFor("That was the last step");
    expect(await practice.press("h", "no hint.")).not.toMatch(/press n/i);
    expect(savedAttempts()).toHaveLength(9);
  });

  it("reads its progress from any file of a step, and changes none", async () => {
    const stored = {
      "52-rung-01-1.js": COUNTER,
      "52-rung-01-2.ts": "broken (",
      "52-rung-02-1.ts": rungText(52, 2).replaceAll("\n", "\r\n"),
      "52-rung-02-2.ts": "",
      "51-rung-02-1.ts": readFileSync(inSamples("stored", "51-gaps-02-1.ts"), "utf8"),
      "52-rung-03-1.ts": rungText(52, 2),
      "52-rung-04-1.ts": readFileSync(inSamples("stored", "52-filter-and-map.ts"), "utf8"),
      "52-rung-06-1.js": readFileSync(inSamples("ideas", "52-idea-06-13.js"), "utf8"),
      "51-attempt-7.ts": LISTER,
      "52-attempt-1.ts": COUNTER,
    };
    for (const [name, text] of Object.entries(stored)) save(name, text);

    const practice = startPractice();
    const page = await practice.waitFor("steps done");
    expect(page).toMatch(/^Step 3 of 9[^]*51-rung-02-1.ts \(resumed\)/);
    expect(page).toContain("[✓✓>✓ !✓·?·] 5 of 9 steps done");
    expect(await practice.press("l", "l closes")).toMatch(/lacks its idea[^]*right but unchecked/);
    expect(savedAttempts()).toHaveLength(Object.keys(stored).length);
    for (const [name, text] of Object.entries(stored)) {
      expect(readFileSync(inProject("attempts", name), "utf8")).toBe(text);
    }

    save("51-rung-02-1.ts", rungText(51, 2));
    await practice.waitFor("Press n for step 5");
  });

  it.each([
    ["4", readFileSync(inSamples("stored", "51-flat-map.ts"), "utf8")],
    ["5", rungText(51, 5)],
  ])(
    "opens a stored rung %s of problem 51, which is off its way, as done",
    async (number, text) => {
      save(`51-rung-0${number}-1.ts`, text);
      const page = await startPractice(["51", number]).waitFor("q quit");
      expect(page).toMatch(/\(resumed\)[^]*Accepted[^]*d diff/);
    },
  );

  it("does not count a file with right answers that does not compile", async () => {
    save("52-rung-01-1.ts", rungText(52, 1));
    save("52-rung-02-1.ts", edit(rungText(52, 2), { "let count = 0": "let count: string = 0" }));
    const page = await startPractice().waitFor("steps done");
    expect(page).toMatch(/^Step 2 of 9[^]*Compile error[^]*1 of 9 steps done/);
  });

  it("answers keys while the files of other steps hang", async () => {
    for (const number of [1, 2, 3]) save(`52-rung-03-${number}.ts`, counterThat("while (true);"));
    const printed = await startPractice().press("h", "Hint 1");
    expect(printed).toContain("reading your files");
    expect(printed).not.toContain("steps done");
  });

  it("jumps by number and by arrows, also where keys need Enter", async () => {
    const practice = startPractice();
    await practice.press("n\n", "no right answer yet");
    expect(await practice.press("l\n", "l closes")).toMatch(/4 +· +problem 51, from/);
    expect(await practice.press("6\r\n", "52-rung-04-1.ts")).toMatch(/bits\.md\n.*04-bitmask/);
    await practice.press("l\x1b[B\x1b[B\x1b[A\r", "52-rung-05-1.ts");
    expect(savedAttempts()).toHaveLength(3);
  });

  it("goes on in the language of the latest file", async () => {
    save("52-rung-01-1.js", COUNTER);
    await startPractice().waitFor("52-rung-02-1.js (new)");
    const text = readFileSync(inProject("attempts", "52-rung-02-1.js"), "utf8");
    expect(text).not.toContain(": number");
  });

  it("names the line of a right answer without the idea, and goes on from it", async () => {
    save("52-rung-03-1.ts", rungText(52, 2));
    const practice = startPractice(["52", "3"]);
    const page = await practice.waitFor("steps done");
    expect(page).toMatch(/Accepted[^]*not done yet[^]*line 16 \|[^]*72,378[^]*!····\] 0 of 9/);
    await practice.press("n", "Step 6 of 9");
  });

  it("does not take a table of boards for the blank page", async () => {
    const table = JSON.stringify([1, 2, 3, 4, 5, 6, 7, 8, 9].map(expectedBoards));
    const draw = "(board) => board.map((row) => [...row].map((square) => square).join(''))";
    save("51-attempt-1.js", `const solveNQueens = (n) => ${table}[n - 1].map(${draw});`);
    const page = await startPractice(["51"]).waitFor("steps done");
    expect(page).toMatch(/What is left is a search[^]*\[···! ·····\] 0 of 9/);
  });

  it("leaves the TODO comments out of the diff", async () => {
    const todo = "// TODO: Put the first queen on\n  // each square.\n  for (let column";
    const text = edit(rungText(52, 6), { "for (let column": todo, "2 * found": "found + found" });
    save("52-rung-06-1.ts", text);
    const practice = startPractice(["52", "6"]);
    expect(await practice.waitFor("d diff")).toContain(
      "yours 4,703, rung 06 bitmask-symmetry 4,703",
    );
    const diff = await practice.press("d", "2 * found");
    expect(diff).toMatch(/\n-.*found \+ found;\n\+/);
    expect(diff).not.toMatch(/TODO|each square/);
  });
});

it.each([
  ["52-rung-02-1.ts", rungText(52, 2), { idea: true, line: null }],
  ["52-rung-02-1.ts", rungText(52, 1), { idea: false, line: 8 }],
  ["52-fast-1.ts", rungText(52, 4), { idea: false, line: 13 }],
  ["52-rung-06-1.js", readFileSync(inSamples("ideas", "52-idea-06-13.js")), { idea: null }],
  ["52-attempt-1.ts", rungText(52, 2), { idea: null }],
])("judge accepts %s, and tells its idea (%#)", async (name, text, fields) => {
  save(name, text);
  const call = ["judge", inProject("attempts", name)];
  expect(await kataJson(call)).toMatchObject({ verdict: "accepted", ...fields });
  const { code, stdout } = await kataHere(call);
  expect([code, stdout.includes("not done yet")]).toEqual([0, fields.idea === false]);
});

describe("h", () => {
  it("gives the hints of the first open gap, and then begins again", async () => {
    const practice = startPractice(["52", "3"]);
    expect(await practice.press("hhhh", "The finished rung")).toMatch(
      /Hint 1 of 3[^]*cannot be negative[^]*Hint 2 of 3[^]*Hint 3 of 3[^]*row - column \+ ___/,
    );
    await practice.waitFor("Hint 1 of 3");
  });

  it("starts with the gap, though the exercise uses names that are still to be written", async () => {
    expect(await startPractice(["51", "2"]).press("h", "Both start empty")).toContain(
      "Hint 1 of 2",
    );
  });

  it("passes over a gap that is filled in", async () => {
    const test = "const d = row - column + n, a = row + column;\nif (columns[column]) continue;";
    const halfDone = edit(exerciseFor(rung(3, 52)), { "flags is set.": `flags is set.\n${test}` });
    save("52-rung-03-1.ts", halfDone);
    const printed = await startPractice(["52", "3"]).press("h", "when it is free");
    expect(printed).toMatch(/Not finished yet[^]*TODO: Set its three flags[^]*Hint 1 of 2/);
    expect(printed).not.toContain("Wrong answer");
  });

  it.each([
    ["51", true],
    ["52", false],
  ])("for problem %s, has the words on listing: %s", async (problem, hasThem) => {
    const hints = await startPractice([problem, "4"]).press("hhhh", "That was the last hint");
    expect(hints.includes("queens.push(column)")).toBe(hasThem);
  });

  it("gives a blank starter the hints of the problem's page", async () => {
    await startPractice(["51"]).press("h", "There are `n` queens and `n` rows");
  });

  it("speaks of one Set for both diagonals, and of no loop", async () => {
    save("52-attempt-1.js", SETS.replace("gaps = new Set()", "gaps = sums"));
    const hints = await startPractice(["52"]).press("hhh", "the same row + column");
    expect(hints).toMatch(/Hint 1 of 4\n[^]*share a set[^]*Hint 2/);
    expect(hints).not.toContain("Math.abs");
  });

  it("starts at the fault, goes on across saves, and shows the repair last", async () => {
    const forgetful = edit(rungText(52, 1), { "      queens.pop();\n": "" });
    save("52-rung-01-1.ts", forgetful);
    const practice = startPractice();
    const early = await practice.press("hh", "Hint 2 of 5");
    expect(early).toContain("needs its opposite");

    save("52-rung-01-1.ts", `${forgetful}\n`);
    await practice.waitFor("Wrong answer");
    const late = await practice.press("hhh", "Hint 5 of 5: the repair");
    expect(late).toMatch(/Hint 3 of 5/);
    expect(early + late).not.toContain("pop()");
    await practice.waitFor("queens.pop()");
  });
});
