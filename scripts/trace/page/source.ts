import { byId, element } from "./dom";

export function showSource(source: string): void {
  const lines = source
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [code, comment = ""] = line.split(/(\/\/.*)/);
      return element("li", "", code, element("span", "comment", comment));
    });
  byId("source").replaceChildren(...lines);
}

export function markLine(line: number): void {
  const list = byId("source");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[line - 1] as HTMLElement;
  item.setAttribute("aria-current", "step");

  // Scrolls the list alone. scrollIntoView would also move the page away from the board.
  const top = item.offsetTop - list.scrollTop;
  if (top < 0 || top + item.offsetHeight > list.clientHeight) {
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }
}
