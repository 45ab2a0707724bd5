import { readFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { Trace } from "./record-trace";

const PAGE = path.join(__dirname, "page");
// Every version of the page has had these two, and they are how we know our own.
const TITLE = "<title>N-Queens, step by step</title>";
const DATA = '<script id="data" type="application/json">';

export function isTracePage(html: string): boolean {
  return html.includes(TITLE) && html.includes(DATA);
}

/** One HTML file with its style, code and data inside, so that it works offline. */
export function buildPage(trace: Trace): string {
  const read = (name: string): string => readFileSync(path.join(PAGE, name), "utf8");
  const options = { absWorkingDir: PAGE, entryPoints: ["main.ts"], bundle: true, target: "es2022" };
  const parts: Record<string, string> = {
    head: `${TITLE}<style>${read("style.css")}</style>`,
    // With no "<" left, nothing in a solution's source or values can end the element.
    data: `${DATA}${JSON.stringify(trace).replaceAll("<", "\\u003c")}</script>`,
    code: `<script>${buildSync({ ...options, write: false }).outputFiles[0].text}</script>`,
  };
  return read("index.html").replace(/<!-- (head|data|code) -->/g, (_, part) => parts[part]);
}
