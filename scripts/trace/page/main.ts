// Connects the buttons, the sliders and the keys to the player.
import { plural } from "../../kata/describe";
import type { Trace } from "../record-trace";
import { Story } from "../story";
import { byId, element } from "./dom";
import { Player } from "./player";
import { setStage } from "./view";

/** The speed slider moves by these keys while it has the focus, and the source scrolls by them. */
const MOVING_KEYS = ["arrowleft", "arrowright", "home", "end"];
const LAST_DIGIT = 9;

const { title, runs, first }: Trace = JSON.parse(byId("data").textContent!);
const { n } = runs[0].recording;
const speed = byId<HTMLInputElement>("speed");
const scrubber = byId<HTMLInputElement>("scrubber");
const player = new Player(redraw);
const stories: Story[] = [];
let stage: { story: Story; draw: () => void } | undefined;

/** A story is told when it is first asked for. */
function storyOf(index: number): Story {
  stories[index] ??= new Story(runs[index]);
  return stories[index];
}

function redraw(): void {
  if (stage?.story !== player.story) {
    stage = { story: player.story, draw: setStage(player) };
    // On a phone, the tabs are one row that scrolls.
    const tab = tabs[stories.indexOf(player.story)];
    byId("variants").scrollLeft = tab.offsetLeft - tab.offsetWidth;
  }
  for (const [index, tab] of tabs.entries()) tab.ariaPressed = `${stories[index] === player.story}`;
  stage.draw();
}

function changeSpeed(notches: number): void {
  speed.valueAsNumber += notches;
  player.speed = 2 ** speed.valueAsNumber;
  speed.ariaValueText = `${player.speed}×`;
  byId("speed-text").textContent = speed.ariaValueText;
}

function toggle(id: string): void {
  byId(id).ariaPressed = `${byId(id).ariaPressed !== "true"}`;
  player.byLine = byId("by-line").ariaPressed === "true";
  player.pausesOnSolutions = byId("pauses").ariaPressed === "true";
  player.refresh();
}

function goToWrongStep(): void {
  player.show(player.story.frames.find(({ kind }) => kind === "wrong") ?? player.frame);
  // On a phone, this caption is too long to stay at the top while the page scrolls.
  byId("story").scrollIntoView({ block: "nearest" });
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
for (const index of runs.keys()) keys[index + 1] = (): void => player.switchTo(storyOf(index));

const tabs = runs.map(({ label }, index) => {
  const tab = element("button", "", label);
  tab.onclick = keys[index + 1];
  return tab;
});

/** Has the focused element a use of its own for this key? */
function isTaken(key: string, focused: EventTarget | null): boolean {
  if (focused instanceof HTMLButtonElement) return key === " ";
  if (focused === byId("source")) return key === " " || MOVING_KEYS.includes(key);
  return focused === speed && MOVING_KEYS.includes(key);
}

/** Space then plays, and does not press that button again. A click by key has no `detail`. */
function releaseFocus({ target, detail }: MouseEvent): void {
  if (detail > 0) (target as Element).closest("button")?.blur();
}

function onKey(event: KeyboardEvent): void {
  const typed = event.key.toLowerCase();
  const key = event.shiftKey && `shift+${typed}` in keys ? `shift+${typed}` : typed;
  const button = [...document.querySelectorAll("button")].find(({ value }) => value === key);
  const isOnPage = key in keys && !button?.closest("[hidden]");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isOnPage || isShortcut || isTaken(typed, event.target)) return;
  event.preventDefault();
  keys[key]();
}

for (const button of document.querySelectorAll("button")) button.onclick = keys[button.value];
document.onkeydown = onKey;
document.onclick = releaseFocus;
speed.oninput = (): void => changeSpeed(0);
scrubber.oninput = (): void => player.goTo(scrubber.valueAsNumber);
window.onresize = redraw;
matchMedia("(prefers-color-scheme: dark)").onchange = redraw;

document.title = title;
byId("title").textContent = title;
byId("queens").textContent = plural(n, "queen");
byId("variants").append(...tabs);
if (runs.length > 1) {
  byId("keys").append(` · 1 to ${Math.min(runs.length, LAST_DIGIT)} switch rung`);
}
document.body.style.setProperty("--n", `${n}`);
changeSpeed(0);
player.show(storyOf(first).frames[0], storyOf(first));
