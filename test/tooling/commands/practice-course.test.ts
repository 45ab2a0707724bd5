// `practice` as the course: its way, its progress and its hints.
import { readFileSync } from "node:fs";
import { COUNTER, edit, LISTER } from "../helpers/attempts";
import { kata } from "../helpers/cli";
import { inProject, rungText, save, savedAttempts, startPractice } from "../helpers/practising";
import { inSamples } from "../helpers/samples";

const WAY = [
  ...[1, 2, 3, 4, 5, 6].map((number) => [`52-rung-0${number}-1`, rungText(52, number)]),
  ["51-rung-02-1", rungText(51, 2)],
  ["51-rung-05-1", rungText(51, 5)],
  ["51-attempt-1", LISTER],
];

describe("the course", () => {
  it("leads through nine steps on n, and says when it is finished", async () => {
    const practice = startPractice();
    for (const [index, [name, answer]] of WAY.entries()) {
      const page = await practice.waitFor("Nothing to judge yet");
      expect(page).toMatch(RegExp(`Step ${index + 1} of 9.*\nRead: [^]*\nEdit: .*${name}.ts`));
      await practice.waitFor(`${index} of 9 steps done`);
      save(`${name}.ts`, answer);
      await practice.waitFor(index < 8 ? "Press n for step" : "You have finished the course");
      practice.child.stdin.write("n");
    }
    expect(await practice.waitFor("That was the last step")).toContain("9 of 9 steps done");
    expect(savedAttempts()).toHaveLength(9);
  });

  it("reads its progress from any file of a step, and changes none", async () => {
    const stored = {
      "52-rung-01-1.js": COUNTER,
      "52-rung-01-2.ts": "broken (",
      "52-rung-02-1.ts": rungText(52, 2).replaceAll("\n", "\r\n"),
      "52-rung-02-2.ts": "",
      "52-rung-03-1.ts": rungText(52, 2),
      "52-rung-04-1.ts": readFileSync(inSamples("stored", "52-filter-and-map.ts"), "utf8"),
      "51-attempt-7.ts": LISTER,
      "52-attempt-1.ts": COUNTER,
    };
    for (const [name, text] of Object.entries(stored)) save(name, text);

    const practice = startPractice();
    const page = await practice.waitFor("Keys:");
    expect(page).toMatch(/^Step 3 of 9[^]*52-rung-03-1.ts \(resumed\)/);
    expect(page).toContain("[✓✓>✓····✓] 4 of 9 steps done");
    expect(savedAttempts()).toHaveLength(8);
    for (const [name, text] of Object.entries(stored)) {
      expect(readFileSync(inProject("attempts", name), "utf8")).toBe(text);
    }

    save("52-rung-03-1.ts", rungText(52, 3));
    await practice.waitFor("Press n for step 5");
  });

  it("opens a stored exercise of an earlier shape, as done", async () => {
    save("51-rung-04-1.ts", readFileSync(inSamples("stored", "51-flat-map.ts"), "utf8"));
    const page = await startPractice(["51", "4"]).waitFor("q quit");
    expect(page).toMatch(/\(resumed\)[^]*Accepted[^]*d diff/);
  });

  it("jumps by number and by arrows, in JavaScript throughout", async () => {
    const practice = startPractice(["--js"]);
    await practice.waitFor("52-rung-01-1.js");
    await practice.press("n", "not done yet");
    expect(await practice.press("l", "close the list")).toMatch(/9 +open +problem 51, from/);
    expect(await practice.press("4", "52-rung-04-1.js")).toMatch(/bits\.md\n.*04-bitmask/);
    await practice.press("l\x1b[B\x1b[B\x1b[A\r", "52-rung-05-1.js");
    expect(readFileSync(inProject("attempts", "52-rung-05-1.js"), "utf8")).not.toContain(
      ": number",
    );
  });

  it("holds back a right answer without the idea, and sets one with it beside the rung", async () => {
    const practice = startPractice(["52", "6"]);
    await practice.waitFor("Keys:");
    save("52-rung-06-1.ts", rungText(52, 5));
    expect(await practice.waitFor("Keys:")).toMatch(/Accepted[^]*not done yet[^]*8,394[^]*0 of 9/);
    expect(await practice.press("nd", "when this file is done")).toContain("not done yet");

    const judged = await kata(["judge", inProject("attempts", "52-rung-06-1.ts")]);
    expect(judged).toMatchObject({ code: 0, stdout: expect.stringContaining("not done yet") });
    expect(judged.stdout).not.toContain("Read next");

    save("52-rung-06-1.ts", edit(rungText(52, 6), { "2 * found": "found + found" }));
    const page = await practice.waitFor("d diff");
    expect(page).toMatch(
      /06 bitmask-symmetry +✓ +4,703 +[\d.]+ .?s.*\nyours +✓ +4,703 +[\d.]+ .?s/,
    );
    expect(await practice.press("d", "2 * found")).toMatch(/\n-.*found \+ found;\n\+/);
  });
});

describe("h", () => {
  it("gives an exercise's three hints, and then begins again", async () => {
    const practice = startPractice(["52", "3"]);
    await practice.waitFor("Keys:");
    expect(await practice.press("hhhh", "The finished rung")).toMatch(
      /Hint 1 of 3[^]*cannot be negative[^]*Hint 2 of 3[^]*Hint 3 of 3[^]*row - column \+ ___/,
    );
    await practice.waitFor("Hint 1 of 3");
  });

  it.each([
    ["51", true],
    ["52", false],
  ])("for problem %s, has the words on listing: %s", async (problem, hasThem) => {
    const hints = await startPractice([problem, "6"]).press("hhh", "That was the last hint");
    expect(hints.includes("rows[n - 1 - column]")).toBe(hasThem);
  });

  it("gives a blank starter the hints of the problem's page", async () => {
    await startPractice(["51"]).press("h", "There are `n` queens and `n` rows");
  });

  it("nudges at the first faulty part, goes on across saves, and shows the repair last", async () => {
    const forgetful = edit(rungText(52, 1), { "      queens.pop();\n": "" });
    save("52-rung-01-1.ts", forgetful);
    const practice = startPractice();
    await practice.waitFor("Keys:");
    const early = await practice.press("hh", "Hint 2 of 4");
    expect(early).toContain('a nudge for "undoes"');

    save("52-rung-01-1.ts", `${forgetful}\n`);
    await practice.waitFor("Wrong answer");
    const late = await practice.press("hh", "Hint 4 of 4: the repair");
    expect(late).toMatch(/Hint 3 of 4/);
    expect(early + late).not.toContain("pop()");
    await practice.waitFor("queens.pop()");
  });
});
