import fc from "fast-check";
import stringWidth from "string-width";
import { cutAt, wrapAt } from "../../../scripts/kata/wrap";
import { quoteLine } from "../../../scripts/terminal/format";

describe("wrapAt", () => {
  it.each([
    ["English at spaces", "an anti-diagonal is free", 16, "an anti-diagonal\nis free"],
    ["Chinese by its width", "每行恰好一个皇后", 10, "每行恰好一\n个皇后"],
    ["no comma to the start of a row", "每行一个，每列一个", 8, "每行一\n个，每列\n一个"],
    ["no bracket to the end of one", "先递归（再撤销）", 8, "先递归\n（再撤\n销）"],
    ["no code", "编号是 `row + column`。", 16, "编号是\n`row + column`。"],
    ["no path", "Read 我的/文件夹/解法.ts now", 10, "Read\n我的/文件夹/解法.ts\nnow"],
    ["no indented line", "  每行恰好一个皇后", 10, "  每行恰好一个皇后"],
  ])("wraps %s", (_, text, width, wrapped) => {
    expect(wrapAt(text, width)).toBe(wrapped);
  });

  it("loses nothing, and fits the width", () => {
    const piece = fc.constantFrom("皇后", "行，", "（列）", "行 `row` ", "格。", "列 n 个");
    const holds = fc.property(
      fc.array(piece),
      fc.integer({ min: 12, max: 80 }),
      (pieces, width) => {
        const rows = wrapAt(pieces.join(""), width).split("\n");
        expect(rows.join("").replaceAll(" ", "")).toBe(pieces.join("").replaceAll(" ", ""));
        expect(rows.filter((row) => stringWidth(row) > width || /^[，。）]|（$/.test(row))).toEqual(
          [],
        );
      },
    );
    fc.assert(holds, { seed: 51 });
  });
});

it("cuts a line by its width", () => {
  expect(["皇后皇后", "皇后皇后。", "queens", "queenside"].map((line) => cutAt(line, 8))).toEqual([
    "皇后皇后",
    "皇后皇…",
    "queens",
    "queensi…",
  ]);
});

it.each([1, 30, 100])("puts the caret under its character, after %i Chinese ones", (count) => {
  const line = `    log("${"皇".repeat(count)}"）; // ${"后".repeat(count)}`;
  const [quoted, caret] = quoteLine(line, 1, line.indexOf("）") + 1).split("\n");
  expect(stringWidth(quoted)).toBeLessThanOrEqual(80);
  expect(caret.indexOf("^")).toBe(stringWidth(quoted.slice(0, quoted.indexOf("）"))));
});
