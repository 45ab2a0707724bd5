// What a page and its twin must have in common, whatever their words.
import path from "node:path";
import { findBlockCalls } from "../../../scripts/authoring/blocks/calls";
import { listTwins } from "../../../scripts/authoring/twins";
import { ROOT } from "../../../scripts/kata/problems";
import { foldsOf } from "../../../scripts/source/sections";
import { anchorOf, GENERATED, headingsOf, linksIn, read } from "./markdown";

const TWINS = listTwins();
/** What stands under a third-level heading is for one language's readers alone. */
const OWN_NOTES = /\n### [^]*?(?=\n## |$)/g;

/** The English page and the number of the heading, so that twins' links can be compared. */
function targetOf(page, address) {
  if (address.startsWith("https:")) return address.replace("leetcode.cn", "leetcode.com");
  const [name, anchor] = address.split("#");
  const file = name ? path.join(path.dirname(page), name) : page;
  const english = TWINS.find((twin) => twin.page === file)?.english ?? file;
  if (!anchor) return path.relative(ROOT, english);
  const shared = headingsOf(read(file).replace(OWN_NOTES, ""));
  const heading = shared.map(anchorOf).indexOf(anchor);
  return heading === -1 ? [] : `${path.relative(ROOT, english)}, heading ${heading}`;
}

/** Its kind and its readers. */
function shapeOf(block) {
  const kind = /^(```|\*\*TODO)/.exec(block)?.[0] ?? "text";
  return [kind, /<!-- for .* -->$/.exec(block)?.[0]].join(" ").trim();
}

const shapesOf = (markdown) => markdown.trim().split("\n\n").map(shapeOf);

/** A sketch has words among its code, so only its lines and its blanks are held alike. */
function codeIn(markdown) {
  return [...markdown.matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(([, language, code]) => {
    if (language !== "text") return code.replaceAll(" -- --lang=zh-CN", "");
    return code.split("\n").map((line) => line.match(/\S*___\S*/g)?.join(" ") ?? "");
  });
}

export function outlineOf(page, text = read(page)) {
  const isAllHints = path.basename(page) === "parts.md";
  const sections = text.replace(OWN_NOTES, "").split("\n## ");
  return sections.map((section, index) => {
    const written = section.replace(GENERATED, "");
    const targets = linksIn(written).flatMap(({ address }) => targetOf(page, address));
    return {
      generated: findBlockCalls(section),
      code: codeIn(written),
      readers: written.match(/<!-- for .* -->/g),
      folds: foldsOf(written).map(({ inside }) => shapesOf(inside)),
      hints: isAllHints && index > 0 ? shapesOf(written) : [],
      links: [...new Set(targets)].sort(),
    };
  });
}
