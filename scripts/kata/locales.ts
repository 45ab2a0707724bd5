// The languages of the course. Each but English is one folder, with a twin of every page in it.
import path from "node:path";
import chineseWords from "../../solutions/lessons/zh-CN/words.json";
import { ROOT } from "./problems";

export const LOCALES = ["en", "zh-CN"] as const;
export type Locale = (typeof LOCALES)[number];

/** What the twins say for the headings that a command looks for, and for the words of generated blocks. */
export const WORDS: Record<Locale, Record<string, string>> = { en: {}, "zh-CN": chineseWords };

export function localeNamed(text: string): Locale | undefined {
  return LOCALES.find((locale) => locale.toLowerCase() === text.toLowerCase());
}

export function headingIn(locale: Locale, heading: string): string {
  return WORDS[locale][heading] ?? heading;
}

/** Where an English page has its twin, if it has one. A problem's page takes its folder's name. */
export function twinOf(page: string, locale: Locale): string {
  if (locale === "en") return page;
  const { dir, base } = path.parse(page);
  const isProblem = path.dirname(dir) === path.join(ROOT, "problems");
  const name = isProblem ? `${path.basename(dir)}.md` : base;
  return path.join(ROOT, "solutions", "lessons", locale, name);
}
