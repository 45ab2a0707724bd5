// Each figure paints its own background, so it is legible whichever theme the page around it has.
const STYLE = `
svg { --paper: #fff; --ink: #1f2328; --muted: #59636e; --rule: #d1d9e0; --light: #f7f4ec;
  --dark: #d3c9ad; --accent: #0757ba; --wash: #54aeff66; --bad: #b42318; --good: #1a7f37 }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #f0f6fc; --muted: #a3adb8; --rule: #3d444d; --light: #4d5866;
    --dark: #262d36; --accent: #79c0ff; --wash: #388bfd77; --bad: #ff938a; --good: #56d364 }
}
text { fill: var(--ink); font: 14px system-ui, sans-serif; text-anchor: middle; dominant-baseline: central }
.start { text-anchor: start } .end { text-anchor: end }
.mono { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: 13px }
.small { font-size: 12px } .large { font-size: 22px } .bold { font-weight: 700 }
.paper { fill: var(--paper) } .ink { fill: var(--ink) } .muted { fill: var(--muted) }
.light { fill: var(--light) } .dark { fill: var(--dark) } .wash { fill: var(--wash) }
.accent { fill: var(--accent) } .bad { fill: var(--bad) } .good { fill: var(--good) }
.rule { fill: none; stroke: var(--rule) } .thin { fill: none; stroke: var(--muted) }
.thick { fill: none; stroke: var(--accent); stroke-width: 2.5 }
`;

export type Point = [x: number, y: number];
/** Markup, nested as it comes. */
export type Drawing = string | Drawing[];

function flatten(drawing: Drawing): string[] {
  return typeof drawing === "string" ? [drawing] : drawing.flatMap(flatten);
}

function escape(content: string): string {
  return content.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Rounded, so that the last digit of a logarithm cannot make a figure stale. */
function round(value: number): number {
  return Number(value.toFixed(1));
}

export function svg(width: number, height: number, title: string, drawing: Drawing): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${escape(title)}</title>`,
    `<style>${STYLE}</style>`,
    `<rect width="${width}" height="${height}" rx="6" class="paper"/>`,
    ...flatten(drawing).filter(Boolean),
    "</svg>\n",
  ].join("\n");
}

/** Moves a drawing's origin. */
export function at([x, y]: Point, ...drawing: Drawing[]): Drawing {
  return [`<g transform="translate(${round(x)} ${round(y)})">`, drawing, "</g>"];
}

export function text([x, y]: Point, content: string | number, style = ""): string {
  return `<text x="${round(x)}" y="${round(y)}" class="${style}">${escape(String(content))}</text>`;
}

export function box([x, y]: Point, width: number, height: number, style: string): string {
  return `<rect x="${round(x)}" y="${round(y)}" width="${width}" height="${height}" class="${style}"/>`;
}

export function circle([x, y]: Point, radius: number, style: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}" class="${style}"/>`;
}

export function line(points: Point[], style: string): string {
  return `<polyline points="${points.map((point) => point.map(round)).join(" ")}" class="${style}"/>`;
}
