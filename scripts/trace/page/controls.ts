import { byId, element, formatCount } from "./dom";
import type { Player } from "./player";

/** Connects the buttons, sliders and keys to the player. */
export function connectControls(player: Player, stems: string[], toggleZoom: () => void): void {
  const speed = byId<HTMLInputElement>("speed");
  const scrubber = byId<HTMLInputElement>("scrubber");

  function changeSpeed(notches: number): void {
    speed.valueAsNumber += notches;
    player.stepsPerSecond = 2 ** speed.valueAsNumber;
    byId("speed-text").textContent =
      speed.ariaValueText = `${formatCount(player.stepsPerSecond)}/s`;
  }

  const buttons: Record<string, () => void> = {
    back: () => player.goTo(player.step - 1),
    forward: () => player.goTo(player.step + 1),
    play: () => player.togglePlay(),
    "next-node": () => player.goTo(player.timeline.nextNode(player.step)),
    "next-solution": () => player.goTo(player.timeline.nextSolution(player.step)),
    zoom: toggleZoom,
  };
  const keys: Record<string, () => void> = {
    arrowleft: buttons.back,
    arrowright: buttons.forward,
    "shift+arrowleft": () => player.goTo(player.timeline.previousNode(player.step)),
    "shift+arrowright": buttons["next-node"],
    " ": buttons.play,
    s: buttons["next-solution"],
    z: buttons.zoom,
    home: () => player.goTo(0),
    end: () => player.goTo(Infinity),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  };

  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
  stems.forEach((stem, index) => {
    const button = element("button", "", stem.replace("-", " "));
    button.onclick = keys[index + 1] = (): void => player.switchTo(index);
    byId("variants").append(button);
  });
  speed.oninput = (): void => changeSpeed(0);
  scrubber.oninput = (): void => player.goTo(scrubber.valueAsNumber);
  changeSpeed(0);

  document.onkeydown = (event): void => {
    const key = event.key.toLowerCase();
    // A focused button keeps its Space, and the speed slider its arrows.
    const isNative =
      (event.target instanceof HTMLButtonElement && key === " ") ||
      (event.target === speed && /^(arrow|home|end)/.test(key));
    const action = (event.shiftKey && keys[`shift+${key}`]) || keys[key];
    if (!action || isNative || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}
