import { readFileSync } from "node:fs";

export const GENERATED = /<!-- generated: [^]*?<!-- end -->/g;

export const read = (file) => readFileSync(file, "utf8");

export const withoutCode = (markdown) => markdown.replace(/^```[^]*?^```/gm, "");

export function headingsOf(markdown) {
  return [...withoutCode(markdown).matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading);
}

/** As GitHub makes it. */
export function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}

export function linksIn(markdown) {
  const links = withoutCode(markdown).matchAll(/\[([^[\]]*)\]\(([^)]+)\)/g);
  return [...links].map(([, text, address]) => ({ text, address }));
}
