// A page in another language has the blocks of its English twin, with its own words and links.
import { existsSync } from "node:fs";
import path from "node:path";
import { type Locale, LOCALES, twinOf, WORDS } from "../kata/locales";
import { ROOT } from "../kata/problems";
import { LINK } from "../source/sections";
import { listPages } from "./pages";

export interface Twin {
  page: string;
  english: string;
  locale: Locale;
}

/** Follows the text of a link to a page that has no twin. */
export const IN_ENGLISH = "（英文）";

/** A split at this keeps the code, in the odd places. */
const FENCED_CODE = /(```[^]*?```)/;

/** The front page has its twin beside it. The tooling's manuals have none. */
function placeOfTwin(english: string, locale: Locale): string | undefined {
  const [folder] = path.relative(ROOT, english).split(path.sep);
  if (folder === "README.md") return path.join(ROOT, `README.${locale}.md`);
  return ["problems", "solutions"].includes(folder) ? twinOf(english, locale) : undefined;
}

function findTwin(english: string, locale: Locale): string | undefined {
  const page = placeOfTwin(english, locale);
  return page && page !== english && existsSync(page) ? page : undefined;
}

export function listTwins(): Twin[] {
  return LOCALES.filter((locale) => locale !== "en").flatMap((locale) =>
    listPages().flatMap((english) => {
      const page = findTwin(english, locale);
      return page ? { page, english, locale } : [];
    }),
  );
}

function translateWords(prose: string, locale: Locale): string {
  let text = prose;
  for (const [pattern, words] of Object.entries(WORDS[locale])) {
    text = text.replace(new RegExp(pattern, "g"), words);
  }
  return text;
}

function moveLink(text: string, address: string, { page, english, locale }: Twin): string {
  const target = path.join(path.dirname(english), address);
  const twin = findTwin(target, locale);
  const moved = path.relative(path.dirname(page), twin ?? target).replaceAll(path.sep, "/");
  const note = !twin && target.endsWith(".md") ? IN_ENGLISH : "";
  return `[${text}${note}](${moved})`;
}

export function translateBlock(block: string, twin: Twin): string {
  function translate(prose: string): string {
    const translated = translateWords(prose, twin.locale);
    return translated.replace(LINK, (_, text, address) => moveLink(text, address, twin));
  }
  const parts = block.split(FENCED_CODE);
  return parts.map((part) => (part.startsWith("```") ? part : translate(part))).join("");
}
