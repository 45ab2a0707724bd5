export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Strings become text nodes, so a solution's source is never read as markup. */
export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const created = document.createElement(tag);
  created.className = className;
  created.append(...children);
  return created;
}

/** A labelled row of the grid that the board and the state share. */
export function gridLine(label: string, cells: HTMLElement[], className = ""): HTMLElement {
  return element("div", `line ${className}`, element("span", "label", label), ...cells);
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}
