import type { TraceData, VariantTrace } from "../trace-data";
import { drawBoard } from "./board";
import { describe } from "./caption";
import { connectControls } from "./controls";
import { byId, formatCount } from "./dom";
import { Player } from "./player";
import { markLine, showSource } from "./source";
import { drawState } from "./state";
import { TreeView } from "./tree";

const data: TraceData = JSON.parse(byId("data").textContent!);
const tree = new TreeView(data.variants[0].calls);
const player = new Player(data, draw);
let shownVariant: VariantTrace | undefined;

function drawCounts(): void {
  const { timeline, step } = player;
  const visited = timeline.callsUpTo(step);
  byId("nodes").textContent =
    `${formatCount(visited.length)} of ${formatCount(timeline.trace.calls.length)}`;
  byId("dead-ends").textContent = formatCount(
    visited.filter((call) => timeline.isDeadEnd(call, step)).length,
  );
  byId("solutions").textContent = formatCount(
    visited.filter((call) => timeline.isSolution(call)).length,
  );
}

function drawControls(): void {
  const { timeline, step, isPlaying } = player;
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.max = String(timeline.lastStep);
  scrubber.value = String(step);
  byId("position").textContent = `${formatCount(step)} of ${formatCount(timeline.lastStep)}`;
  byId("play").textContent = isPlaying ? "Pause" : "Play";
  byId("back").ariaDisabled = String(step === 0);
  for (const id of ["forward", "next-node", "next-solution"]) {
    byId(id).ariaDisabled = String(step === timeline.lastStep);
  }
  byId("zoom").ariaPressed = String(tree.zoomed);
  [...byId("variants").children].forEach((button, index) => {
    button.ariaPressed = String(data.variants[index] === timeline.trace);
  });
}

function draw(): void {
  const { timeline, step, isPlaying } = player;
  const moment = timeline.at(step);
  if (shownVariant !== timeline.trace) showSource(timeline.trace.source);
  shownVariant = timeline.trace;

  byId("caption").ariaLive = isPlaying ? "off" : "polite"; // a screen reader could not keep up
  byId("caption").textContent = describe(timeline, moment);
  drawBoard(data.n, moment);
  drawState(timeline, moment);
  drawCounts();
  drawControls();
  tree.draw(timeline, moment);
  markLine(moment.line);
}

document.title = byId("title").textContent = `${data.title}, n = ${data.n}`;
document.body.style.setProperty("--n", String(data.n));
connectControls(
  player,
  data.variants.map(({ stem }) => stem),
  () => {
    tree.zoomed = !tree.zoomed;
    draw();
  },
);
addEventListener("resize", draw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
draw();
