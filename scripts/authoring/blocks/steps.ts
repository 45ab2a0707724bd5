import path from "node:path";
import { upperFirst } from "lodash";
import { COURSE_PAGE } from "../../kata/variants";
import { listSteps } from "../../practice/course";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

function linkFromCoursePage(page: string): string {
  const address = path.relative(path.dirname(COURSE_PAGE), page).replaceAll(path.sep, "/");
  const name = path.basename(page, ".md");
  return `[${name === "README" ? "the problem" : name}](${address})`;
}

export function stepBlocks(): Blocks {
  return {
    /** The way that `practice` takes. */
    steps(): string {
      const rows = listSteps().map(({ title, pages }, index) => [
        String(index + 1),
        upperFirst(title),
        pages.map(linkFromCoursePage).join(", "),
      ]);
      const header = ["Step", "Write", "Read"];
      return table(header, rows, header.length);
    },
  };
}
