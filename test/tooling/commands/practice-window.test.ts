// `practice` on a terminal: what stays in view.
import { edit } from "../helpers/attempts";
import { rungText, save, startInWindow } from "../helpers/practising";

const DOWN = "\x1b[B";

describe.each([
  [80, 24],
  [80, 11],
  [50, 11],
])("in a window of %i by %i", (columns, height) => {
  function expectToFit(rows) {
    expect(rows.length).toBeLessThanOrEqual(height);
    expect(rows.filter((row) => row.length > columns)).toEqual([]);
    expect(rows.at(-1)).toMatch(/^Keys: /);
    return rows.join(" ");
  }

  it("shows the file, the line and the whole sentence, then a hint, and scrolls back", async () => {
    save("52-rung-02-1.ts", edit(rungText(52, 2), { "      diagonals.delete(diagonal);\n": "" }));
    const practice = startInWindow(`${columns}x${height}`, ["52", "2"]);
    expect(expectToFit(await practice.rowsWith("Wrong answer"))).toMatch(
      /52-rung-02-1\.ts.*line 21 \| diagonals\.add.*This line changed `diagonals` for the queen on .* the change is not undone\./,
    );
    expect(expectToFit(await practice.rowsWith("Hint 1", "h"))).toMatch(/Hint 1.*as it was\./);
    expectToFit(await practice.rowsWith("Wrong answer", "\x1b[A".repeat(height)));
  });

  it("keeps the cursor of the list in view", async () => {
    const practice = startInWindow(`${columns}x${height}`);
    expectToFit(await practice.rowsWith("> 1 ", "l"));
    for (let step = 2; step <= 9; step++) expectToFit(await practice.rowsWith(`> ${step} `, DOWN));
  });

  it("starts with the task, and the page to read", async () => {
    const rows = await startInWindow(`${columns}x${height}`).rowsWith("Nothing to judge yet");
    expect(expectToFit(rows)).toContain("01-naive-array.md");
  });
});
