export function byId<Found extends HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

/** Strings become text nodes, so a solution's source and values are never read as markup. */
export function element(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

/** Shows a sentence, with what it has in backticks as code. */
export function setSentence(id: string, text: string): void {
  const pieces = text
    .split("`")
    .map((piece, index) => (index % 2 === 1 ? element("kbd", "", piece) : piece));
  byId(id).replaceChildren(...pieces);
}
