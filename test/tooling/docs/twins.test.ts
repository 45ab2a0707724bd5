// The Chinese pages, held to their English twins.
import { readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { IN_ENGLISH, listTwins, translateBlock } from "../../../scripts/authoring/twins";
import { FAMILIES } from "../../../scripts/judge/repair/families";
import { twinOf } from "../../../scripts/kata/locales";
import { ALL_PROBLEMS, problemFile, ROOT } from "../../../scripts/kata/problems";
import { lessonFile, listVariants } from "../../../scripts/kata/variants";
import { readProgram } from "../../../scripts/source/program";
import { descendants } from "../../../scripts/source/syntax";
import { edit } from "../helpers/attempts";
import { GENERATED, linksIn, read, withoutCode } from "../helpers/markdown";
import { outlineOf } from "../helpers/outline";

const TWINS = listTwins().map((twin) => ({ ...twin, name: path.relative(ROOT, twin.page) }));
const twinNamed = (stem) => TWINS.find(({ english }) => english === lessonFile(stem));

function pagesLinkedFrom(page) {
  const links = linksIn(read(page)).map(({ text, address }) => {
    return { text, file: path.join(path.dirname(page), address.split("#")[0]) };
  });
  return links.filter(({ file }) => file.endsWith(".md"));
}

/** Without code, comments, tags and the addresses of links. */
const proseOf = (markdown) => withoutCode(markdown).replace(/`.*?`|<.*?>|\]\(.*?\)|!\[/g, " ");

function englishInBlocks(text) {
  const names = ALL_PROBLEMS.flatMap(listVariants).flatMap(({ name }) => name.split("-"));
  const blocks = text.match(GENERATED) ?? [];
  const inner = blocks.map((block) => block.slice(block.indexOf(") -->")));
  const words = inner.flatMap((block) => proseOf(block).match(/[a-z]{2,}/gi) ?? []);
  return words.filter((word) => ![...names, "ns"].includes(word));
}

it("has an English twin for each page in the Chinese folder", () => {
  const folder = path.dirname(twinNamed("parts").page);
  const pages = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const twinned = TWINS.map(({ page }) => page);
  expect(pages.filter((name) => !twinned.includes(path.join(folder, name)))).toEqual([]);
});

describe.each(TWINS)("$name", ({ page, english }) => {
  it("has its twin's blocks, code, hints, questions and links, section by section", () => {
    expect(outlineOf(page)).toEqual(outlineOf(english));
  });

  it("links to its twin, which links back", () => {
    expect(pagesLinkedFrom(page)[0]).toEqual({ text: "English", file: english });
    expect(pagesLinkedFrom(english)[0]).toEqual({ text: "中文", file: page });
  });

  it("links to Chinese pages where there are any, and marks the others as English", () => {
    const isRight = ({ text, file }) =>
      text.endsWith(IN_ENGLISH)
        ? TWINS.every((twin) => twin.english !== file && twin.page !== file)
        : TWINS.some((twin) => twin.page === file);
    const [, ...links] = pagesLinkedFrom(page);
    expect(links.filter((link) => !isRight(link))).toEqual([]);
  });

  it("has its generated blocks in Chinese (words.json has their words)", () => {
    expect(englishInBlocks(read(page))).toEqual([]);
  });

  it("has a caption under each figure", () => {
    expect(read(page).match(/^!\[.*\n\n(?!> 图注：)/gm)).toBeNull();
  });

  it("has full-width punctuation, and no line break that a browser would show as a space", () => {
    const prose = proseOf(read(page));
    expect(prose.match(/\p{sc=Han}[,.;:?!()]|[,;:?()]\p{sc=Han}/gu)).toBeNull();
    expect(prose.match(/[\p{sc=Han}，。]\n\p{sc=Han}/gu)).toBeNull();
  });
});

it.each(ALL_PROBLEMS)("links problem $id to leetcode.cn", (problem) => {
  const page = read(twinOf(problemFile(problem, "README.md"), "zh-CN"));
  expect(page).toContain(`(https://leetcode.cn/problems/${problem.slug}/)`);
});

describe("the Chinese page on the parts", () => {
  const page = read(twinNamed("parts").page);
  const piecesIn = (file) =>
    descendants(readProgram(path.join(ROOT, "scripts", file)).tree)
      .filter((node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
      .map(({ text }) => text);
  const wordsOf = (text) => text.match(/[\w']+/g) ?? [];

  it("quotes each sentence of the replay", () => {
    const isSentence = (piece) => piece.includes(" ") && wordsOf(piece).length > 2;
    const pieces = piecesIn("replay/sentences.ts").filter(isSentence);
    const onPage = wordsOf(page).join(" ");
    expect(pieces.length).toBeGreaterThan(50);
    expect(pieces.filter((piece) => !onPage.includes(wordsOf(piece).join(" ")))).toEqual([]);
  });

  it("names each kind of repair", () => {
    expect(FAMILIES.map(({ name }) => name).filter((name) => !page.includes(name))).toEqual([]);
  });

  it("quotes no question that the judge does not ask", () => {
    const quoted = [...page.matchAll(/^\| ([A-Z][^|…]*\?) +\|/gm)].map(([, question]) => question);
    const asked = piecesIn("replay/sentences.ts");
    expect(quoted.length).toBeGreaterThan(20);
    expect(quoted.filter((question) => !asked.includes(question))).toEqual([]);
  });
});

describe("the checks on twins", () => {
  const lesson = twinNamed("02-set-based");

  it.each([
    ["another block", { "cost(1, 2)": "cost(1, 3)" }],
    ["one more hint", { "A set starts empty,": "Think.\n\nA set starts empty," }],
    ["a TODO less", { "**TODO** Free them again.\n\n": "" }],
    ["a hint for other readers", { "one of its own.": "one of its own. <!-- for 51 -->" }],
    ["another sketch", { "const diagonal = ___;": "const diagonal = row - column;" }],
    ["one more question", { "[The course]": "Why?\n\n<details>\n<summary>A</summary></details>" }],
    ["another link", { "(03-flag-arrays.md)": "(05-bitmask.md)" }],
    ["a link to another section", { "(03-flag-arrays.md)": "(03-flag-arrays.md#the-code)" }],
    ["another figure", { "diagonal-names.svg": "masks.svg" }],
    ["one more section", { "## Question": "## More\n\n## Question" }],
  ])("notice %s", (_, change) => {
    const changed = edit(read(lesson.english), change);
    expect(outlineOf(lesson.english, changed)).not.toEqual(outlineOf(lesson.page));
  });

  it("notice one more hint for a part", () => {
    const { english, page } = twinNamed("parts");
    const changed = edit(read(english), { "Both problems ask": "Think.\n\nBoth problems ask" });
    expect(outlineOf(english, changed)).not.toEqual(outlineOf(page));
  });

  it("notice a word of a block that has no translation, and leave code as it is", () => {
    const code = "```ts\n// Right: skip\n```";
    const block = translateBlock(`${code}\n\n| Right | Wrong | [x](bits.md) |`, lesson);
    expect(block).toBe(`${code}\n\n| 正确 | Wrong | [x](bits.md) |`);
    expect(englishInBlocks(`<!-- generated: a() -->\n\n${block}\n\n<!-- end -->`)).toEqual([
      "Wrong",
    ]);
  });
});
