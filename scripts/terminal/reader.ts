// The language of the pages that a command names and quotes. The command's own words stay English.
import { UsageError } from "../kata/errors";
import { headingIn, type Locale, localeNamed, LOCALES, twinOf } from "../kata/locales";
import { displayPath } from "./output";

/** macOS and Windows may name the script, as in zh-Hans-CN. */
const SIMPLIFIED_CHINESE = /^zh($|-CN|-Hans)/;

/** Like the terminal's colours, it holds for the whole process. */
let chosen: Locale = "en";

function systemLocale(): Locale {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return SIMPLIFIED_CHINESE.test(locale) ? "zh-CN" : "en";
}

export function chooseLocale(text: string = systemLocale()): void {
  const locale = localeNamed(text);
  if (!locale) {
    const choices = LOCALES.join(" or ");
    throw new UsageError(`--lang is ${JSON.stringify(text)}, but must be ${choices}.`);
  }
  chosen = locale;
}

export function readerLocale(): Locale {
  return chosen;
}

/** For a command that we suggest, so that it goes on in the same language. */
export function localeFlags(): string[] {
  return chosen === systemLocale() ? [] : [`--lang=${chosen}`];
}

/** The path of an English page, or of its twin. */
export function namePage(page: string): string {
  return displayPath(twinOf(page, chosen));
}

export function nameSection(page: string, heading: string): string {
  return `${namePage(page)}, under "${headingIn(chosen, heading)}"`;
}
