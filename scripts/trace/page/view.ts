import { freeColumns, trueNodes } from "../../kata/boards";
import { formatCount, plural } from "../../kata/describe";
import type { Path } from "../../kata/tree-layout";
import { describeHolder } from "../../recording/board/holder";
import type { Frame, Story } from "../story";
import { drawBoard, smallBoard } from "./board";
import { byId, element, setSentence } from "./dom";
import type { Player } from "./player";
import { Tree } from "./tree";
import { variablesOf } from "./variables";

/** For each story, how many of its solutions the user has come by. Going back hides none. */
const solutionsSeen = new Map<Story, number>();

function explainGaps({ run, board }: Story): string {
  const sentences = [
    !board && "No variable could be read as a board, so none is drawn.",
    run.isRecursive && run.recording.calls.length === 0 && "The search never starts in this run.",
    run.isGarbled && "Some of the file's characters cannot be read: save it as UTF-8.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Each path, and every beginning of one. A step can place several queens at once. */
function withBeginnings(paths: Path[]): Path[] {
  const all = paths.flatMap((path) => path.map((_, index) => path.slice(0, index + 1)));
  return [...new Map(all.map((path) => [`${path}`, path])).values()];
}

function markLine(line: number): void {
  const list = byId("source");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[line - 1] as HTMLElement | undefined;
  if (!item) return;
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
  const { run, n, board } = story;
  const { calls } = run.recording;
  const ofKind = (kind: Frame["kind"], frames = story.frames): Frame[] =>
    frames.filter((frame) => frame.kind === kind);
  const places = ofKind("place");
  const own = withBeginnings(places.map(({ path }) => path));
  const whole = story.lines ? [...trueNodes(n)] : [];
  const tree = new Tree(byId("tree"), whole, own);
  const trueTree = new Tree(byId("true-tree"), whole, []);
  const trueMarks = {
    placed: whole,
    deadEnds: whole.filter((path) => path.length < n && freeColumns(path, n).length === 0),
    solutions: whole.filter((path) => path.length === n),
  };
  const firstFindings = ofKind("solution").filter(({ reason }) => reason !== "again");
  const drawVariables = variablesOf(story);
  const gallery = firstFindings.map((frame, index) => {
    const onclick = (): void => player.show(frame);
    return Object.assign(smallBoard(story.sceneAt(frame.step).chosen, n), {
      onclick,
      title: `Solution ${index + 1}`,
    });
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
    const node = `${own[tree.nearest(offsetX, offsetY)] ?? []}`;
    // A node that has a sign leads to the frame that gave it the sign.
    const candidates = [...ofKind("solution"), ...ofKind("dead-end"), ...story.frames];
    player.show(candidates.find(({ path }) => `${path}` === node) ?? story.frames[0]);
  };
  setSentence("holder", board ? describeHolder(board.holder) : "");
  const ownKeys = new Set(own.map(String));
  const isTrueTree =
    own.length === whole.length - 1 && whole.slice(1).every((path) => ownKeys.has(`${path}`));
  const fault = run.outcome !== "right" && whole.length > 0 && !isTrueTree;
  const needs = {
    board,
    solutions: gallery.length > 0,
    tree: own.length > 0,
    fault,
    finding: run.wrongStep,
    leftovers: board?.scenes.some(({ standing, chosen }) => standing.length > chosen.length),
    symmetry: story.frames.some(({ allowed }) => allowed.some((mask) => mask !== 2 ** n - 1)),
    passes: run.reservationsIn,
  };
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
    const found = past.filter((each) => each.kind === "solution" && each.reason !== "again").length;
    solutionsSeen.set(story, Math.max(found, solutionsSeen.get(story) ?? 0));
    const begun = calls.filter(({ firstStep }) => firstStep <= frame.step);
    const [done, all, unit] =
      calls.length > 0 ? [begun, calls, "node"] : [placed, places, "placing"];
    // Dead ends are known only of a search that is seen to fill one line after another.
    const stuck = story.lines ? `· ${plural(deadEnds.length, "dead end")} ` : "";
    const texts = {
      caption: frame.caption,
      notice: player.notice || explainGaps(story),
      play: isPlaying ? "Pause" : "Play",
      position: `${formatCount(index)} of ${formatCount(frames.length - 1)}`,
      nodes: `${formatCount(done.length)} of ${plural(all.length, unit)}`,
      leaves: `${stuck}· ${plural(found, "solution")}`,
    };
    byId("caption").ariaLive = isPlaying ? "off" : "polite"; // a screen reader could not keep up
    for (const [id, text] of Object.entries(texts)) setSentence(id, text);
    document.body.dataset.kind = frame.kind;
    Object.assign(byId("scrubber"), { max: frames.length - 1, value: index });
    for (const [rank, button] of gallery.entries()) {
      button.hidden = rank >= solutionsSeen.get(story)!;
    }
    const isAtNewest = found === solutionsSeen.get(story);
    if (isAtNewest) byId("solutions").scrollLeft = byId("solutions").scrollWidth;

    if (board) drawBoard(story, frame);
    drawVariables(frame, player.byLine);
    const isZoomed = byId("zoom").ariaPressed === "true";
    if (needs.tree) {
      tree.draw({ placed: withBeginnings(placed), deadEnds, solutions }, frame.path, isZoomed);
    }
    if (fault) trueTree.draw(trueMarks);
    markLine(frame.line);
  };
}
