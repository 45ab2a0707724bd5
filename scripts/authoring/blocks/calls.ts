// A block is written in a page as a call. Its arguments are JSON, and rungs go by number.

export interface BlockCall {
  name: string;
  parameters: unknown[];
}

const BLOCK = /(<!-- generated: (\w+)\((.*?)\) -->)[^]*?<!-- end -->/g;

export function findBlockCalls(page: string): BlockCall[] {
  return [...page.matchAll(BLOCK)].map(([, , name, parameters]) => {
    return { name, parameters: JSON.parse(`[${parameters}]`) };
  });
}

/** Takes one text for each call, in the page's order. */
export function withContents(page: string, contents: string[]): string {
  const remaining = [...contents];
  return page.replace(BLOCK, (_, marker) => `${marker}${remaining.shift()}<!-- end -->`);
}
