// Connects the buttons, the sliders and the keys to the player.
import { plural } from "../../kata/describe";
import type { Trace } from "../record-trace";
import { Story } from "../story";
import { byId, element } from "./dom";
import { Player } from "./player";
import { setStage } from "./view";

const { title, runs, first }: Trace = JSON.parse(byId("data").textContent!);
const { n } = runs[0].recording;
const speed = byId<HTMLInputElement>("speed");
const scrubber = byId<HTMLInputElement>("scrubber");
const stories: Story[] = [];
const storyOf = (index: number): Story => (stories[index] ??= new Story(runs[index]));
let stage: { story: Story; draw: () => void } | undefined;

const player = new Player(() => {
  if (stage?.story !== player.story) stage = { story: player.story, draw: setStage(player) };
  tabs.forEach((tab, index) => (tab.ariaPressed = `${stories[index] === player.story}`));
  stage.draw();
});

function changeSpeed(notches: number): void {
  speed.valueAsNumber += notches;
  player.speed = 2 ** speed.valueAsNumber;
  byId("speed-text").textContent = speed.ariaValueText = `${player.speed}×`;
}

function toggle(id: string): void {
  byId(id).ariaPressed = `${byId(id).ariaPressed !== "true"}`;
  player.byLine = byId("by-line").ariaPressed === "true";
  player.pausesOnSolutions = byId("pauses").ariaPressed === "true";
  player.show(player.frame);
}

function goToWrongStep(): void {
  player.show(player.story.frames.find(({ kind }) => kind === "wrong") ?? player.frame);
}

// A button in index.html names the key that it stands for.
const keys: Record<string, () => void> = {
  " ": () => player.togglePlay(),
  arrowleft: () => player.goTo(player.index - 1),
  arrowright: () => player.goTo(player.index + 1),
  "shift+arrowleft": () => player.seek("place", -1),
  "shift+arrowright": () => player.seek("place", 1),
  "shift+s": () => player.seek("solution", -1),
  s: () => player.seek("solution", 1),
  w: goToWrongStep,
  l: () => toggle("by-line"),
  p: () => toggle("pauses"),
  z: () => toggle("zoom"),
  home: () => player.goTo(0),
  end: () => player.goTo(Infinity),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};
for (const button of document.querySelectorAll("button")) button.onclick = keys[button.value];
const tabs = runs.map(({ label }, index) => {
  keys[index + 1] = (): void => player.switchTo(storyOf(index));
  return Object.assign(element("button", "", label), { onclick: keys[index + 1] });
});

document.onkeydown = document.onkeyup = (event): void => {
  const key = event.key.toLowerCase();
  const action = (event.shiftKey && keys[`shift+${key}`]) || keys[key];
  const isForSlider = event.target === speed && /^(arrow|home|end)/.test(key);
  if (!action || isForSlider || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault(); // on the way up too, or Space would also press the focused button
  if (event.type === "keydown") action();
};
speed.oninput = (): void => changeSpeed(0);
scrubber.oninput = (): void => player.goTo(scrubber.valueAsNumber);
onresize = matchMedia("(prefers-color-scheme: dark)").onchange = (): void => stage?.draw();

document.title = byId("title").textContent = title;
byId("queens").textContent = plural(n, "queen");
byId("variants").append(...tabs);
document.body.style.setProperty("--n", `${n}`);
changeSpeed(0);
player.show(storyOf(first).frames[0], storyOf(first));
