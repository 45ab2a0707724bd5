import { readFileSync } from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import type { TraceData } from "./trace-data";

const PAGE = path.join(__dirname, "page");

/** One HTML file with its style, code and data inside, so that it works offline. */
export function buildPage(data: TraceData): string {
  const read = (name: string): string => readFileSync(path.join(PAGE, name), "utf8");
  const { outputFiles } = buildSync({
    absWorkingDir: PAGE,
    entryPoints: ["main.ts"],
    bundle: true,
    write: false,
    target: "es2022",
  });
  const parts: Record<string, string> = {
    style: `<style>${read("style.css")}</style>`,
    // With no "<" left, nothing in a solution's source can end the element.
    data: `<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
    code: `<script>${outputFiles[0].text}</script>`,
  };
  return read("index.html").replace(
    /<!-- (style|data|code) -->/g,
    (_, part: string) => parts[part],
  );
}
