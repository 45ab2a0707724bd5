export function fence(language: string, text: string): string {
  return ["```" + language, text.trimEnd(), "```"].join("\n");
}

/** The first column is text and the rest are figures, unless `textColumns` says more. */
export function table(header: string[], rows: string[][], textColumns = 1): string {
  const alignments = header.map((_, column) => (column < textColumns ? "---" : "--:"));
  return [header, alignments, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
