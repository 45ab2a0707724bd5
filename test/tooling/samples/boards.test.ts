// Holds the board that the page draws against the learner's own variable, at every frame.
import { readdirSync } from "node:fs";
import path from "node:path";
import { difference, memoize, uniq } from "lodash";
import { readLabels } from "../../../scripts/authoring/labels";
import { PROBLEMS } from "../../../scripts/kata/problems";
import { toVariant } from "../../../scripts/kata/variants";
import { readProgram } from "../../../scripts/source/program";
import { recordTrace } from "../../../scripts/trace/record-trace";
import { Story } from "../../../scripts/trace/story";
import { DECODERS, replay } from "../helpers/replay";
import { inSamples } from "../helpers/samples";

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

/** The frames whose board, or whose words about it, a second run contradicts. */
function liesIn(story, name) {
  const { holder } = story.board;
  const { origin } = holder;
  const names = [holder.name, holder.column?.name ?? "", holder.row?.name ?? ""];
  const steps = replay(
    readProgram(inSamples(name)),
    problemOf(name),
    N,
    names,
    story.timeline.lastStep + 1,
  );
  const keyOf = (row, column) => `${Number(row) + origin.row} ${Number(column) + origin.column}`;
  // The page says so, where it draws the second number as the row.
  const asDrawn = (key) => (holder.isTransposed ? key.split(" ").reverse().join(" ") : key);
  const heldAt = memoize((step) => {
    const seen = steps[step]?.seen[holder.name];
    return seen ? uniq(DECODERS[holder.form](seen.value, N)).map(asDrawn) : null;
  });
  // The page says that it leaves these out.
  const isFilling = (key) =>
    holder.filling === "columns" || (holder.filling === "zeros" && key.endsWith(" 0"));
  const numberAt = (step, coordinate) => {
    const value = steps[step].seen[coordinate.name]?.value;
    return coordinate.isBit ? Math.log2(value) : value;
  };

  const claims = [
    [
      /Place a queen on row (-?\d+), column (-?\d+)/,
      (key, { step }) => heldAt(step).includes(key) && !heldAt(step - 1)?.includes(key),
    ],
    [
      /Take back the queen on row (-?\d+), column (-?\d+)/,
      (key, { step }) => !heldAt(step)?.includes(key),
    ],
    [
      /(?:puts a queen on|still has the queen on|Go on from) row (-?\d+), column (-?\d+)/,
      (key, { step }) => !heldAt(step) || heldAt(step).includes(key),
    ],
    [
      /never tries row (\d+), column (\d+)/,
      (key, { step }) =>
        !steps.some(({ call }, at) => {
          const isInTurn =
            call === steps[step - 1].call &&
            story.timeline.siteAt(at).offset === holder.turnStarts[0];
          const [row, column] = key.split(" ").map(Number);
          return (
            isInTurn &&
            numberAt(at, holder.column) === column &&
            (!holder.row || numberAt(at, holder.row) === row)
          );
        }),
    ],
  ];

  return story.frames.flatMap((frame) => {
    const { step, caption } = frame;
    const drawn = story.sceneAt(step).standing.map(({ row, column }) => keyOf(row, column));
    const held = heldAt(step) ?? drawn;
    const astray = [
      ...difference(drawn, held),
      ...difference(held, drawn).filter((key) => !isFilling(key)),
    ];
    if (astray.length > 0) return `step ${step}: draws ${drawn}, but it holds ${held}`;
    const isTrue = claims.every(([pattern, holds]) => {
      const [, row, column] = pattern.exec(caption) ?? [];
      return row === undefined || holds(keyOf(row, column), frame);
    });
    return isTrue ? [] : `step ${step}: ${caption}`;
  });
}

/** It needs a grid or a list to read. A second run of a file that plays dice would be another run. */
function canReplay(story) {
  return story?.board?.holder.form in DECODERS && !story.run.source.includes("Math.random");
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
    if (board) drawn.push([board.holder.name, variable]);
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

  it.each([
    ["place", "Place a queen on row 3, column 3."],
    ["place", "Take back the queen on row 0, column 0."],
    ["reject", "The loop never tries row 1, column 1."],
  ])("notices a false sentence on a frame of kind %s: %s", async (kind, caption) => {
    const story = await freshStory();
    story.frames.findLast((frame) => frame.kind === kind && frame.step < 12).caption = caption;
    expect(liesIn(story, name)).toEqual([expect.stringContaining(caption)]);
  });
});
