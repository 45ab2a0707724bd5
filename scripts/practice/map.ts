// The course as the learner sees it: the line of progress, the list of steps, and the way on.
import { COURSE_PAGE, lessonFile } from "../kata/variants";
import { commandLine } from "../terminal/command-line";
import { formatTable, paragraphs, wrap } from "../terminal/format";
import { paint } from "../terminal/output";
import { localeFlags, namePage, nameSection } from "../terminal/reader";
import type { Step } from "./course";
import { completes, type Progress, type Standing } from "./progress";

const MARKS: Record<Standing, string> = {
  done: paint("green", "✓"),
  "right but unchecked": paint("green", "?"),
  "lacks its idea": paint("yellow", "!"),
  open: "·",
};

export function nameStep(step: Step, progress: Progress): string {
  const number = progress.numberOf(step);
  return number ? `step ${number} of ${progress.steps.length}: ${step.title}` : step.title;
}

/** `[✓✓>· ·····] 2 of 9 steps done` */
export function formatProgress(current: Step, progress: Progress): string {
  function markOf(step: Step): string {
    const standing = progress.of(step);
    return standing === "open" && step.series === current.series ? ">" : MARKS[standing];
  }
  const parts = progress.parts.map(({ steps }) => steps.map(markOf).join(""));
  const count = `${progress.doneCount} of ${progress.steps.length} steps done`;
  return `[${parts.join(" ")}] ${progress.isSurveyed ? count : "reading your files"}`;
}

/** The lines above the cursor, and those from the cursor on. */
export function formatList(progress: Progress, cursor: number): [string, string] {
  const rows = progress.steps.map((step, index) => {
    const standing = progress.of(step);
    const number = `${index === cursor ? ">" : " "} ${index + 1}`;
    return [number, MARKS[standing], step.title, standing === "open" ? "" : standing];
  });
  const lines = formatTable(rows, rows[0].length).split("\n");
  const titled = progress.steps.map((step, index) => {
    const part = progress.parts.find(({ steps }) => steps[0] === step);
    return part ? `${paint("bold", part.title)}\n${lines[index]}` : lines[index];
  });
  return [titled.slice(0, cursor).join("\n"), titled.slice(cursor).join("\n")];
}

export function wordWayOn(step: Step, progress: Progress): string {
  const next = progress.after(step);
  const onward = next && `Press ${paint("bold", "n")} for ${nameStep(next, progress)}.`;
  const rehearse = `Tomorrow, write problem 51 again, against the clock:\n  ${commandLine("interview", [], localeFlags())}`;
  if (progress.doneCount === progress.steps.length) {
    const praise = paint(["bold", "green"], "You have finished the course.");
    const more = `For more, read ${nameSection(COURSE_PAGE, "After the course")}.`;
    return wrap(paragraphs(`${praise} ${rehearse}`, more));
  }
  const interview = `That ends the course's first part. For what to say in an interview, read ${namePage(lessonFile("interview"))}.`;
  const endsRoute = step.series === progress.parts[0].steps.at(-1)!.series;
  const isThrough = endsRoute && completes(progress.of(step));
  return wrap(paragraphs(isThrough && `${interview}\n${rehearse}`, onward));
}
