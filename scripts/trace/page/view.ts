import { freeColumns, trueNodes } from "../../kata/boards";
import { formatCount, plural } from "../../kata/describe";
import type { Frame, Story } from "../story";
import { drawBoard, smallBoard, variablesOf } from "./board";
import { byId, element } from "./dom";
import type { Player } from "./player";
import { Tree } from "./tree";

function explainGaps({ run, hasBoard }: Story): string {
  if (!run.isRecursive) return "No function here calls itself, so there is no board or tree.";
  if (!hasBoard) return "There is no board: no variable names a new square for each call.";
  if (run.recording.calls.length === 0) return "At this n the code never calls its search.";
  return run.isWrong && !run.wrongStep ? "No single wrong step was found. Compare the trees." : "";
}

function markLine(line: number): void {
  const list = byId("source");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[line - 1] as HTMLElement;
  item.ariaCurrent = "step";
  // Scrolls the list alone. scrollIntoView would also move the page away from the board.
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) {
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }
}

/** Sets the page up for the player's story, and returns the function that draws each frame. */
export function setStage(player: Player): () => void {
  const { story } = player;
  const { run, n, hasBoard } = story;
  const { calls, steps, stop } = run.recording;
  const ofKind = (kind: Frame["kind"], frames = story.frames): Frame[] =>
    frames.filter((frame) => frame.kind === kind);
  const places = ofKind("place");
  const own = places.map(({ path }) => path);
  const whole = hasBoard ? [...trueNodes(n)] : [];
  const tree = new Tree(byId("tree"), whole, own);
  const trueTree = new Tree(byId("true-tree"), whole, []);
  const trueMarks = {
    placed: whole,
    deadEnds: whole.filter((path) => path.length < n && freeColumns(path, n).length === 0),
    solutions: whole.filter((path) => path.length === n),
  };
  const drawVariables = variablesOf(story);
  const gallery = ofKind("solution").map((frame, index) => {
    const onclick = (): void => player.show(frame);
    return Object.assign(smallBoard(frame.path), { onclick, title: `Solution ${index + 1}` });
  });

  const lines = run.source
    .trimEnd()
    .split("\n")
    .map((line) => line.split(/(\/\/.*)/));
  byId("source").replaceChildren(
    ...lines.map(([code, comment = ""]) => element("li", "", code, element("i", "", comment))),
  );
  byId("solutions").replaceChildren(...gallery);
  byId("tree").onclick = ({ offsetX, offsetY }): void => {
    player.show(places[tree.nearest(offsetX, offsetY)] ?? story.frames[0]);
  };
  const fault = run.isWrong && hasBoard;
  const needs = { board: hasBoard, recursion: run.isRecursive, fault, finding: run.wrongStep };
  for (const part of document.querySelectorAll<HTMLElement>("[data-needs]")) {
    part.hidden = !needs[part.dataset.needs as keyof typeof needs];
  }

  return () => {
    const { frame, frames, index, isPlaying } = player;
    const past = frames.slice(0, index + 1);
    const marked = (kind: Frame["kind"]): number[][] => ofKind(kind, past).map(({ path }) => path);
    const placed = marked("place");
    const deadEnds = marked("dead-end");
    const solutions = marked("solution");
    // A queen is placed on the calling line, one step before her node begins.
    const upTo = frame.kind === "place" && hasBoard ? frame.step + 1 : frame.step;
    const nodes = formatCount(calls.filter(({ firstStep }) => firstStep <= upTo).length);
    const texts = {
      caption: frame.caption,
      notice: player.notice || explainGaps(story),
      play: isPlaying ? "Pause" : "Play",
      position: `${formatCount(index)} of ${formatCount(frames.length - 1)}`,
      nodes: `${nodes} of ${plural(calls.length, "node")}`,
      leaves: `· ${plural(deadEnds.length, "dead end")} · ${plural(solutions.length, "solution")}`,
    };
    byId("caption").ariaLive = isPlaying ? "off" : "polite"; // a screen reader could not keep up
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
    document.body.dataset.kind = frame.kind;
    Object.assign(byId("scrubber"), { max: frames.length - 1, value: index });
    for (const [rank, button] of gallery.entries()) button.hidden = rank >= solutions.length;
    byId("solutions").scrollLeft = byId("solutions").scrollWidth;

    if (hasBoard) drawBoard(story, frame);
    drawVariables(frame, player.byLine);
    tree.draw({ placed, deadEnds, solutions }, frame.path, byId("zoom").ariaPressed === "true");
    if (fault) trueTree.draw(trueMarks);
    markLine(frame.kind === "end" && stop ? stop.line : steps[frame.step][0]);
  };
}
