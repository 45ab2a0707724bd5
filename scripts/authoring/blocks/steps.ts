import path from "node:path";
import { upperFirst } from "lodash";
import { COURSE_PAGE } from "../../kata/variants";
import { listParts } from "../../practice/course";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

function linkFromCoursePage(page: string): string {
  const address = path.relative(path.dirname(COURSE_PAGE), page).replaceAll(path.sep, "/");
  const name = path.basename(page, ".md");
  return `[${name === "README" ? "the problem" : name}](${address})`;
}

export function stepBlocks(): Blocks {
  return {
    /** One part of the way that `practice` takes. */
    steps(part: number): string {
      const parts = listParts();
      const all = parts.flatMap(({ steps }) => steps);
      const rows = parts[part - 1].steps.map((step) => [
        String(all.indexOf(step) + 1),
        upperFirst(step.title),
        step.pages.map(linkFromCoursePage).join(", "),
      ]);
      const header = ["Step", "Write", "Read"];
      return table(header, rows, header.length);
    },
  };
}
