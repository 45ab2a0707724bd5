import { existsSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../../scripts/kata/problems";
import { lessonFile } from "../../../scripts/kata/variants";
import { KINDS, PARTS } from "../../../scripts/replay/finding";
import { fillBlocks } from "../../../scripts/authoring/blocks/fill-blocks";
import { listPages } from "../../../scripts/authoring/pages";
import { findStaleFiles } from "../../../scripts/authoring/stale-files";
import { anchorOf, headingsOf, linksIn, read } from "../helpers/markdown";

const anchorsOf = (page) => headingsOf(read(page)).map(anchorOf);

function brokenLinks(page, text = read(page)) {
  const addresses = linksIn(text).map(({ address }) => address);
  const links = addresses.filter((address) => !address.startsWith("https:"));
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
    const pages = listPages().map(read);
    expect(pages.flatMap(unpastableLines)).toEqual([]);
  });

  it("have no stale figure, excerpt or count (`npm run generate` rewrites them)", async () => {
    const stale = await findStaleFiles();
    expect(stale.map(([file]) => path.relative(ROOT, file))).toEqual([]);
  });

  it("have every kind of finding in the table of rules, and a rule for each part", () => {
    const manual = read(path.join(ROOT, "scripts", "judge", "README.md"));
    expect(KINDS.filter((kind) => !manual.includes(`\`${kind}\``))).toEqual([]);
    expect(read(lessonFile("parts")).match(/^The rule: /gm)).toHaveLength(PARTS.length);
  });

  it("open with a README of at most 700 words", () => {
    const words = read(path.join(ROOT, "README.md")).trim().split(/\s+/);
    expect(words.length).toBeLessThanOrEqual(700);
  });

  it("have no empty page", () => {
    expect(listPages().filter((page) => read(page).trim() === "")).toEqual([]);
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
