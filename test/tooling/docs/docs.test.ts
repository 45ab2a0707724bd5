import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../../scripts/kata/problems";
import { KINDS, PARTS } from "../../../scripts/replay/finding";
import { fillBlocks } from "../../../scripts/authoring/blocks/fill-blocks";
import { listPages } from "../../../scripts/authoring/pages";
import { findStaleFiles } from "../../../scripts/authoring/stale-files";

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function brokenLinks(page, text = readFileSync(page, "utf8")) {
  const prose = text.replace(/^```[^]*?^```/gm, "");
  const links = [...prose.matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link);
  return links.filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
}

/** zsh and cmd pass a `# comment` on as arguments, and npm 12 refuses a flag before the `--`. */
function unpastableLines(text) {
  const blocks = [...text.matchAll(/^```sh\n([^]*?)^```/gm)];
  const inline = [...text.matchAll(/`(npm run [^`]*)`/g)];
  const lines = [...blocks, ...inline].flatMap(([, code]) => code.split("\n"));
  const hasEarlyFlag = (line) => /^npm run .* --\w/.test(line.split(" -- ")[0]);
  return lines.filter((line) => line.includes("#") || hasEarlyFlag(line));
}

describe("the docs", () => {
  it("have only commands that work when pasted", () => {
    const pages = listPages().map((page) => readFileSync(page, "utf8"));
    expect(pages.flatMap(unpastableLines)).toEqual([]);
  });

  it("have no stale figure, excerpt or count (`npm run generate` rewrites them)", async () => {
    const stale = await findStaleFiles();
    expect(stale.map(([file]) => path.relative(ROOT, file))).toEqual([]);
  });

  it("have every kind of finding in the table of rules, and a rule for each part", () => {
    const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
    const manual = read("scripts/judge/README.md");
    expect(KINDS.filter((kind) => !manual.includes(`\`${kind}\``))).toEqual([]);
    expect(read("solutions/lessons/parts.md").match(/^The rule: /gm)).toHaveLength(PARTS.length);
  });

  it("open with a README of at most 700 words", () => {
    const words = readFileSync(path.join(ROOT, "README.md"), "utf8").trim().split(/\s+/);
    expect(words.length).toBeLessThanOrEqual(700);
  });

  it("have no broken link", () => {
    const broken = listPages().flatMap((page) =>
      brokenLinks(page).map((link) => `${path.relative(ROOT, page)}: ${link}`),
    );
    expect(broken).toEqual([]);
  });
});

describe("the checks on the docs", () => {
  it("notice a count that has drifted", async () => {
    const page = (count) => `It has <!-- generated: solutions(8) -->${count}<!-- end --> boards.\n`;
    expect(await fillBlocks(page(96))).toBe(page(92));
  });

  it("notice an excerpt of a function that has gone", async () => {
    const page = '<!-- generated: excerpt(5, "place") --><!-- end -->';
    await expect(fillBlocks(page)).rejects.toThrow("05-bitmask has no function place");
  });

  it("notice a comment after a command, and a flag that npm would keep", () => {
    const lines = ["npm ci # first", "npm run copy 52 5 --js", "npm run copy 52 5 -- --js"];
    expect(unpastableLines(["```sh", ...lines, "```"].join("\n"))).toEqual(lines.slice(0, 2));
  });

  it("notice a missing file and a missing heading", () => {
    const text = "[a](package.json) [b](gone.md) [c](#copy) [d](scripts/README.md#gone)";
    expect(brokenLinks(path.join(ROOT, "README.md"), text)).toEqual([
      "gone.md",
      "scripts/README.md#gone",
    ]);
  });
});
