// Holds the board that the page draws against the learner's own variable, at every frame.
import { readdirSync } from "node:fs";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { memoize, sortBy, xor } from "lodash";
import { readLabels } from "../../../scripts/authoring/labels";
import { toBoard } from "../../../scripts/kata/boards";
import { nameSquare } from "../../../scripts/kata/describe";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { toVariant } from "../../../scripts/kata/variants";
import { compileUnchecked } from "../../../scripts/source/compile";
import { readProgram } from "../../../scripts/source/program";
import { recordTrace } from "../../../scripts/trace/record-trace";
import { Story } from "../../../scripts/trace/story";
import { inSamples } from "../helpers/samples";
import { asHeld, heldAt, isFilling, runAgain } from "../helpers/second-run";

const N = 4;
const attemptsIn = (folder) =>
  readdirSync(inSamples(folder))
    .filter((name) => name.startsWith("5"))
    .map((name) => `${folder}/${name}`);

const problemOf = (name) => PROBLEMS[parseInt(path.basename(name))];

/** Null for a file that does not parse, or has no statement. */
const storyOf = memoize(async (name) => {
  const trace = await recordTrace(toVariant(problemOf(name), inSamples(name)), N).catch((error) => {
    if (!error.verdict) throw error;
  });
  return trace ? new Story(trace.runs[0]) : null;
});

/** The frames whose board, or whose move, a second run contradicts. */
function liesIn(story, name) {
  const { holder } = story.board;
  const program = readProgram(inSamples(name));
  const steps = runAgain(program, problemOf(name), N, [holder.name], story.timeline.lastStep);
  const held = memoize((step) => heldAt(holder, steps[step], N));
  const keyOf = (square) => asHeld(holder, square, N);

  return story.frames.flatMap(({ kind, step, caption, square }) => {
    const drawn = story.sceneAt(step).standing.map(keyOf);
    const astray = xor(drawn, held(step) ?? drawn).filter((key) => !isFilling(holder, key));
    if (astray.length > 0) return `step ${step}: draws ${drawn}, but it holds ${held(step)}`;
    if (!["place", "take-back"].includes(kind) || !held(step)) return [];
    const isNamed =
      caption.includes(nameSquare(square, story.axes)) || caption.startsWith("At once");
    const isTrue = held(step).includes(keyOf(square)) === (kind === "place");
    return isNamed && isTrue ? [] : `step ${step}: ${caption}`;
  });
}

/** Among columns alone, two queens may share one mark. */
function canReplay(story) {
  return story?.board && story.board.kind !== "columns";
}

it.each(["styles", "slips", "drafts"])("tells no lie about the %s", async (folder) => {
  const names = attemptsIn(folder);
  const replayed = [];
  for (const name of names) {
    const story = await storyOf(name);
    if (!canReplay(story)) continue;
    expect({ name, lies: liesIn(story, name).slice(0, 3) }).toEqual({ name, lies: [] });
    replayed.push(name);
  }
  expect(replayed.length).toBeGreaterThan(names.length / 3);
});

it("draws at least 90% of the styles that keep a board, each from the variable that keeps it", async () => {
  const keepers = readLabels(inSamples("styles")).filter(({ form }) => form !== "other");
  const drawn = [];
  for (const { file, variable } of keepers) {
    const { board } = await storyOf(`styles/${file}`);
    if (board && board.holder.form !== "calls") drawn.push([board.holder.name, variable]);
  }
  expect(drawn.filter(([name, variable]) => name !== variable)).toEqual([]);
  expect(drawn.length).toBeGreaterThanOrEqual(0.9 * keepers.length);
});

describe("the check", () => {
  const name = "styles/51-grid-column-by-column.js";
  const freshStory = async () => new Story((await storyOf(name)).run);

  it("notices a board that is drawn transposed", async () => {
    const story = await freshStory();
    for (const queen of story.board.queens) [queen.row, queen.column] = [queen.column, queen.row];
    expect(liesIn(story, name)[0]).toContain("but it holds");
  });

  it("notices a caption that names another square", async () => {
    const story = await freshStory();
    const caption = "Place a queen on row 3, column 3.";
    story.frames.find(({ kind }) => kind === "place").caption = caption;
    expect(liesIn(story, name)).toEqual([expect.stringContaining(caption)]);
  });
});

it("draws each solution of problem 51 as the file returns it, in every style and at n = 4 too", async () => {
  for (const name of attemptsIn("styles").filter((each) => problemOf(each).id === 51)) {
    const story = await storyOf(name);
    const { code, entry } = compileUnchecked(readProgram(inSamples(name)), PROBLEMS[51]);
    const returned = runInNewContext(`${code}\n;JSON.stringify(${entry}(${N}))`);
    const solutions = story.frames.filter(({ kind }) => kind === "solution");
    const drawn = solutions.map(({ step }) =>
      toBoard(sortBy(story.sceneAt(step).chosen, "row").map(({ column }) => column)),
    );
    expect([name, drawn]).toEqual([name, JSON.parse(returned)]);
  }
});
